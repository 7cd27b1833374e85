// Permutes the rows of a matrix in global memory, by one block and through a spare matrix.

#include "core/team.cuh"

template <class Visit> DEVICE void each_entry(Matrix<T> a, int rows, int columns, Visit visit) {
    const bool along_rows = a.row_major();
    for (int line = threadIdx.x / WARP; line < (along_rows ? rows : columns); line += THREADS / WARP) {
#pragma unroll 4
        for (int k = threadIdx.x % WARP; k < (along_rows ? columns : rows); k += WARP) {
            visit(along_rows ? line : k, along_rows ? k : line, line, k);
        }
    }
}

// Row i goes to row places(i), or comes `back` from there. The identity costs next to nothing.
DEVICE void permute_rows(Matrix<T> a, int rows, int columns, Matrix<int> places, bool back,
                         T* spare) {
    bool moves = false;
    for (int i = threadIdx.x; i < rows; i += THREADS) moves |= places(i) != i;
    if (!__syncthreads_or(moves)) return;
    const int pitch = a.row_major() ? columns : rows;
    each_entry(a, rows, columns, [&](int i, int j, int line, int k) {
        spare[line * pitch + k] = a(back ? places(i) : i, j);
    });
    __syncthreads();
    each_entry(a, rows, columns, [&](int i, int j, int line, int k) {
        a(back ? i : places(i), j) = spare[line * pitch + k];
    });
    __syncthreads();
}
