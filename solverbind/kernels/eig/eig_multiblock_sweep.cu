// The multishift QR sweep (laqr5) for a few large matrices, with several blocks per matrix and one
// launch per window. A matrix's first block moves the chain of bulges, while the others apply the
// last window's reflectors to the rows and columns far from it. Launches pass on the chain's state
// through two alternating copies in global memory, which start as zeros.

#include "eig/chain.cuh"

DEVICE void copy_chain_state(const ChainState& from, ChainState& to) {
    using Packet = RunPacket<int>;
    for (int i = threadIdx.x; i < int(sizeof(ChainState) / sizeof(Packet)); i += THREADS) {
        reinterpret_cast<Packet*>(&to)[i] = reinterpret_cast<const Packet*>(&from)[i];
    }
}

// `may_start` is false in the last launches, so that no sweep is left half done.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(OCCUPANCY))
eig_multiblock_sweep(Stack<T> work, Stack<Value> values, Stack<MemberState> states,
                     Stack<StoredReflector> steps, int step_capacity, Stack<StoredSweep> sweeps,
                     int sweep_capacity, Stack<ChainState> chain_states, int blocks, int parity,
                     int may_start) {
    const long long member = blockIdx.x / blocks;
    const int helper = blockIdx.x % blocks - 1;
    const ColumnMajor h = column_major(work[member]);
    Chain& chain = *shared_memory<Chain>();
    copy_chain_state(chain_states[member](parity), chain);
    __syncthreads();
    int start = chain.start;
    const int hi = chain.hi, near = start + WINDOW, far = near + WINDOW_STEPS;
    const bool is_first = helper < 0;
    const int helpers = is_first ? 1 : blocks - 1;
    const int first = (threadIdx.x / WARP * helpers + max(helper, 0)) * WARP + threadIdx.x % WARP;
    const OffWindow lines = is_first ? OffWindow{0, near, min(far, hi + 1)}
                                     : OffWindow{start - chain.lo, far, hi + 1};
    if (hi) update_off_window(h, chain, start, lines, first, helpers * THREADS);
    if (!is_first) return;

    ReflectorStore store = {steps[member].data, sweeps[member].data, step_capacity, sweep_capacity};
    store.step_count = chain.step_count, store.sweep_count = chain.sweep_count;
    MemberState& state = states[member](0);
    start += WINDOW_STEPS;
    bool moving = hi && start < hi;
    __syncthreads();
    if (!hi && may_start) {
        if (threadIdx.x < WARP) {
            QrProgress progress = state.progress;
            prepare_chain(h, values[member].data, progress, store, chain);
            if (!threadIdx.x) state.progress = progress;
        }
        __syncthreads();
        moving = chain.hi, start = chain.first_start();
    }
    if (moving) chase_window(h, chain, start, store.steps);
    __syncthreads();
    if (!threadIdx.x) {
        if (!moving) chain.hi = 0;
        chain.start = start, chain.step_count = store.step_count;
        chain.sweep_count = state.sweeps = store.sweep_count;
    }
    __syncthreads();
    copy_chain_state(chain, chain_states[member](1 - parity));
}
