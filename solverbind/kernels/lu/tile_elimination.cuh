// Gaussian elimination with partial pivoting by a warp, on a matrix that stays in its tile.
// Every loop is rolled. Rows are exchanged in memory, and lanes take the rows below the pivot.

#include "lu/elimination.cuh"

// Copies `a` into the tile, padded with zeros. Says whether this lane's share is finite.
DEVICE bool fill_tile(Matrix<const T> a, int rows, int columns, Real scale, T* tile) {
    const bool upright = a.row_major();
    const auto source = upright ? a : transposed(a);
    const int along = upright ? rows : columns, across = upright ? columns : rows;
    bool finite = true;
#pragma unroll 1
    for (int j = threadIdx.x % WARP; j < WIDTH; j += WARP) {
        Row line;
        read_column(line, &source(0, j), source.row_stride, j < across ? along : 0);
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) finite &= is_finite(line[i] *= scale);
        write_column(line, tile + (upright ? j : j * PITCH), upright ? PITCH : 1, WIDTH);
    }
    return finite;
}

template <class S> DEVICE void exchange(S& a, S& b) {
    const S first = a, second = b;
    a = second;
    b = first;
}

// Step k, once the pivot is on the diagonal.
DEVICE void eliminate_below(T* tile, int k, int rows) {
    constexpr int AT_ONCE = 4;
    const T* const pivot_row = tile + k * PITCH;
    const Divisor over_pivot(pivot_row[k]);
#pragma unroll 1
    for (int i = k + 1 + threadIdx.x % WARP; i < rows; i += WARP) {
        T* const row = tile + i * PITCH;
        const T factor = over_pivot(row[k]);
#pragma unroll 1
        for (int first = (k + 1) / AT_ONCE * AT_ONCE; first < WIDTH; first += AT_ONCE) {
            T top[AT_ONCE] = {}, own[AT_ONCE] = {};
            load_run(top, pivot_row + first);
            load_run(own, row + first);
#pragma unroll
            for (int j = 0; j < AT_ONCE; ++j) {
                if (first + j > k) own[j] = multiply_add(-factor, top[j], own[j]);
            }
            store_run(own, row + first);
        }
        row[k] = factor;
    }
}
