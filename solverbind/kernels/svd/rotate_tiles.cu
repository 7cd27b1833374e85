// Steps of blocked one-sided Jacobi, in place on a compact n x n matrix that is too large for one
// block's registers. Its columns are cut into an even number of tiles. In step k of a sweep, from 1
// to `steps`, tile i meets tile i xor k, which brings near neighbours together first.
//
// In a meeting a thread holds ROWS rows of two columns. `sharers` blocks share out the meetings of a
// member's step. Only a block that has its member to itself can take several steps.

#include "svd/columns.cuh"
#include "svd/history.cuh"

struct Meeting : Columns {
    T* matrix;
    int n;
    int columns[2];  // -1 for padding

    DEVICE Meeting(T* matrix, int n) : matrix(matrix), n(n) {}

    DEVICE void hold(Team& team, int left_tile, int right_tile, int count, bool complete,
                     Progress& progress) {
        const bool wanted = team.lane < team.lanes, opening = (left_tile ^ right_tile) == 1;
        const int start = left_tile * team.lanes;
        const Care care(count, n);
        if (opening) seat(wanted, start + 2 * team.lane, start + 2 * team.lane + 1);
        else seat(wanted, start + team.lane, right_tile * team.lanes + team.lane);
        each_entry(team, [](T& x, const T* place, bool inside) { x = inside ? *place : T(0); });
        measure(team);
        if (opening) {  // which also takes the pairs within each tile
            if (complete) refill(team, columns, n, count);
            sweep(team, wanted, care, progress);
            const int mirrored = start + 2 * (team.lanes - team.lane) - 1;
            seat(wanted, mirrored, mirrored - 1);
        } else {
            cross(team, wanted, care, progress);
        }
        each_entry(team, [](T x, T* place, bool inside) { if (inside) *place = x; });
    }

private:
    DEVICE void seat(bool wanted, int left, int right) {
        columns[0] = wanted && left < n ? left : -1;
        columns[1] = wanted && right < n ? right : -1;
    }

    template <class Move> DEVICE void each_entry(const Team& team, Move move) {
        const int top = team.slice * ROWS;
#pragma unroll
        for (int j = 0; j < 2; ++j) {
            const int rows = columns[j] < 0 ? 0 : n - top;
            T* column = matrix + top * n + columns[j];
#pragma unroll
            for (int i = 0; i < ROWS; ++i) move(entries[j][i], column + i * n, i < rows);
        }
    }
};

extern "C" __global__ void __launch_bounds__(WARPS * WARP, RESIDENT_BLOCKS)
rotate_tiles(Stack<T> a, int n, int tiles, int steps, Stack<int> progress_by_sweep, int complete,
             int sharers, int begin, int end) {
    const long long member = blockIdx.x / sharers;
    const History history{progress_by_sweep[member], n};
    Team team((n - 1) / tiles + 1, WARP / FOLDS);
    for (int turn = begin; turn < end; ++turn) {
        const int count = turn / steps, step = turn % steps + 1;
        if (history.settled_before(count)) return;
        const int lower_bits = (1 << 31 - __clz(step)) - 1;
        Progress progress;
        for (int table = blockIdx.x % sharers; table <= steps / 2; table += sharers) {
            // The tiles in which the step's highest bit is clear are the left ones.
            const int left = table + (table & ~lower_bits), right = left ^ step;
            if (right >= tiles) continue;
            Meeting(a[member].data, n).hold(team, left, right, count, complete, progress);
        }
        progress.cosine = team.max_across_lanes(progress.cosine);
        progress.sine = team.max_across_lanes(progress.sine);
        if (threadIdx.x == 0) history.add(count, progress);
        __syncthreads();
    }
}
