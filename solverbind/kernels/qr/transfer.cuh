// Moves a block's tiles to and from global memory.
//
// With DIRECT, rows are contiguous and a warp's own entries cover whole sectors of them. Otherwise
// the tiles pass through shared memory, SLAB row slots at a time, so that neighbouring threads
// touch neighbouring addresses in either layout.

#include "qr/tile.cuh"

// A slab is cut into parts of one shape: a part a team, or for a lone team a part a row slot.
// In each pass a thread takes one position, and visits it in TURNS parts, a fixed stride apart.
constexpr int PARTS = TEAMS > 1 ? TEAMS : SLAB, PART_ROWS = TEAMS > 1 ? SLAB * DOWN : DOWN;
constexpr int PART_PITCH = TEAMS > 1 ? TEAM_PITCH : DOWN * ROW_PITCH;
constexpr int AREA = PART_ROWS * WIDTH;
constexpr int PASSES = (AREA - 1) / THREADS + 1;
constexpr int SIDE_BY_SIDE = AREA < THREADS ? THREADS / AREA : 1;
constexpr int TURNS = (PARTS - 1) / SIDE_BY_SIDE + 1;
// Passes whose loads overlap: fewer where earlier slabs already take up registers.
constexpr int MAX_IN_FLIGHT = ((SLAB < ROWS ? 64 : 128) / sizeof(T) - 1) / TURNS + 1;
constexpr int IN_FLIGHT = MAX_IN_FLIGHT < PASSES ? MAX_IN_FLIGHT : PASSES;

DEVICE T& staged(const Tile& tile, int slot_in_slab, int column) {
    return shared_memory<T>()[tile.team * TEAM_PITCH + tile.row(slot_in_slab) * ROW_PITCH + column];
}

// What the block's tiles cover of a stack.
template <class S>
struct Window {
    Stack<S> stack;  // from the first tile's first entry on
    int members, rows, columns;
    int margin = 0;  // rows of the tile above the window

    // Calls f(row slot, column slot, address, whether the window holds it) for a thread's entries.
    template <class F> DEVICE void visit_own(const Tile& tile, F f) const {
        const int width = tile.team < members ? columns - tile.across : 0;
        S* address = &stack[tile.team](tile.down - margin) + tile.across;
#pragma unroll
        for (int r = 0; r < ROWS; ++r, address += DOWN * stack.row_stride) {
            const bool row_held = unsigned(tile.row(r) - margin) < unsigned(rows);
#pragma unroll
            for (int c = 0; c < COLUMNS; ++c) {
                f(r, c, address + c * ACROSS, row_held & (c * ACROSS < width));
            }
        }
    }

    DEVICE bool meets_slab(int first) const {
        return first * DOWN < margin + rows && (first + SLAB) * DOWN > margin;
    }

    // Calls f(turn, entry of the slab, whether there is one, its address, whether there is one).
    template <class F> DEVICE void visit(int first, int pass, F f) const {
        const int side = AREA < THREADS ? threadIdx.x / AREA : 0;
        const unsigned position = pass * THREADS + threadIdx.x - side * AREA;
        const bool by_rows = stack[0].row_major();
        const int i = by_rows ? position / WIDTH : position % PART_ROWS;
        const int j = by_rows ? position % WIDTH : position / PART_ROWS;
        const bool exists = position < AREA && side < SIDE_BY_SIDE;
        const int row = first * DOWN + i - margin;
        const long long stride = TEAMS > 1 ? stack.batch_stride : DOWN * stack.row_stride;
        S* address = &stack[0](row, j) + side * stride;
#pragma unroll
        for (int turn = 0; turn < TURNS; ++turn, address += SIDE_BY_SIDE * stride) {
            const int part = side + turn * SIDE_BY_SIDE;
            const bool held = TEAMS > 1 ? row < rows && part < members
                                        : unsigned(row + part * DOWN) < unsigned(rows);
            T* entry = shared_memory<T>() + part * PART_PITCH + i * ROW_PITCH + j;
            f(turn, entry, exists && part < PARTS, address, exists && j < columns && held);
        }
    }
};

