// What the stages of the staged route hand on to one another in global memory.

#include "eig/iterate.cuh"

// One a member. STATE_INTS in staged.py is its size.
struct State {
    Progress progress;
    int shift;   // of `Balanced`
    int sweeps;  // in the log
};

// Steps `lo` to `hi` - 1, which the log holds from `offset` on.
struct Sweep { int lo, hi, offset; };

struct alignas(2 * sizeof(T)) LoggedStep { T v1, v2; };

// H and Z are column-major, with zeros out to a multiple of QUAD rows and columns.
[[maybe_unused]] constexpr int QUAD = 4;

struct Columns {
    T* data;
    long long pitch;

    DEVICE T& operator()(int i, int j) const { return data[i + j * pitch]; }
};

DEVICE Columns columns_of(Matrix<T> matrix) { return {matrix.data, matrix.column_stride}; }
