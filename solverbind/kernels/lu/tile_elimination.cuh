// Unblocked LU with partial pivoting (getf2) by a warp, on a matrix that stays in shared memory.
// Every loop is rolled. Rows are swapped in memory, and lanes take the rows below the pivot.

#include "lu/elimination.cuh"

// Copies `a` into the tile, padded with zeros. Returns whether this lane's entries are finite.
DEVICE bool fill_tile(Matrix<const T> a, int rows, int columns, Real scale, T* tile) {
    const bool row_major = a.row_major();
    const auto source = row_major ? a : transposed(a);
    const int along = row_major ? rows : columns, across = row_major ? columns : rows;
    bool finite = true;
#pragma unroll 1
    for (int j = threadIdx.x % WARP; j < WIDTH; j += WARP) {
        Row line;
        read_column(line, &source(0, j), source.row_stride, j < across ? along : 0);
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) finite &= is_finite(line[i] *= scale);
        write_column(line, tile + (row_major ? j : j * PITCH), row_major ? PITCH : 1, WIDTH);
    }
    return finite;
}

template <class S> DEVICE void swap_values(S& a, S& b) {
    const S first = a, second = b;
    a = second;
    b = first;
}

// Does step k's scaling and rank-1 update, once the pivot is on the diagonal.
DEVICE void eliminate_below(T* tile, int k, int rows) {
    constexpr int AT_ONCE = 4;
    const T* const pivot_row = tile + k * PITCH;
    const Divisor over_pivot(pivot_row[k]);
#pragma unroll 1
    for (int i = k + 1 + threadIdx.x % WARP; i < rows; i += WARP) {
        T* const row = tile + i * PITCH;
        const T multiplier = over_pivot(row[k]);
#pragma unroll 1
        for (int first = (k + 1) / AT_ONCE * AT_ONCE; first < WIDTH; first += AT_ONCE) {
            T u_row[AT_ONCE] = {}, own[AT_ONCE] = {};
            load_run(u_row, pivot_row + first);
            load_run(own, row + first);
#pragma unroll
            for (int j = 0; j < AT_ONCE; ++j) {
                if (first + j > k) own[j] = multiply_add(-multiplier, u_row[j], own[j]);
            }
            store_run(own, row + first);
        }
        row[k] = multiplier;
    }
}
