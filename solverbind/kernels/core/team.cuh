// A team is the SIZE threads that work on one task: a group of lanes, or the whole block if SIZE is
// more than a warp. `team_shape` and `teams` in sizes.py give the launch shape.

template <int SIZE>
struct Team {
    int rank;        // this thread's index in the team
    int slot;        // this team's index in the block
    long long task;  // Surplus teams repeat the last task, so that they reach every barrier.
    bool live;       // false for a surplus team, which must not write results

    DEVICE explicit Team(long long tasks) {
        rank = SIZE > WARP ? threadIdx.x : threadIdx.x % SIZE;
        slot = SIZE > WARP ? 0 : threadIdx.x / SIZE;
        task = (long long)blockIdx.x * (SIZE > WARP ? 1 : blockDim.x / SIZE) + slot;
        live = task < tasks;
        task = live ? task : tasks - 1;
    }

    static DEVICE void sync() {
        if constexpr (SIZE > WARP) __syncthreads();
        else if constexpr (SIZE > 1) sync_warp();
    }

    static DEVICE bool any(bool vote) {
        if constexpr (SIZE > WARP) return __syncthreads_or(vote);
        else return group_any<SIZE>(vote);
    }
};

// Reduces x over the team, and leaves the same bits in every thread. `partials` is shared memory
// for one value a warp, which is free again on return.
template <int SIZE, class V, class Combine>
DEVICE V team_reduce(V x, V* partials, Combine combine) {
#pragma unroll
    for (int mask = (SIZE < WARP ? SIZE : WARP) / 2; mask; mask /= 2) {
        x = combine(x, shuffle_xor(x, mask));
    }
    if constexpr (SIZE > WARP) {
        if (threadIdx.x % WARP == 0) partials[threadIdx.x / WARP] = x;
        __syncthreads();
        x = partials[0];
#pragma unroll
        for (int warp = 1; warp < SIZE / WARP; ++warp) x = combine(x, partials[warp]);
        __syncthreads();
    }
    return x;
}

template <int SIZE, class V> DEVICE V team_sum(V x, V* partials) {
    return team_reduce<SIZE>(x, partials, [](V a, V b) { return a + b; });
}
template <int SIZE, class V> DEVICE V team_max(V x, V* partials) {
    return team_reduce<SIZE>(x, partials, [](V a, V b) { return max(a, b); });
}