// Moves every pass of a slab into shared memory, with zeros outside the window.
DEVICE void fetch_slab(const Window<const T>& window, int first) {
#pragma unroll 1
    for (int pass = 0; pass < PASSES; pass += IN_FLIGHT) {
        T loaded[IN_FLIGHT][TURNS];
#pragma unroll
        for (int k = 0; k < IN_FLIGHT; ++k) {
            window.visit(first, pass + k, [&](int turn, T*, bool, const T* from, bool held) {
                loaded[k][turn] = held ? *from : T(0);
            });
        }
#pragma unroll
        for (int k = 0; k < IN_FLIGHT; ++k) {
            window.visit(first, pass + k, [&](int turn, T* to, bool exists, const T*, bool) {
                if (exists) *to = loaded[k][turn];
            });
        }
    }
}

// Calls f(entry, its row slot in the slab, its row, its column slot) for a thread's entries in the
// slab that starts at row slot `first`. Only this part of a transfer is compiled for each slab.
template <int FIRST = 0, class F> DEVICE void each_in_slab(Tile& tile, int first, F f) {
    if constexpr (FIRST + SLAB < ROWS) {
        if (first != FIRST) return each_in_slab<FIRST + SLAB>(tile, first, f);
    }
#pragma unroll
    for (int r = FIRST; r < min(FIRST + SLAB, ROWS); ++r) {
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) f(tile.entries[r][c], r - FIRST, tile.row(r), c);
    }
}

DEVICE void read_slab(Tile& tile, int first) {
    __syncthreads();
    each_in_slab(tile, first, [&](T& entry, int slot, int, int c) {
        entry = staged(tile, slot, tile.column(c));
    });
    __syncthreads();
}

DEVICE void load(Tile& tile, Window<const T> window) {
    if constexpr (DIRECT) {
        window.visit_own(tile, [&](int r, int c, const T* from, bool held) {
            tile.entries[r][c] = held ? *from : T(0);
        });
    } else {
#pragma unroll 1
        for (int first = 0; first < ROWS; first += SLAB) {
            fetch_slab(window, first);
            read_slab(tile, first);
        }
    }
}

DEVICE void deliver_slab(const Window<T>& window, int first) {
#pragma unroll(TURNS < 4 ? 2 : 1)
    for (int pass = 0; pass < PASSES; ++pass) {
        window.visit(first, pass, [](int, T* from, bool, T* to, bool held) {
            if (held) *to = *from;
        });
    }
}

// Writes f(entry, its row, its column slot). It is also a barrier for the team.
template <class F> DEVICE void store(Tile& tile, Window<T> window, F f) {
    if constexpr (DIRECT) {
        window.visit_own(tile, [&](int r, int c, T* to, bool held) {
            const T entry = f(tile.entries[r][c], tile.row(r), c);
            if (held) *to = entry;
        });
        Team<TEAM>::sync();
    } else {
#pragma unroll 1
        for (int first = 0; first < ROWS; first += SLAB) {
            if (SLAB < ROWS && !window.meets_slab(first)) continue;
            __syncthreads();
            each_in_slab(tile, first, [&](T entry, int slot, int i, int c) {
                staged(tile, slot, tile.column(c)) = f(entry, i, c);
            });
            __syncthreads();
            deliver_slab(window, first);
        }
        __syncthreads();
    }
}

DEVICE void store(Tile& tile, Window<T> window) {
    store(tile, window, [](T entry, int, int) { return entry; });
}

// The column in slot c goes to column places[c].
DEVICE void move_columns(Tile& tile, const int (&places)[COLUMNS]) {
    __syncthreads();
#pragma unroll
    for (int first = 0; first < ROWS; first += SLAB) {
        each_in_slab(tile, first, [&](T entry, int slot, int, int c) {
            staged(tile, slot, places[c]) = entry;
        });
        read_slab(tile, first);
    }
}

template <class S> DEVICE Stack<S> starting_at(Stack<S> stack, long long member, int column = 0) {
    stack.data = &stack[member](0, column);
    return stack;
}
