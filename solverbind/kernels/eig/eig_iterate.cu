// The eigenvalues of a Hessenberg matrix by the double-shift QR iteration (lahqr; Francis, 1961),
// which stores its reflectors. One warp takes a matrix of up to MAX_SMALL_ROWS rows, packed in
// shared memory. A launch resumes where the last one filled the reflector store.

#include "eig/small_block.cuh"

extern "C" __global__ void __launch_bounds__(WARP)
eig_iterate(Stack<T> work, Stack<Value> values, Stack<MemberState> states,
            Stack<StoredReflector> steps, int step_capacity, Stack<StoredSweep> sweeps,
            int sweep_capacity) {
    const long long member = blockIdx.x;
    MemberState& state = states[member](0);
    ReflectorStore store = {steps[member].data, sweeps[member].data, step_capacity, sweep_capacity};
    QrProgress progress = state.progress;
    if (progress.can_continue()) {
        const Packed copy(shared_memory<T>());
        const ColumnMajor h = column_major(work[member]);
        progress = iterate_on_copy(h, 0, progress, copy, values[member].data, store);
    }
    sync_warp();
    if (!threadIdx.x) state.progress = progress, state.sweeps = store.sweep_count;
}
