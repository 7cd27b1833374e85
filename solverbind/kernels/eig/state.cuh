// What the stages of the staged route hand on to one another in global memory.

#include "eig/iterate.cuh"

// One a member. STATE_BYTES in shapes.py is its size.
struct State {
    Progress progress;
    int shift;   // of `Balanced`
    int sweeps;  // in the log
};

// Steps `lo` to `hi` - 1, which the log holds from `offset` on.
struct Sweep { int lo, hi, offset; };

struct alignas(2 * sizeof(T)) LoggedStep { T v1, v2; };

// H and Z are column-major, and padded with finite numbers to a multiple of QUAD rows and columns.
constexpr int QUAD = 4;
[[maybe_unused]] constexpr int EXTRA_ROWS = 8;  // of H, for its reflectors

DEVICE int floor_to_quad(int x) { return x & -QUAD; }
DEVICE int ceil_to_quad(int x) { return floor_to_quad(x + QUAD - 1); }

struct Columns {
    T* data;
    int pitch;

    DEVICE T& operator()(int i, int j) const { return data[i + j * unsigned(pitch)]; }
};

DEVICE Columns columns_of(Matrix<T> matrix) { return {matrix.data, int(matrix.column_stride)}; }
