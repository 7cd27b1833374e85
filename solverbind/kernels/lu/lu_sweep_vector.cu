// Solves with one or two triangles by substitution, for a few right-hand sides.
//
// A team takes one right-hand side, a thread an entry. Each group of WIDTH lanes walks along its
// rows a tile at a time, and solves the diagonal one by shuffles. Below 32 a team is one group.

#include "lu/sweeps.cuh"

// Unless `in_place`, x starts as b with its rows exchanged, and a null b is the identity.
extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
lu_sweep_vector(Sweep first, Sweep second, Stack<const T> b, Stack<const int> pivots,
                Stack<T> solutions, int n, int sides, long long tasks, int in_place,
                InfoArray info) {
    const int team_size = (n + WIDTH - 1) / WIDTH * WIDTH, i = threadIdx.x % team_size;
    const long long teams = blockDim.x / team_size;
    const long long task = blockIdx.x * teams + threadIdx.x / team_size;
    const bool present = task < tasks && i < n;
    const long long member = min(task, tasks - 1) / sides;
    const int side = task % sides, top = WIDTH < WARP ? 0 : i / WIDTH * WIDTH;
    T* const tile = shared_memory<T>() + threadIdx.x / WIDTH * WIDTH * PITCH;
    T* const solved = shared_memory<T>() + blockDim.x * PITCH + (threadIdx.x - i);

    int row = first.form & UPPER ? n - 1 - i : i;
    T x[1] = {0};
    if (present && in_place) {
        x[0] = solutions[member](row, side);
    } else if (present) {
        const int origin = source_row(row, pivots, member, n);
        x[0] = b ? b[member](origin, side) : T(origin == side);
    }
#pragma unroll 1
    for (int turn = 0; turn < (second.triangles ? 2 : 1); ++turn) {
        const Sweep sweep = turn ? second : first;
        const auto triangle = sweep.as_lower(member, n);
        const T pivot = present ? sweep.diagonal(triangle, i) : T(1);
        if (turn) {
            if ((first.form ^ second.form) & UPPER) row = n - 1 - row;
            if (present && (first.form ^ second.form) & UPPER) x[0] = solved[n - 1 - i];
            __syncthreads();
        }
#pragma unroll 1
        for (int k = 0; k < n; k += WIDTH) {
            Row rows[1];
            if (top >= k) {
                load_rows<WIDTH>(corner(triangle, top, k), min(n - top, WIDTH), min(n - k, WIDTH),
                                 tile, rows);
#pragma unroll
                for (int j = 0; j < WIDTH; ++j) rows[0][j] = sweep.entry(rows[0][j]);
            }
            if (top == k) {
                const Divisor diagonal[1] = {Divisor(pivot)};
                substitute_across_lanes<FORWARD, WIDTH>(rows, diagonal, x);
                solved[i] = x[0];
            }
            __syncthreads();
            if (top > k) {
                Row known;
                load_run(known, solved + k);
                T sum = 0;
#pragma unroll
                for (int j = 0; j < WIDTH; ++j) sum = multiply_add(rows[0][j], known[j], sum);
                x[0] -= sum;
            }
        }
        if (pivot == T(0)) info.fail(member, SINGULAR);
    }
    if (present) solutions[member](row, side) = x[0];
}
