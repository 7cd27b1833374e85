// The multishift iteration for a few large matrices, a window a launch. A matrix's first block
// moves the train, while the others apply the last window's steps to the lines far from it.
// Launches hand the train on through two copies in global memory, which start as zeros.

#include "eig/train.cuh"

DEVICE void copy_convoy(const Convoy& from, Convoy& to) {
    using Packet = RunPacket<int>;
    for (int i = threadIdx.x; i < int(sizeof(Convoy) / sizeof(Packet)); i += THREADS) {
        reinterpret_cast<Packet*>(&to)[i] = reinterpret_cast<const Packet*>(&from)[i];
    }
}

// The last launches may not start a sweep, so that none is left half done.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT))
eig_relay(Stack<T> work, Stack<Value> values, Stack<State> states, Stack<LoggedStep> steps,
          int step_room, Stack<Sweep> sweeps, int sweep_room, Stack<Convoy> convoys, int blocks,
          int turn, int may_start) {
    const long long member = blockIdx.x / blocks;
    const int helper = blockIdx.x % blocks - 1;
    const Columns h = columns_of(work[member]);
    Train& train = *shared_memory<Train>();
    copy_convoy(convoys[member](turn), train);
    __syncthreads();
    int start = train.start;
    const int hi = train.hi, near = start + WINDOW, far = near + DURATION;
    const bool leads = helper < 0;
    const int helpers = leads ? 1 : blocks - 1;
    const int first = (threadIdx.x / WARP * helpers + max(helper, 0)) * WARP + threadIdx.x % WARP;
    const Outside lines = leads ? Outside{0, near, min(far, hi + 1)}
                                : Outside{start - train.lo, far, hi + 1};
    if (hi) update_outside(h, train, start, lines, first, helpers * THREADS);
    if (!leads) return;

    Log log = {steps[member].data, sweeps[member].data, step_room, sweep_room};
    log.step_count = train.step_count, log.sweep_count = train.sweep_count;
    State& state = states[member](0);
    start += DURATION;
    bool moving = hi && start < hi;
    __syncthreads();
    if (!hi && may_start) {
        if (threadIdx.x < WARP) {
            Progress progress = state.progress;
            prepare_train(h, values[member].data, progress, log, train);
            if (!threadIdx.x) state.progress = progress;
        }
        __syncthreads();
        moving = train.hi, start = train.first_start();
    }
    if (moving) chase_window(h, train, start, log.steps);
    __syncthreads();
    if (!threadIdx.x) {
        if (!moving) train.hi = 0;
        train.start = start, train.step_count = log.step_count;
        train.sweep_count = state.sweeps = log.sweep_count;
    }
    __syncthreads();
    copy_convoy(train, convoys[member](1 - turn));
}
