// The threads that hold one matrix: the same run of lanes in each of a block's WARPS warps.
// The lanes share out the columns, and each warp has a slice of the rows.

struct Ring {
    int lanes, first;  // the run, within a warp
    int lane, slice;   // this thread's place
    int buffer = 0;

    DEVICE explicit Ring(int lanes) : lanes(lanes) {
        lane = threadIdx.x % WARP % lanes;
        first = threadIdx.x % WARP - lane;
        slice = WARPS == 1 ? 0 : threadIdx.x / WARP;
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
