// Puts the rows and the columns of a matrix in falling order of their largest entries, in place.
// Householder QR then keeps the digits of the small ones (Cox and Higham, 1998). A block a matrix,
// of any size, and best row-major.

#include "svd/permute.cuh"

// Rows or columns whose exponents are in the same bucket of this width keep their order.
constexpr int EXPONENT_BUCKET = 4;

DEVICE void rank_by_size(Matrix<int> exponents, int count, Matrix<int> destinations) {
    int largest = -Precision<Real>::max_exponent;
    for (int i = threadIdx.x; i < count; i += THREADS) largest = max(largest, exponents(i));
    largest = team_max<THREADS>(largest, shared_memory<int>());
    const auto key = [&](int i) { return (largest - exponents(i)) / EXPONENT_BUCKET; };
    bool in_order = true;
    for (int i = threadIdx.x + 1; i < count; i += THREADS) in_order &= key(i - 1) <= key(i);
    in_order = !__syncthreads_or(!in_order);
    for (int i = threadIdx.x; i < count; i += THREADS) {
        const int own = key(i);
        int destination = in_order ? i : 0;
        for (int k = 0; !in_order && k < count; ++k) destination += key(k) < own + (k < i);
        destinations(i) = destination;
    }
}

// `exponents` is scratch, with an entry for each row and then each column.
extern "C" __global__ void __launch_bounds__(THREADS)
sort_by_size(Stack<T> stack, int rows, int columns, Stack<int> row_destinations,
             Stack<int> column_destinations, Stack<int> exponents, Stack<T> spare) {
    const auto a = stack[blockIdx.x];
    const auto of_rows = exponents[blockIdx.x];
    const Matrix<int> of_columns = {&of_rows(rows), 1, 1};
    for (int i = threadIdx.x / WARP; i < rows; i += THREADS / WARP) {
        Real largest = 0;
#pragma unroll 8
        for (int j = threadIdx.x % WARP; j < columns; j += WARP) {
            largest = fmax(largest, max_abs_part(a(i, j)));
        }
        const int exponent = group_max<WARP>(exponent_of(largest));
        if (threadIdx.x % WARP == 0) of_rows(i) = exponent;
    }
    for (int j = threadIdx.x; j < columns; j += THREADS) {
        Real largest = 0;
#pragma unroll 16
        for (int i = 0; i < rows; ++i) largest = fmax(largest, max_abs_part(a(i, j)));
        of_columns(j) = exponent_of(largest);
    }
    __syncthreads();
    rank_by_size(of_rows, rows, row_destinations[blockIdx.x]);
    rank_by_size(of_columns, columns, column_destinations[blockIdx.x]);
    T* const buffer = spare[blockIdx.x].data;
    permute_rows(a, rows, columns, row_destinations[blockIdx.x], false, buffer);
    permute_rows(transposed(a), columns, rows, column_destinations[blockIdx.x], false, buffer);
}
