// The multishift QR iteration of eig_multishift.cu, with Z made in the same launch.
//
// The first warp alone chooses shifts, and meanwhile the others apply the last sweep to Z. So the
// log needs only two short halves, one being written and one read.

#include "eig/train.cuh"
#include "eig/accumulate.cuh"

// The rooms are those of a half. `budget` is in steps, for the whole iteration.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT))
eig_schur_vectors(Stack<T> work, Stack<Value> values, Stack<State> states, Stack<LoggedStep> steps,
                  int step_room, Stack<Sweep> sweeps, int sweep_room, Stack<T> z, int n,
                  int budget) {
    const long long member = blockIdx.x;
    const Columns h = columns_of(work[member]);
    Train& train = *shared_memory<Train>();
    Step* const staged = reinterpret_cast<Step*>(&train + 1);
    const auto steps_of = [&](int half) { return steps[member].data + half * step_room; };
    const auto sweeps_of = [&](int half) { return sweeps[member].data + half * sweep_room; };
    Progress progress = states[member](0).progress;
    for (int half = 0, unapplied = 0;; half ^= 1) {
        if (threadIdx.x < WARP) {
            Log log = {steps_of(half), sweeps_of(half), min(step_room, budget), sweep_room};
            prepare_train(h, values[member].data, progress, log, train);
            budget -= log.step_count;
            if (!threadIdx.x) train.sweep_count = log.sweep_count;
        } else {
            const int row = threadIdx.x - WARP;
            Step* const own = staged + row / WARP * DURATION * GROUP;
            accumulate<WARP, THREADS - WARP>(columns_of(z[member]), n, row, steps_of(half ^ 1),
                                             sweeps_of(half ^ 1), unapplied, own);
        }
        __syncthreads();
        unapplied = train.sweep_count;
        if (!unapplied) break;
        if (train.hi) chase_train(h, train, steps_of(half));
        else __syncthreads();  // before the train is written again
    }
    if (!threadIdx.x) states[member](0).progress = progress;
}
