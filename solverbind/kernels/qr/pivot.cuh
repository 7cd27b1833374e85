// Column pivoting (geqp3) in a tile. The entries never move: each column has a position in R.

#include "qr/tile.cuh"

struct alignas(2 * sizeof(NormKey)) PivotCandidate {
    NormKey norm;
    int position;
};

// Returns the maximum over a team's lanes in one warp. Each RUN neighbouring lanes have the same x.
template <int RUN, class V> DEVICE V max_across(V x) {
    if constexpr (TEAM >= WARP && sizeof(V) == 4) {
        return group_max<WARP>(x);  // one instruction
    } else {
#pragma unroll
        for (int mask = RUN; mask < min(TEAM, WARP); mask *= 2) x = max(x, shuffle_xor(x, mask));
        return x;
    }
}

// Each lane has COUNT candidates. Returns the largest of them all, and the first of any that tie.
template <int RUN, int COUNT> DEVICE PivotCandidate best_of(const PivotCandidate (&all)[COUNT]) {
    NormKey norm = -1;
#pragma unroll
    for (const PivotCandidate& each : all) norm = max(norm, each.norm);
    norm = max_across<RUN>(norm);
    int position = WIDTH;
#pragma unroll
    for (const PivotCandidate& each : all) {
        position = each.norm == norm ? min(position, each.position) : position;
    }
    return {norm, -max_across<RUN>(-position)};
}

// Gives position j to the column with the largest norm from row j down. The norms are recomputed
// rather than downdated, so they suffer no cancellation.
template <int TOP>
DEVICE void pivot(const Tile& tile, int j, const int (&exponents)[COLUMNS],
                  int (&positions)[COLUMNS]) {
    const Real unfinished = tile.row(TOP) >= j;
    PivotCandidate own[COLUMNS];
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        T x[ROWS];
        tile.read_column<TOP>(c, x);
        x[TOP] *= unfinished;
        const NormKey norm = norm_key(squares<TOP>(x), exponents[c]);
        own[c] = {positions[c] < j ? -1 : norm, positions[c]};
    }
    PivotCandidate best = best_of<DOWN>(own);
    if constexpr (TEAM > WARP) {
        // The barrier in `broadcast_column` separates one step's reads from the next step's writes.
        constexpr int WARPS = THREADS / WARP;
        PivotCandidate* of_warps = shared_memory<PivotCandidate>() + CANDIDATE_OFFSET;
        if (threadIdx.x % WARP == 0) of_warps[threadIdx.x / WARP] = best;
        __syncthreads();
        const PivotCandidate one[] = {of_warps[threadIdx.x % WARP * WARPS / WARP]};
        best = best_of<WARP / WARPS>(one);
    }
#pragma unroll
    for (int& position : positions) {
        position = position == best.position ? j : position == j ? best.position : position;
    }
}
