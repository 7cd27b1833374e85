// BLAS's trsm in place, for orders up to ORDER, where a few matrices leave the time to latency. A
// block takes 32 columns of one member, a lane a column, and keeps them and the triangle on chip.
//
// For each tile of rows, every warp solves with the diagonal tile for itself, and then updates its
// own share of the rows below.

#include "lu/diagonal_block.cuh"

constexpr int WARPS = THREADS / WARP, SHARE = WIDTH / WARPS;

struct SharedStorage {
    DiagonalBlock block;
    T ready[2][WIDTH][WARP];  // the next tile of rows
};
static_assert(sizeof(SharedStorage) <= SHARED_BYTES);

extern "C" __global__ void __launch_bounds__(THREADS, 1)
lu_trsm_leaf(Triangle triangle, Stack<T> solutions, int n, int nrhs, InfoArray info) {
    SharedStorage& shared = *shared_memory<SharedStorage>();
    const unsigned strips = (nrhs - 1) / WARP + 1;
    const long long member = blockIdx.x / strips;
    const int lane = threadIdx.x % WARP, top = threadIdx.x / WARP * SHARE;
    const int j = blockIdx.x % strips * WARP + lane;
    const auto x = triangle.form & UPPER ? rows_reversed(solutions[member], n) : solutions[member];

    // This thread's rows of each tile. They move up by a tile at each step.
    T held[TILES][SHARE];
#pragma unroll
    for (int e = 0; e < TILES * SHARE; ++e) {
        const int i = e / SHARE * WIDTH + top + e % SHARE;
        held[e / SHARE][e % SHARE] = i < n && j < nrhs ? x(i, j) : T(0);
    }
    shared.block.load(triangle, triangle.as_lower(member, n), n, member, info);
#pragma unroll 1
    for (int k = 0; k * WIDTH < n; ++k) {
#pragma unroll
        for (int r = 0; r < SHARE; ++r) shared.ready[k % 2][top + r][lane] = held[0][r];
        __syncthreads();
        T solved[1][WIDTH];
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) solved[0][i] = shared.ready[k % 2][i][lane];
        shared.block.solve(k, triangle.form & UNIT, solved);
        if (top == 0 && j < nrhs) {
            write_column(solved[0], &x(k * WIDTH, j), x.row_stride, n - k * WIDTH);
        }
#pragma unroll
        for (int tile = 1; tile < TILES; ++tile) {
            if ((k + tile) * WIDTH >= n) break;
#pragma unroll
            for (int r = 0; r < SHARE; ++r) {
                const int i = (k + tile) * WIDTH + top + r;
                held[tile - 1][r] = shared.block.eliminate(i, k, solved[0], held[tile][r]);
            }
        }
    }
}
