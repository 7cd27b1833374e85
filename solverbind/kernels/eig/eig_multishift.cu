// The eigenvalues of a Hessenberg matrix by the multishift QR iteration, with a log of the steps.
// A block a matrix, in global memory, of any size. The first warp deflates, chooses the shifts and
// finishes the blocks of at most SMALL rows. A launch carries on from where the log last filled.

#include "eig/train.cuh"

static_assert(2 * BULGES + 2 <= SMALL && SMALL * (SMALL + 3) / 2 <= WINDOW * WINDOW_PITCH);
static_assert(sizeof(Train) <= SHARED_BYTES);

// Leaves train.hi negative when this launch can do no more.
DEVICE void prepare_train(Columns h, Value* w, Progress& progress, Log& log, Train& train) {
    int lo, hi = -1;
    while (true) {
        lo = deflate<WARP>(threadIdx.x, h, w, progress);
        if (!progress.hopeful()) break;
        if (progress.hi - lo >= SMALL) {
            if (log.has_room(BULGES, progress.hi - lo)) hi = progress.hi;
            break;
        }
        progress = finish_block(h, lo, progress, Packed(train.window), w, log);
        if (progress.hi >= lo) break;
    }
    if (!threadIdx.x) train.lo = lo, train.hi = hi, train.offset = log.step_count;
    if (hi < 0) return;
    for (int bulge = 0; VECTORS && bulge < BULGES; ++bulge) log.open(lo, hi);
    ++progress.stalled;
    choose_shifts(h, progress, train);
}

extern "C" __global__ void __launch_bounds__(THREADS, RESIDENT)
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
        if (train.hi < 0) break;
        chase_train(h, train, log.steps);
    }
    if (!threadIdx.x) state.progress = progress, state.sweeps = log.sweep_count;
}
