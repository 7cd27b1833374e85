// Copies right-hand sides with their rows interchanged: LAPACK's lacpy and laswp in one. Any size.
// A block takes ROWS rows and COLUMNS columns of one member. A null b is the identity.

#include "lu/trsm.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
lu_laswp_copy(Stack<const T> b, Stack<const int> pivots, Stack<T> x, int n, int nrhs) {
    const unsigned across = (nrhs - 1) / COLUMNS + 1, down = (n - 1) / ROWS + 1;
    const long long member = blockIdx.x / across / down;
    const int top = blockIdx.x / across % down * ROWS, rows = min(n - top, ROWS);
    const int left = blockIdx.x % across * COLUMNS, right = left + min(nrhs - left, COLUMNS);
    int* const origins = shared_memory<int>();
    if (int(threadIdx.x) < rows) {
        origins[threadIdx.x] = source_row(top + threadIdx.x, pivots, member, n);
    }
    __syncthreads();
    gather_rows(b[member], !b, origins, corner(x[member], top, 0), rows, left, right);
}
