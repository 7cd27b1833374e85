// Screens and balances a matrix in global memory, and starts Z as the identity. A block a matrix,
// of any size.

#include "eig/balance.cuh"
#include "eig/state.cuh"

// `work` is H above Z, each `padded` square. `copy` keeps the balanced matrix.
extern "C" __global__ void __launch_bounds__(THREADS)
eig_balance(Stack<const T> a, int n, int padded, Stack<T> work, Stack<T> copy, Stack<Line> lines,
            Stack<State> states, Report report) {
    const long long member = blockIdx.x;
    const Columns h = columns_of(work[member]);
    for (int i = threadIdx.x; i < (1 + VECTORS) * padded; i += THREADS) {
        for (int j = i < n ? n : 0; j < padded; ++j) h(i, j) = Real(j < n && i == padded + j);
    }
    const auto store = [&](int i, int j, T x) {
        h(i, j) = x;
        if (VECTORS) copy[member](i, j) = x;
    };
    const Balanced balanced =
        balance_entries<THREADS>(threadIdx.x, a[member], n, lines[member].data, store);
    if (threadIdx.x) return;
    report.set(member, balanced.finite ? OK : NON_FINITE);
    states[member](0) = {{n - 1, 0}, balanced.shift, 0};
}
