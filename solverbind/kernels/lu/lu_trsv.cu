// BLAS's trsv, for any order, in one launch. A block takes a band of ORDER rows of one right-hand
// side. It subtracts the product with each earlier band's unknowns as soon as they are published,
// and then solves with its diagonal block.
//
// Blocks take their bands in the order in which they start, so a block waits only for running ones.

#include "core/grid.cuh"
#include "lu/diagonal_block.cuh"

// The lanes go along the direction in which the triangle is contiguous, and the warps across it.
constexpr int WARPS = THREADS / WARP, ALONG = ORDER / WARP, ACROSS = ORDER / WARPS;
constexpr int ROWS = ROW_MAJOR ? ACROSS : ALONG, COLUMNS = ROW_MAJOR ? ALONG : ACROSS;
constexpr int TERMS = ROW_MAJOR ? 1 : WARPS;

struct SharedStorage {
    DiagonalBlock block;
    alignas(16) T sums[TERMS][ORDER], ready[2][WIDTH];
    unsigned ticket;
};
static_assert(sizeof(SharedStorage) <= SHARED_BYTES);

DEVICE int along(int index) { return threadIdx.x % WARP + index * WARP; }
DEVICE int across(int index) { return threadIdx.x / WARP + index * WARPS; }
DEVICE int own_row(int r) { return ROW_MAJOR ? across(r) : along(r); }
DEVICE int own_column(int c) { return ROW_MAJOR ? along(c) : across(c); }

// `counters` starts as zeros. It counts the blocks that have started, and then each right-hand
// side's solved bands. `b` may be `solutions`.
extern "C" __global__ void __launch_bounds__(THREADS, 1)
lu_trsv(Triangle triangle, Stack<const T> b, Stack<T> solutions, Stack<unsigned> counters, int n,
        int nrhs, int tasks, InfoArray info) {
    SharedStorage& shared = *shared_memory<SharedStorage>();
    if (threadIdx.x == 0) shared.ticket = atomicAdd(counters[0].data, 1u);
    __syncthreads();
    const unsigned band = shared.ticket / tasks, task = shared.ticket % tasks;
    const int member = task / nrhs, top = band * ORDER, rows = min(n - top, ORDER), i = threadIdx.x;
    const bool upper = triangle.form & UPPER;
    const auto lower = corner(triangle.as_lower(member, n), top, 0);
    const auto x =
        corner(upper ? rows_reversed(solutions[member], n) : solutions[member], 0, task % nrhs);
    unsigned* const solved_bands = counters[1 + task].data;

    T own = i < rows ? b[member](upper ? n - 1 - top - i : top + i, task % nrhs) : T(0);
    shared.block.load(triangle, corner(lower, 0, top), rows, member, info);
    T sums[ROWS] = {};
    for (unsigned k = 0, known = 0; k < band; ++k) {
        T entries[ROWS][COLUMNS];
#pragma unroll
        for (int e = 0; e < ROWS * COLUMNS; ++e) {
            const int r = e / COLUMNS, c = e % COLUMNS;
            entries[r][c] = lower(min(own_row(r), rows - 1), k * ORDER + own_column(c));
        }
        while (known <= k) known = read_acquiring(solved_bands);
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            const T unknown = x(k * ORDER + own_column(c));
#pragma unroll
            for (int r = 0; r < ROWS; ++r) {
                sums[r] = multiply_add(triangle.entry(entries[r][c]), unknown, sums[r]);
            }
        }
    }
#pragma unroll
    for (int r = 0; r < ROWS; ++r) {
        if constexpr (ROW_MAJOR) sums[r] = group_sum<WARP>(sums[r]);
        if (!ROW_MAJOR || i % WARP == 0) {
            shared.sums[ROW_MAJOR ? 0 : i / WARP][own_row(r)] = sums[r];
        }
    }
    __syncthreads();
#pragma unroll
    for (int term = 0; term < TERMS; ++term) own -= shared.sums[term][i % ORDER];

#pragma unroll 1
    for (int k = 0; k * WIDTH < rows; ++k) {
        if (i / WIDTH == k) shared.ready[k % 2][i % WIDTH] = own;
        __syncthreads();
        if (i >= ORDER || i / WIDTH < k) continue;
        T solved[1][WIDTH];
        load_run(solved[0], shared.ready[k % 2]);
        shared.block.solve(k, triangle.form & UNIT, solved);
        if (i / WIDTH > k) own = shared.block.eliminate(i, k, solved[0], own);
#pragma unroll
        for (int e = 0; e < WIDTH; ++e) own = i == k * WIDTH + e ? solved[0][e] : own;
    }
    if (i < rows) x(top + i) = own;
    __syncthreads();
    if (i == 0) increment_releasing(solved_bands);
}
