// Undoes sort_by_size.cu in the rows of U and the columns of Vᴴ. A block a matrix, of any size.

#include "svd/permute.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
restore_order(Stack<T> u, int m, int u_columns, Stack<T> vh, int n, Stack<int> row_destinations,
              Stack<int> column_destinations, Stack<T> spare) {
    T* const buffer = spare[blockIdx.x].data;
    permute_rows(u[blockIdx.x], m, u_columns, row_destinations[blockIdx.x], true, buffer);
    permute_rows(transposed(vh[blockIdx.x]), n, n, column_destinations[blockIdx.x], true, buffer);
}
