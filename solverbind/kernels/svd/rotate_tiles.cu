// Steps of blocked one-sided Jacobi, in place on a compact n x n matrix that is too large for one
// block's registers. Its columns are cut into an even number of tiles, which meet in a round-robin
// tournament: a sweep is `tiles` - 1 steps, and a step `tiles` / 2 meetings.
//
// For a meeting, a thread holds ROWS rows of one column of each tile. `sharers` blocks share out the
// meetings of a member's step. Only a block that has its member to itself can take several steps.

#include "svd/columns.cuh"
#include "svd/history.cuh"

struct Meeting : Columns {
    int columns[2];  // -1 for padding

    DEVICE Meeting(const Team& team, int n, int tiles, int step, int table) {
        const int ring = tiles - 1;
        const int left = (step + table) % ring, right = table ? (step + ring - table) % ring : ring;
        const int pair[] = {min(left, right), max(left, right)};
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            columns[j] = pair[j] * team.lanes + team.lane;
            if (team.lane >= team.lanes || columns[j] >= n) columns[j] = -1;
        }
    }

    template <class Move> DEVICE void each_entry(const Team& team, T* matrix, int n, Move move) {
        const int top = team.slice * ROWS;
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            const int rows = columns[j] < 0 ? 0 : n - top;
            T* column = matrix + top * n + columns[j];
#pragma unroll
            for (int i = 0; i < ROWS; ++i) move(entries[j][i], column + i * n, i < rows);
        }
    }

    // The first meeting of a sweep also takes the pairs within each tile.
    DEVICE void hold(Team& team, T* matrix, int n, int count, bool first, bool complete,
                     Progress& progress) {
        const bool wanted = team.lane < team.lanes;
        const Care care(count, n);
        each_entry(team, matrix, n, [](T& x, T* at, bool inside) { x = inside ? *at : T(0); });
        measure(team);
        if (first) {
            if (complete) refill(team, columns, n, count);
            sweep(team, wanted, care, progress);
            const int mirror = (team.first + team.lanes - 1 - team.lane + WARP) % WARP;
            const int left = team.read(columns[1], mirror), right = team.read(columns[0], mirror);
            if (wanted) columns[0] = left, columns[1] = right;
        } else {
            cross(team, wanted, care, progress);
        }
        each_entry(team, matrix, n, [](T x, T* at, bool inside) { if (inside) *at = x; });
    }
};

extern "C" __global__ void __launch_bounds__(WARPS * WARP, RESIDENT_BLOCKS)
rotate_tiles(Stack<T> a, int n, int tiles, Stack<int> progress_by_sweep, int complete, int sharers,
             int begin, int end) {
    const long long member = blockIdx.x / sharers;
    const History history{progress_by_sweep[member], n};
    Team team((n - 1) / tiles + 1, WARP / FOLDS);
    for (int turn = begin; turn < end; ++turn) {
        const int count = turn / (tiles - 1), step = turn % (tiles - 1);
        if (history.settled_before(count)) return;
        Progress progress;
        for (int table = blockIdx.x % sharers; table < tiles / 2; table += sharers) {
            Meeting meeting(team, n, tiles, step, table);
            meeting.hold(team, a[member].data, n, count, step == 0, complete, progress);
        }
        progress.cosine = team.max_across_lanes(progress.cosine);
        progress.sine = team.max_across_lanes(progress.sine);
        if (threadIdx.x == 0) history.add(count, progress);
        __syncthreads();
    }
}
