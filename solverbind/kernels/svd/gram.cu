// BLAS's syrk or herk in mixed precision: the transpose of Aᴴ A in double, for A of any size in
// single. It fills the tiles on and below the diagonal, padded with zeros to `order`.
//
// A block computes a tile, from DEPTH rows of A at a time, which are widened on their way into
// shared memory. A thread has every LANES-th packet of the tile's rows, and likewise of its
// columns.

#include "core/runs.cuh"

constexpr int LANES = 8, PACKETS = 4, WIDE = PER_PACKET<T>, SIDE = PACKETS * WIDE;
constexpr int PITCH = TILE + WIDE, LOADS = DEPTH * TILE / THREADS;
static_assert(THREADS == LANES * LANES && TILE == LANES * SIDE);

// Where a thread's load lies among DEPTH rows and TILE columns.
struct LoadPosition {
    int row, column;

    DEVICE explicit LoadPosition(int load) {
        constexpr int RUN = ROW_MAJOR ? TILE : DEPTH;
        const int along = threadIdx.x % RUN;
        const int line = threadIdx.x % THREADS / RUN + load * (THREADS / RUN);
        row = ROW_MAJOR ? line : along, column = ROW_MAJOR ? along : line;
    }
};

DEVICE int line_of(int lane, int i) { return (i / WIDE * LANES + lane) * WIDE + i % WIDE; }

extern "C" __global__ void __launch_bounds__(THREADS, 1)
gram(Stack<const Source> a, int m, int n, Stack<T> product, int order, int tiles) {
    const long long member = blockIdx.x / tiles;
    const Source* const source = a[member].data;
    const unsigned pitch = ROW_MAJOR ? a.row_stride : a.column_stride;
    int left = blockIdx.x % tiles, top = 0;
    while (left > top) left -= ++top;
    const int corners[2] = {top * TILE, left * TILE};
    const int lanes[2] = {int(threadIdx.x % LANES), int(threadIdx.x / LANES)};
    T* const staged = shared_memory<T>();

    Source prefetched[2][LOADS];
    const auto fetch = [&](int first) {
#pragma unroll
        for (int e = 0; e < 2 * LOADS; ++e) {
            const LoadPosition at(e % LOADS);
            const int i = first + at.row, j = min(corners[e / LOADS] + at.column, n - 1);
            const unsigned offset = ROW_MAJOR ? i * pitch + j : i + j * pitch;
            prefetched[e / LOADS][e % LOADS] = i < m ? source[offset] : Source(0);
        }
    };

    T sums[SIDE][SIDE] = {};
    fetch(0);
#pragma unroll 1
    for (int first = 0; first < m; first += DEPTH) {
        __syncthreads();
#pragma unroll
        for (int e = 0; e < 2 * LOADS; ++e) {
            const LoadPosition at(e % LOADS);
            const int row = e / LOADS * DEPTH + at.row;
            staged[row * PITCH + at.column] = converted<T>(prefetched[e / LOADS][e % LOADS]);
        }
        __syncthreads();
        fetch(first + DEPTH);
#pragma unroll
        for (int row = 0; row < DEPTH; ++row) {
            T x[2][PACKETS][WIDE];
#pragma unroll
            for (int e = 0; e < 2 * PACKETS; ++e) {
                const int which = e / PACKETS, column = line_of(lanes[which], e % PACKETS * WIDE);
                load_run(x[which][e % PACKETS], staged + (which * DEPTH + row) * PITCH + column);
            }
#pragma unroll
            for (int e = 0; e < SIDE * SIDE; ++e) {
                const int i = e / SIDE, j = e % SIDE;
                const T right = conjugate(x[1][j / WIDE][j % WIDE]);
                sums[i][j] = multiply_add(x[0][i / WIDE][i % WIDE], right, sums[i][j]);
            }
        }
    }
#pragma unroll
    for (int e = 0; e < SIDE * SIDE; ++e) {
        const int i = corners[0] + line_of(lanes[0], e % SIDE);
        const int j = corners[1] + line_of(lanes[1], e / SIDE);
        const int farther = max(i, j);
        if (farther < order) product[member](i, j) = farther < n ? sums[e % SIDE][e / SIDE] : T(0);
    }
}
