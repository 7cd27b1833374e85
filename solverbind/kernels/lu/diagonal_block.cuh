// A diagonal block of a triangle, of up to ORDER rows, in shared memory. It is a lower triangle of
// tiles of WIDTH x WIDTH, each laid out as tile.cuh describes.

#include "lu/trsm.cuh"

constexpr int TILES = ORDER / WIDTH;

struct DiagonalBlock {
    T tiles[TILES * (TILES + 1) / 2][WIDTH * PITCH];
    DiagonalDivisor diagonal[ORDER];

    DEVICE T* row(int i, int tile_column) {
        return tiles[i / WIDTH * (i / WIDTH + 1) / 2 + tile_column] + i % WIDTH * PITCH;
    }

    // The block's threads load `lower`, padded with the identity. A zero pivot fails the member.
    DEVICE void load(const Triangle& triangle, Matrix<const T> lower, int n, long long member,
                     InfoArray info) {
        constexpr int EACH = (WIDTH * WIDTH - 1) / THREADS + 1;
        const T pivot = int(threadIdx.x) < n ? triangle.diagonal(lower, threadIdx.x) : T(1);
        const bool by_rows = lower.row_major();
        const auto for_each_entry = [&](T(&held)[TILES * (TILES + 1) / 2][EACH], bool store) {
#pragma unroll
            for (int place = 0, tile = 0; place < TILES * TILES; ++place) {
                if (place % TILES > place / TILES) continue;
#pragma unroll
                for (int e = 0; e < EACH; ++e) {
                    const int index = threadIdx.x + e * THREADS;
                    const int down = by_rows ? index / WIDTH : index % WIDTH;
                    const int across = by_rows ? index % WIDTH : index / WIDTH;
                    const int i = place / TILES * WIDTH + down, j = place % TILES * WIDTH + across;
                    if (index >= WIDTH * WIDTH) continue;
                    if (store) tiles[tile][down * PITCH + across] = triangle.entry(held[tile][e]);
                    else held[tile][e] = j < i && i < n ? lower(i, j) : T(0);
                }
                ++tile;
            }
        };
        T held[TILES * (TILES + 1) / 2][EACH];
        for_each_entry(held, false);
        for_each_entry(held, true);
        if (threadIdx.x < ORDER) diagonal[threadIdx.x] = DiagonalDivisor(pivot);
        if (info.status && pivot == T(0)) info.fail(member, SINGULAR);
    }

    // Solves with diagonal tile k, in one thread.
    DEVICE void solve(int k, bool unit, T (&x)[1][WIDTH]) {
        if (unit) substitute_in_thread<FORWARD>(row(k * WIDTH, k), UnitDiagonal(), x);
        else substitute_in_thread<FORWARD>(row(k * WIDTH, k), diagonal + k * WIDTH, x);
    }

    // Subtracts the unknowns of tile k from equation i, term by term as in the elimination.
    DEVICE T eliminate(int i, int k, const Row& solved, T x) {
#pragma unroll
        for (int j = 0; j < WIDTH; j += PER_PACKET<T>) {
            T factors[PER_PACKET<T>];
            load_run(factors, row(i, k) + j);
#pragma unroll
            for (int e = 0; e < PER_PACKET<T>; ++e) x = multiply_add(-factors[e], solved[j + e], x);
        }
        return x;
    }
};
