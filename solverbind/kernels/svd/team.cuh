// The threads that hold one matrix. A run of lanes shares out the columns, and the rows are cut into
// slices: one for each of the run's FOLDS repeats in each of the block's WARPS warps.

struct Team {
    int lanes, first;  // this thread's run, within its warp
    int lane, slice;   // its place
    int buffer = 0;

    // A run begins every `pitch` lanes.
    DEVICE Team(int lanes, int pitch) : lanes(lanes) {
        lane = threadIdx.x % WARP % pitch;
        first = threadIdx.x % WARP - lane;
        slice = WARPS * FOLDS == 1 ? 0 : threadIdx.x / (WARP / FOLDS);
    }

    // The lane of the warp that is this many places on, round the ring.
    DEVICE int ahead(int places) const {
        const int other = lane + places;
        return (first + (other < lanes ? other : other - lanes)) % WARP;
    }

    template <class V> DEVICE V read(V x, int source) const {
        return ALONE ? x : shuffle<WARP>(x, source);
    }

    template <class V> DEVICE V max_across_lanes(V x) const {
        for (int places = 1; places < lanes; places *= 2) x = max(x, read(x, ahead(places)));
        return x;
    }

    // Every slice gets the same bits, so all take the same decisions. The two buffers take turns,
    // which saves a barrier.
    template <class V, int COUNT, class Combine>
    DEVICE void across_slices(V (&x)[COUNT], Combine combine) {
#pragma unroll
        for (int mask = WARP / FOLDS; mask < WARP; mask *= 2) {
#pragma unroll
            for (int k = 0; k < COUNT; ++k) x[k] = combine(x[k], shuffle_xor(x[k], mask));
        }
        if constexpr (WARPS > 1) {
            buffer ^= WARPS * WARP * COLUMNS;
            V* parts = reinterpret_cast<V*>(shared_memory<T>() + buffer);
#pragma unroll
            for (int k = 0; k < COUNT; ++k) parts[threadIdx.x * COUNT + k] = x[k];
            __syncthreads();
#pragma unroll
            for (int from = 0; from < WARPS; ++from) {
#pragma unroll
                for (int k = 0; k < COUNT; ++k) {
                    const V part = parts[(from * WARP + threadIdx.x % WARP) * COUNT + k];
                    x[k] = from ? combine(x[k], part) : part;
                }
            }
        }
    }

    template <class V, int COUNT> DEVICE void sum_across_slices(V (&x)[COUNT]) {
        across_slices(x, [](V a, V b) { return a + b; });
    }
};
