// Column pivoting in a tile. The entries stay where they are, and each column has a place in R.

#include "qr/tile.cuh"

struct alignas(2 * sizeof(SizeKey)) Candidate {
    SizeKey size;
    int place;
};

// Over the lanes of a team in one warp, which agree in runs of RUN.
template <int RUN, class V> DEVICE V max_across(V x) {
    if constexpr (TEAM >= WARP && sizeof(V) == 4) {
        return group_max<WARP>(x);  // one instruction
    } else {
#pragma unroll
        for (int mask = RUN; mask < min(TEAM, WARP); mask *= 2) x = max(x, shuffle_xor(x, mask));
        return x;
    }
}

// The largest of COUNT candidates in each lane, and the first of any that tie.
template <int RUN, int COUNT> DEVICE Candidate best_of(const Candidate (&all)[COUNT]) {
    SizeKey size = -1;
#pragma unroll
    for (const Candidate& each : all) size = max(size, each.size);
    size = max_across<RUN>(size);
    int place = WIDTH;
#pragma unroll
    for (const Candidate& each : all) place = each.size == size ? min(place, each.place) : place;
    return {size, -max_across<RUN>(-place)};
}

// Gives place j to the column with the largest norm from row j down. The norms are summed afresh,
// so no cancellation can mislead them.
template <int TOP>
DEVICE void pivot(const Tile& tile, int j, const int (&exponents)[COLUMNS],
                  int (&places)[COLUMNS]) {
    const Real unfinished = tile.row(TOP) >= j;
    Candidate own[COLUMNS];
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        T x[ROWS];
        tile.read_column<TOP>(c, x);
        x[TOP] *= unfinished;
        const SizeKey size = size_key(squares<TOP>(x), exponents[c]);
        own[c] = {places[c] < j ? -1 : size, places[c]};
    }
    Candidate best = best_of<DOWN>(own);
    if constexpr (TEAM > WARP) {
        // The barrier that shares the column comes between one step's reads and the next's writes.
        constexpr int WARPS = THREADS / WARP;
        Candidate* of_warps = shared_memory<Candidate>() + CANDIDATE_OFFSET;
        if (threadIdx.x % WARP == 0) of_warps[threadIdx.x / WARP] = best;
        __syncthreads();
        const Candidate one[] = {of_warps[threadIdx.x % WARP * WARPS / WARP]};
        best = best_of<WARP / WARPS>(one);
    }
#pragma unroll
    for (int& place : places) place = place == best.place ? j : place == j ? best.place : place;
}
