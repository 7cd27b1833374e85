// Writes the results of the staged route, and fails what did not converge. A thread an eigenpair.

#include "eig/finish.cuh"
#include "eig/state.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
eig_finish(Stack<const T> y, int n, Stack<const Line> lines, Stack<const Value> values,
           Stack<const State> states, Stack<Value> w, Stack<Value> v, InfoArray info) {
    const int blocks = (n + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int j = blockIdx.x % blocks * THREADS + threadIdx.x;
    if (j >= n) return;
    const State state = states[member](0);
    const bool converged = state.progress.converged(), failed = !converged || info.failed(member);
    if (!converged && !j) info.fail(member, UNCONVERGED);
    store_pair(y[member], n, lines[member].data, values[member](j), state.shift, failed, j,
               w[member], v[member]);
}
