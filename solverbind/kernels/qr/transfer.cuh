// Moves a block's tiles to and from global memory, SLAB row slots at a time. They pass through
// shared memory, so that neighbouring threads touch neighbouring addresses in either layout.

#include "qr/tile.cuh"

constexpr int SLAB_ROWS = SLAB * DOWN, AREA = SLAB_ROWS * WIDTH;

// A thread takes one position in the slab at each pass, and visits it in TURNS of the members.
constexpr int PASSES = (AREA - 1) / THREADS + 1;
constexpr int SIDE_BY_SIDE = AREA < THREADS ? THREADS / AREA : 1;
constexpr int TURNS = (TEAMS - 1) / SIDE_BY_SIDE + 1;
constexpr int IN_FLIGHT = TURNS < 16 ? 16 / TURNS : 1;  // passes whose loads overlap

DEVICE T& staged(int team, int row, int column) {
    return shared_memory<T>()[team * TEAM_PITCH + row * ROW_PITCH + column];
}

// The top left corners of the block's members of a stack.
template <class S>
struct Window {
    Stack<S> stack;
    long long batch;
    int rows, columns;

    // Calls f(turn, the entry in shared memory, its global address, whether the window holds it).
    template <class F> DEVICE void visit(int top, int pass, F f) const {
        const long long first = (long long)blockIdx.x * TEAMS;
        const int members = min(batch - first, (long long)TEAMS);
        const int side = AREA < THREADS ? threadIdx.x / AREA : 0;
        const unsigned position = pass * THREADS + threadIdx.x - side * AREA;
        const bool by_rows = stack[0].row_major();
        const int i = by_rows ? position / WIDTH : position % SLAB_ROWS;
        const int j = by_rows ? position % WIDTH : position / SLAB_ROWS;
        const bool exists = position < AREA && side < SIDE_BY_SIDE;
        const bool inside = exists && top + i < rows && j < columns;
        S* address = &stack[first + side](top + i, j);
#pragma unroll
        for (int turn = 0; turn < TURNS; ++turn) {
            const int team = side + turn * SIDE_BY_SIDE;
            f(turn, &staged(team, i, j), exists && team < TEAMS, address, inside && team < members);
            address += SIDE_BY_SIDE * stack.batch_stride;
        }
    }
};

// Entries outside the window are zero.
DEVICE void load(Tile& tile, Window<const T> window) {
    using From = const T*;
#pragma unroll
    for (int first = 0; first < ROWS; first += SLAB) {
#pragma unroll 1
        for (int pass = 0; pass < PASSES; pass += IN_FLIGHT) {
            constexpr int COUNT = IN_FLIGHT < PASSES ? IN_FLIGHT : PASSES;
            T loaded[COUNT][TURNS];
#pragma unroll
            for (int k = 0; k < COUNT; ++k) {
                window.visit(first * DOWN, pass + k, [&](int turn, T*, bool, From from, bool held) {
                    loaded[k][turn] = held ? *from : T(0);
                });
            }
#pragma unroll
            for (int k = 0; k < COUNT; ++k) {
                window.visit(first * DOWN, pass + k, [&](int turn, T* to, bool exists, From, bool) {
                    if (exists) *to = loaded[k][turn];
                });
            }
        }
        __syncthreads();
#pragma unroll
        for (int r = first; r < first + SLAB; ++r) {
#pragma unroll
            for (int c = 0; c < COLUMNS && r < ROWS; ++c) {
                tile.entries[r][c] = staged(tile.team, tile.row(r - first), tile.column(c));
            }
        }
        __syncthreads();
    }
}

// Writes f(entry, its row, its column slot).
template <class F> DEVICE void store(const Tile& tile, Window<T> window, F f) {
#pragma unroll
    for (int first = 0; first < ROWS; first += SLAB) {
        if (first && first * DOWN >= window.rows) continue;
        __syncthreads();
#pragma unroll
        for (int r = first; r < first + SLAB; ++r) {
#pragma unroll
            for (int c = 0; c < COLUMNS && r < ROWS; ++c) {
                const T entry = f(tile.entries[r][c], tile.row(r), c);
                staged(tile.team, tile.row(r - first), tile.column(c)) = entry;
            }
        }
        __syncthreads();
#pragma unroll(TURNS < 4 ? 4 : 1)
        for (int pass = 0; pass < PASSES; ++pass) {
            window.visit(first * DOWN, pass, [](int, T* from, bool, T* to, bool held) {
                if (held) *to = *from;
            });
        }
    }
    __syncthreads();
}
