// A matrix in the registers of a team of DOWN x ACROSS threads, dealt out cyclically both ways.
//
// A thread holds ROWS x COLUMNS entries, at its row slots and column slots. The DOWN threads that
// share a column are neighbouring lanes. A team is part of a warp, or the whole block.

constexpr int TEAM = DOWN * ACROSS, TEAMS = THREADS / TEAM;
constexpr int WIDTH = ACROSS * COLUMNS;

struct Tile {
    const int team = TEAMS > 1 ? threadIdx.x / TEAM : 0;
    const int down = threadIdx.x % DOWN, across = threadIdx.x / DOWN % ACROSS;
    T entries[ROWS][COLUMNS];

    DEVICE int row(int slot) const { return slot * DOWN + down; }
    DEVICE int column(int slot) const { return slot * ACROSS + across; }

    // entry = f(entry, its row, its column slot)
    template <class F> DEVICE void transform(F f) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
#pragma unroll
            for (int c = 0; c < COLUMNS; ++c) entries[r][c] = f(entries[r][c], row(r), c);
        }
    }
};

DEVICE void sync_team() {
    if constexpr (TEAM > WARP) __syncthreads();
    else if constexpr (TEAM > 1) sync_warp();
}

DEVICE bool team_any(bool vote) {
    if constexpr (TEAM > WARP) return __syncthreads_or(vote);
    else return group_any<TEAM>(vote);
}
