// Coalesced stores for kernels with a thread a member, through (ROWS * COLUMNS | 1) entries of
// shared memory a thread. All of a warp's threads call together, those past the batch too.

template <int ROWS, int COLUMNS, class S, class Entry>
DEVICE void store_tiny(Stack<S> target, long long batch, Entry entry) {
    constexpr int size = ROWS * COLUMNS, pitch = size | 1;
    const int lane = threadIdx.x % WARP, first = threadIdx.x - lane;
    S* const staged = shared_memory<S>() + first * pitch;
    const bool row_major = target[0].row_major();
#pragma unroll
    for (int k = 0; k < size; ++k) {
        const S by_row = entry(k / COLUMNS, k % COLUMNS), by_column = entry(k % ROWS, k / ROWS);
        staged[lane * pitch + k] = row_major ? by_row : by_column;
    }
    sync_warp();
#pragma unroll
    for (int round = 0; round < size; ++round) {
        const unsigned index = round * WARP + lane, owner = index / size, k = index % size;
        const long long member = (long long)blockIdx.x * blockDim.x + first + owner;
        const int i = row_major ? k / COLUMNS : k % ROWS, j = row_major ? k % COLUMNS : k / ROWS;
        if (member < batch) target[member](i, j) = staged[owner * pitch + k];
    }
}
