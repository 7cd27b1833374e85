// The eigenvalues of a Hessenberg matrix by the double-shift QR iteration, with a log of the steps.
// A warp a matrix, packed in shared memory. A launch carries on from where the log last filled.

#include "eig/block.cuh"

extern "C" __global__ void __launch_bounds__(WARP)
eig_iterate(Stack<T> work, Stack<Value> values, Stack<State> states, Stack<LoggedStep> steps,
            int step_room, Stack<Sweep> sweeps, int sweep_room) {
    const long long member = blockIdx.x;
    State& state = states[member](0);
    Log log = {steps[member].data, sweeps[member].data, step_room, sweep_room};
    Progress progress = state.progress;
    if (progress.hopeful()) {
        const Packed copy(shared_memory<T>());
        const Columns h = columns_of(work[member]);
        progress = iterate_on_copy(h, 0, progress, copy, values[member].data, log);
    }
    sync_warp();
    if (!threadIdx.x) state.progress = progress, state.sweeps = log.sweep_count;
}
