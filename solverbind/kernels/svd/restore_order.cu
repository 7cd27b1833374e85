// Undoes sort_by_size.cu in the rows of U and the columns of Vᴴ. A block a matrix, of any size.

#include "svd/permute.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
restore_order(Stack<T> u, int m, int u_columns, Stack<T> vh, int n, Stack<int> row_places,
              Stack<int> column_places, Stack<T> spare) {
    T* const free = spare[blockIdx.x].data;
    permute_rows(u[blockIdx.x], m, u_columns, row_places[blockIdx.x], true, free);
    permute_rows(transposed(vh[blockIdx.x]), n, n, column_places[blockIdx.x], true, free);
}
