// Copies the columns of a matrix in order of falling norm. With `s`, it ends blocked Jacobi: the
// norms are S, and the directions U. A block a matrix, and a thread a column. For n up to THREADS.

#include "svd/history.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
sort_columns(Stack<const T> a, int n, Stack<T> sorted, Stack<Real> s, Stack<const Real> units,
             Stack<int> progress_by_sweep, Report report) {
    const long long member = blockIdx.x;
    const int j = threadIdx.x;
    Real* norms = shared_memory<Real>();
    if (j < n) {
        double squares = 0;
#pragma unroll 16
        for (int i = 0; i < n; ++i) squares += abs2(a[member](i, j));
        norms[j] = sqrt(squares);
    }
    __syncthreads();
    if (j >= n) return;

    const Real norm = norms[j], scale = s ? 1 / norm : 1;
    int rank = 0;
    for (int k = 0; k < n; ++k) rank += k < j ? norms[k] >= norm : norms[k] > norm;
    constexpr int RUN = 16;  // loads in flight
    for (int top = 0; sorted && top < n; top += RUN) {
        T run[RUN];
#pragma unroll
        for (int i = 0; i < RUN; ++i) run[i] = a[member](min(top + i, n - 1), j);
#pragma unroll
        for (int i = 0; i < RUN; ++i) {
            if (top + i < n) sorted[member](top + i, rank) = run[i] * scale;
        }
    }
    if (!s) return;
    s[member](rank) = sorted && norm < REFILL * n ? 0 : norm * units[member](0);
    const History history{progress_by_sweep[member], n};
    if (j == 0) report.set(member, history.settled_before(MOST_SWEEPS) ? OK : UNCONVERGED);
}
