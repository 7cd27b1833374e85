// A ring is the threads that hold one matrix: the same consecutive lanes in each of a block's WARPS
// warps. The lanes divide the columns among them, and each warp has a slice of the rows.

struct Ring {
    int lanes, first;  // how many lanes of a warp the ring has, and the first of them
    int lane, slice;   // this thread's lane in the ring, and its slice
    int buffer = 0;

    DEVICE explicit Ring(int lanes) : lanes(lanes) {
        lane = threadIdx.x % WARP % lanes;
        first = threadIdx.x % WARP - lane;
        slice = WARPS == 1 ? 0 : threadIdx.x / WARP;
    }

    // Returns the lane of the warp that is this far ahead, round the ring.
    DEVICE int ahead(int offset) const {
        const int other = lane + offset;
        return (first + (other < lanes ? other : other - lanes)) % WARP;
    }

    template <class V> DEVICE V read(V x, int source) const {
        return ONE_LANE ? x : shuffle<WARP>(x, source);
    }

    template <class V> DEVICE V max_across_lanes(V x) const {
        for (int offset = 1; offset < lanes; offset *= 2) x = max(x, read(x, ahead(offset)));
        return x;
    }

    // Reduces x over the slices. Every slice gets the same bits, so all take the same decisions.
    // Two buffers alternate, which saves a barrier.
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
