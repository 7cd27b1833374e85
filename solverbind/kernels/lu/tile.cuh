// A tile is rows of WIDTH entries in shared memory, PITCH apart. These functions load and store its
// rows and columns.

#include "core/runs.cuh"

using Row = T[WIDTH];

// Returns the submatrix whose top left entry is (row, column).
template <class S> DEVICE Matrix<S> corner(Matrix<S> a, int row, int column) {
    return {&a(row, column), a.row_stride, a.column_stride};
}

// Reads `length` entries that lie `stride` apart, and pads them with zeros.
template <int COUNT, class Stride>
DEVICE void read_column(T (&column)[COUNT], const T* entry, Stride stride, int length) {
#pragma unroll
    for (int i = 0; i < COUNT; ++i, entry += stride) column[i] = i < length ? *entry : T(0);
}

// Writes the first `length` entries. It starts from the last, or the compiler would keep every
// address in registers from when the column was read.
template <int COUNT, class Stride>
DEVICE void write_column(const T (&column)[COUNT], T* entry, Stride stride, int length) {
    entry += (COUNT - 1LL) * stride;
#pragma unroll
    for (int i = COUNT - 1; i >= 0; --i, entry -= stride) {
        if (i < length) *entry = column[i];
    }
}

// Gives row `lane + LANES * r` of `a` to slot r of each lane of a group, padded with zeros. Lanes
// read neighbouring addresses, so a row-major matrix is transposed in the group's tile.
template <int LANES, int SLOTS>
DEVICE void load_rows(Matrix<const T> a, int rows, int columns, T* tile, Row (&held)[SLOTS]) {
    const int lane = threadIdx.x % LANES;
    const bool transpose = LANES > 1 && a.row_major();
    const auto source = transpose ? transposed(a) : a;
    const int across = transpose ? columns : rows, along = transpose ? rows : columns;
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int i = lane + LANES * r;
        read_column(held[r], &source(i, 0), source.column_stride, i < across ? along : 0);
    }
    if (!transpose) return;
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        if (lane + LANES * r >= WIDTH) continue;
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) tile[i * PITCH + lane + LANES * r] = held[r][i];
    }
    sync_warp();
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        if (lane + LANES * r < WIDTH) load_run(held[r], tile + (lane + LANES * r) * PITCH);
    }
    sync_warp();
}
