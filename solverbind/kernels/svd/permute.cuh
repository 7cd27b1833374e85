// Permutes the rows of a matrix in global memory (lapmr), by one block and through a scratch copy.

#include "core/team.cuh"

template <class Visit> DEVICE void each_entry(Matrix<T> a, int rows, int columns, Visit visit) {
    const bool along_rows = a.row_major();
    for (int line = threadIdx.x / WARP; line < (along_rows ? rows : columns);
         line += THREADS / WARP) {
#pragma unroll 4
        for (int k = threadIdx.x % WARP; k < (along_rows ? columns : rows); k += WARP) {
            visit(along_rows ? line : k, along_rows ? k : line, line, k);
        }
    }
}

// Moves row i to row destinations(i), or `back` from there. It returns early for the identity.
DEVICE void permute_rows(Matrix<T> a, int rows, int columns, Matrix<int> destinations, bool back,
                         T* spare) {
    bool changed = false;
    for (int i = threadIdx.x; i < rows; i += THREADS) changed |= destinations(i) != i;
    if (!__syncthreads_or(changed)) return;
    const int pitch = a.row_major() ? columns : rows;
    each_entry(a, rows, columns, [&](int i, int j, int line, int k) {
        spare[line * pitch + k] = a(back ? destinations(i) : i, j);
    });
    __syncthreads();
    each_entry(a, rows, columns, [&](int i, int j, int line, int k) {
        a(back ? i : destinations(i), j) = spare[line * pitch + k];
    });
    __syncthreads();
}
