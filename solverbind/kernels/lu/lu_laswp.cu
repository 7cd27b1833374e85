// LAPACK's laswp: applies a panel's row interchanges, all at once, to the columns on either side of
// it. Any size. A block takes a strip of 32 columns of one member. A warp holds its share of the
// rows that move, a lane a column.

#include "lu/pivots.cuh"

constexpr int WARPS = THREADS / WARP, HELD = 2 * PANEL / WARPS;

// The panel starts at row and column `first`, and has `steps` pivots and `width` columns.
extern "C" __global__ void __launch_bounds__(THREADS)
lu_laswp(Stack<T> factors, Stack<const int> all_pivots, int columns, int first, int steps,
         int width) {
    const int strips = (columns - width - 1) / WARP + 1, member = blockIdx.x / strips;
    const auto lu = factors[member];
    const auto pivots = all_pivots[member];

    // The rows that may move are the panel's own, and then its pivot rows that lie below them.
    int* const targets = shared_memory<int>();
    int* const origins = targets + 2 * PANEL;
    for (int move = threadIdx.x; move < 2 * PANEL; move += THREADS) {
        const int k = first + move % PANEL;
        const bool valid = k < first + steps;
        const int row = move < PANEL || !valid ? k : pivots(k) - 1;
        const int origin = origin_of(row, pivots, first, first + steps);
        bool duplicate = move >= PANEL && row < first + steps;
        for (int later = k + 1; move >= PANEL && later < first + steps; ++later) {
            duplicate |= pivots(later) - 1 == row;
        }
        targets[move] = valid && !duplicate && origin != row ? row : -1;
        origins[move] = origin;
    }
    __syncthreads();

    int j = blockIdx.x % strips * WARP + threadIdx.x % WARP;
    if (j >= first) j += width;
    T held[HELD];
#pragma unroll
    for (int e = 0; e < HELD; ++e) {
        const int move = threadIdx.x / WARP + WARPS * e;
        if (j < columns && targets[move] >= 0) held[e] = lu(origins[move], j);
    }
    __syncthreads();
#pragma unroll
    for (int e = 0; e < HELD; ++e) {
        const int move = threadIdx.x / WARP + WARPS * e;
        if (j < columns && targets[move] >= 0) lu(targets[move], j) = held[e];
    }
}
