// The multishift QR iteration of eig_multishift.cu, which also updates Z in the same launch, as
// hseqr does for Schur vectors. One block takes a matrix.
//
// The first warp chooses shifts, and meanwhile the others apply the last sweep to Z, one thread per
// row. So the reflector store is a short double buffer: one half is written and the other read.

#include "eig/chain.cuh"
#include "eig/accumulate.cuh"

// The capacities are those of one half. `budget` is the most steps for the whole iteration.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(OCCUPANCY))
eig_schur_vectors(Stack<T> work, Stack<Value> values, Stack<MemberState> states,
                  Stack<StoredReflector> steps, int step_capacity, Stack<StoredSweep> sweeps,
                  int sweep_capacity, Stack<T> z, int n, int budget) {
    const long long member = blockIdx.x;
    const ColumnMajor h = column_major(work[member]);
    Chain& chain = *shared_memory<Chain>();
    Reflector3* const staged = reinterpret_cast<Reflector3*>(&chain + 1);
    const auto steps_of = [&](int half) { return steps[member].data + half * step_capacity; };
    const auto sweeps_of = [&](int half) { return sweeps[member].data + half * sweep_capacity; };
    QrProgress progress = states[member](0).progress;
    for (int half = 0, unapplied = 0;; half ^= 1) {
        if (threadIdx.x < WARP) {
            ReflectorStore store = {steps_of(half), sweeps_of(half), min(step_capacity, budget),
                                    sweep_capacity};
            prepare_chain(h, values[member].data, progress, store, chain);
            budget -= store.step_count;
            if (!threadIdx.x) chain.sweep_count = store.sweep_count;
        } else {
            const int row = threadIdx.x - WARP;
            Reflector3* const own = staged + row / WARP * WINDOW_STEPS * GROUP;
            accumulate<WARP, THREADS - WARP>(column_major(z[member]), n, row, steps_of(half ^ 1),
                                             sweeps_of(half ^ 1), unapplied, own);
        }
        __syncthreads();
        unapplied = chain.sweep_count;
        if (!unapplied) break;
        if (chain.hi) chase_chain(h, chain, steps_of(half));
        else __syncthreads();  // before the chain is written again
    }
    if (!threadIdx.x) states[member](0).progress = progress;
}
