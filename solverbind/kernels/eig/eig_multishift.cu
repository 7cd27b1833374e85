// The eigenvalues of a Hessenberg matrix by the small-bulge multishift QR iteration (Braman, Byers
// and Mathias, 2002), which stores its reflectors. It is hseqr with the sweeps of laqr5, but with
// no aggressive early deflation. One block takes a matrix in global memory, of any size. A launch
// resumes where the last one filled the reflector store.

#include "eig/chain.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(OCCUPANCY))
eig_multishift(Stack<T> work, Stack<Value> values, Stack<MemberState> states,
               Stack<StoredReflector> steps, int step_capacity, Stack<StoredSweep> sweeps,
               int sweep_capacity) {
    const long long member = blockIdx.x;
    const ColumnMajor h = column_major(work[member]);
    Chain& chain = *shared_memory<Chain>();
    MemberState& state = states[member](0);
    ReflectorStore store = {steps[member].data, sweeps[member].data, step_capacity, sweep_capacity};
    QrProgress progress = state.progress;
    while (true) {
        if (threadIdx.x < WARP) prepare_chain(h, values[member].data, progress, store, chain);
        __syncthreads();
        if (!chain.hi) break;
        chase_chain(h, chain, store.steps);
    }
    if (!threadIdx.x) state.progress = progress, state.sweeps = store.sweep_count;
}
