// The data that the stages of the staged route pass to one another in global memory.

#include "eig/iterate.cuh"

// STATE_BYTES in shapes.py is its size.
struct MemberState {
    QrProgress progress;
    int scale_exponent;  // as in `Balanced`
    int sweeps;          // in the reflector store
};

// A sweep whose reflectors, for rows `lo` to `hi` - 1, are stored from `offset` on.
struct StoredSweep { int lo, hi, offset; };

struct alignas(2 * sizeof(T)) StoredReflector { T v1, v2; };

// H and Z are column-major, and padded with finite numbers to a multiple of QUAD rows and columns.
constexpr int QUAD = 4;
[[maybe_unused]] constexpr int EXTRA_ROWS = 8;  // of H, to store its reflectors

DEVICE int floor_to_quad(int x) { return x & -QUAD; }
DEVICE int ceil_to_quad(int x) { return floor_to_quad(x + QUAD - 1); }

struct ColumnMajor {
    T* data;
    int pitch;

    DEVICE T& operator()(int i, int j) const { return data[i + j * unsigned(pitch)]; }
};

DEVICE ColumnMajor column_major(Matrix<T> matrix) {
    return {matrix.data, int(matrix.column_stride)};
}
