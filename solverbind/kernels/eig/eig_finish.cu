// Writes the results of the staged route, as gebak and the end of geev do, and fails the members
// that did not converge. One thread takes an eigenpair, for any size.

#include "eig/finish.cuh"
#include "eig/state.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
eig_finish(Stack<const T> y, int n, Stack<const BalanceEntry> balance, Stack<const Value> values,
           Stack<const MemberState> states, Stack<Value> w, Stack<Value> v, InfoArray info) {
    const int blocks = (n + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int j = blockIdx.x % blocks * THREADS + threadIdx.x;
    if (j >= n) return;
    const MemberState state = states[member](0);
    const bool converged = state.progress.converged(), failed = !converged || info.failed(member);
    if (!converged && !j) info.fail(member, UNCONVERGED);
    store_eigenpair(y[member], n, balance[member].data, values[member](j), state.scale_exponent,
                    failed, j, w[member], v[member]);
}
