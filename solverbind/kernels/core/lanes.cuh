// Every intrinsic that differs between NVIDIA and AMD.
//
// A warp is 32 aligned threads, on 64-wide wavefronts too. All of a warp's threads reach each
// function here together. A group is WIDTH aligned lanes of a warp, a power of two up to 32.

[[maybe_unused]] constexpr int WARP = 32;

// `MIN_BLOCKS` gives the second launch bound, which caps a thread's registers for an occupancy of
// so many blocks a multiprocessor. On AMD that bound counts wavefronts instead, so it is left at 1.
#ifdef __HIPCC_RTC__

#define MIN_BLOCKS(blocks) 1
template <int WIDTH, class V> DEVICE V lane_read(V x, int lane) { return __shfl(x, lane, WIDTH); }
template <class V> DEVICE V lane_read_xor(V x, int mask) { return __shfl_xor(x, mask, WARP); }
DEVICE unsigned warp_ballot(bool vote) {
    return __ballot(vote) >> (threadIdx.x & (warpSize - WARP));
}
// Orders a warp's accesses to shared and global memory.
DEVICE void sync_warp() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
    __builtin_amdgcn_wave_barrier();
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

#else

#define MIN_BLOCKS(blocks) blocks
constexpr unsigned ALL_LANES = 0xffffffff;
template <int WIDTH, class V> DEVICE V lane_read(V x, int lane) {
    return __shfl_sync(ALL_LANES, x, lane, WIDTH);
}
template <class V> DEVICE V lane_read_xor(V x, int mask) {
    return __shfl_xor_sync(ALL_LANES, x, mask);
}
DEVICE unsigned warp_ballot(bool vote) { return __ballot_sync(ALL_LANES, vote); }
DEVICE void sync_warp() { __syncwarp(); }

#endif

// Returns the x of the given lane of this group.
template <int WIDTH, class V> DEVICE V shuffle(V x, int lane) {
    if constexpr (WIDTH == 1) return x;
    else if constexpr (!is_complex<V>) return lane_read<WIDTH>(x, lane);
    else return {lane_read<WIDTH>(x.re, lane), lane_read<WIDTH>(x.im, lane)};
}

// Returns the x of the lane whose number differs from this one's in the bits of `mask`.
template <class V> DEVICE V shuffle_xor(V x, int mask) {
    if constexpr (!is_complex<V>) return lane_read_xor(x, mask);
    else return {lane_read_xor(x.re, mask), lane_read_xor(x.im, mask)};
}

// Reductions leave the same bits in every lane of the group.
template <int WIDTH, class V> DEVICE V group_sum(V x) {
#pragma unroll
    for (int mask = WIDTH / 2; mask; mask /= 2) x += shuffle_xor(x, mask);
    return x;
}

template <int WIDTH, class V> DEVICE V group_max(V x) {
#if __CUDA_ARCH__ >= 800
    if constexpr (WIDTH == WARP && sizeof(V) == 4 && V(1) / 2 == 0) {
        return __reduce_max_sync(ALL_LANES, x);
    }
#endif
#pragma unroll
    for (int mask = WIDTH / 2; mask; mask /= 2) x = max(x, shuffle_xor(x, mask));
    return x;
}

// Bit i is the vote of lane i of this group.
template <int WIDTH> DEVICE unsigned group_ballot(bool vote) {
    if constexpr (WIDTH == 1) return vote;
    else return warp_ballot(vote) >> (threadIdx.x & (WARP - WIDTH)) & (~0u >> (WARP - WIDTH));
}
template <int WIDTH> DEVICE bool group_any(bool vote) { return group_ballot<WIDTH>(vote); }

// Whether any thread that shares barriers with this one votes yes. For teams of SIZE lanes that is
// the whole warp, since its groups must loop in lockstep.
template <int SIZE> DEVICE bool any_in_lockstep(bool vote) {
    if constexpr (SIZE > WARP) return __syncthreads_or(vote);
    else if constexpr (SIZE > 1) return warp_ballot(vote);
    else return vote;
}

// The block's shared memory, as much as the launch asked for.
template <class S> DEVICE S* shared_memory() {
    extern __shared__ __align__(16) unsigned char shared_bytes[];
    return reinterpret_cast<S*>(shared_bytes);
}
