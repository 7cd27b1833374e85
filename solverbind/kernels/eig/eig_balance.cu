// Checks that a matrix in global memory is finite, and balances it, as LAPACK's gebal does (Parlett
// and Reinsch, 1969). One block takes a matrix, of any size.

#include "eig/balance.cuh"
#include "eig/state.cuh"

// `work` and `copy` both get the balanced matrix.
extern "C" __global__ void __launch_bounds__(THREADS)
eig_balance(Stack<const T> a, int n, Stack<T> work, Stack<T> copy, Stack<BalanceEntry> balance,
            Stack<MemberState> states, InfoArray info) {
    const long long member = blockIdx.x;
    const ColumnMajor h = column_major(work[member]);
    for (int i = threadIdx.x; i < ceil_to_quad(n); i += THREADS) {
        for (int j = n; j < ceil_to_quad(n); ++j) {
            h(i, j) = 0;
            if (i < n) h(j, i) = 0;
        }
    }
    const auto store = [&](int i, int j, T x) {
        h(i, j) = x;
        if (VECTORS) copy[member](i, j) = x;
    };
    const Balanced balanced =
        balance_matrix<THREADS>(threadIdx.x, a[member], n, balance[member].data, store);
    if (threadIdx.x) return;
    info.set(member, balanced.finite ? OK : NON_FINITE);
    states[member](0) = {{n - 1, 0}, balanced.scale_exponent, 0};
}
