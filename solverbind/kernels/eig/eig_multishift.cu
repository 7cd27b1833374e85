// The eigenvalues of a Hessenberg matrix by the multishift QR iteration, with a log of the steps.
// A block a matrix, in global memory, of any size. A launch carries on
// from where the log last filled.

#include "eig/train.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT))
eig_multishift(Stack<T> work, Stack<Value> values, Stack<State> states, Stack<LoggedStep> steps,
               int step_room, Stack<Sweep> sweeps, int sweep_room) {
    const long long member = blockIdx.x;
    const Columns h = columns_of(work[member]);
    Train& train = *shared_memory<Train>();
    State& state = states[member](0);
    Log log = {steps[member].data, sweeps[member].data, step_room, sweep_room};
    Progress progress = state.progress;
    while (true) {
        if (threadIdx.x < WARP) prepare_train(h, values[member].data, progress, log, train);
        __syncthreads();
        if (!train.hi) break;
        chase_train(h, train, log.steps);
    }
    if (!threadIdx.x) state.progress = progress, state.sweeps = log.sweep_count;
}
