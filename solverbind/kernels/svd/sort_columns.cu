// Ends blocked Jacobi: the norms of the orthogonal columns are S, and their directions U.
// A block a matrix, and a thread a column. For n up to THREADS.

#include "svd/history.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
sort_columns(Stack<const T> a, int n, Stack<int> progress_by_sweep, Stack<const Real> units,
             Stack<T> u, Stack<Real> s, Report report) {
    const long long member = blockIdx.x;
    const int j = threadIdx.x;
    Real* norms = shared_memory<Real>();
    if (j < n) {
        double squares = 0;
#pragma unroll 8
        for (int i = 0; i < n; ++i) squares += abs2(a[member](i, j));
        norms[j] = sqrt(squares);
    }
    __syncthreads();
    if (j >= n) return;

    const Real norm = norms[j], scale = 1 / norm;
    int rank = 0;
    for (int k = 0; k < n; ++k) rank += k < j ? norms[k] >= norm : norms[k] > norm;
    s[member](rank) = u && norm < REFILL * n ? 0 : norm * units[member](0);
    if (u) {
#pragma unroll 8
        for (int i = 0; i < n; ++i) u[member](i, rank) = a[member](i, j) * scale;
    }
    const History history{progress_by_sweep[member], n};
    if (j == 0) report.set(member, history.settled_before(MOST_SWEEPS) ? OK : UNCONVERGED);
}
