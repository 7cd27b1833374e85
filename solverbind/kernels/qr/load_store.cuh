// Loads a block's tiles from global memory, and stores them there.
//
// With DIRECT, rows are contiguous and a warp's own entries cover whole sectors of them. Otherwise
// the tiles pass through shared memory, SLAB row slots at a time, so that neighbouring threads
// touch neighbouring addresses in either layout.

#include "qr/tile.cuh"

// A slab is cut into parts of one shape: a part for each team, or if the block has one team, for
// each row slot. In each pass a thread takes one position, and visits it in VISITS parts, a fixed
// stride apart.
constexpr int PARTS = TEAMS > 1 ? TEAMS : SLAB, PART_ROWS = TEAMS > 1 ? SLAB * DOWN : DOWN;
constexpr int PART_PITCH = TEAMS > 1 ? TEAM_PITCH : DOWN * ROW_PITCH;
constexpr int AREA = PART_ROWS * WIDTH;
constexpr int PASSES = (AREA - 1) / THREADS + 1;
constexpr int PARTS_AT_ONCE = AREA < THREADS ? THREADS / AREA : 1;
constexpr int VISITS = (PARTS - 1) / PARTS_AT_ONCE + 1;
// How many passes have loads in flight at once: fewer if earlier slabs already take registers.
constexpr int MAX_IN_FLIGHT = ((SLAB < ROWS ? 64 : 128) / sizeof(T) - 1) / VISITS + 1;
constexpr int IN_FLIGHT = MAX_IN_FLIGHT < PASSES ? MAX_IN_FLIGHT : PASSES;

DEVICE T& staged(const Tile& tile, int slot_in_slab, int column) {
    return shared_memory<T>()[tile.team * TEAM_PITCH + tile.row(slot_in_slab) * ROW_PITCH + column];
}

// The region of a stack that the block's tiles cover.
template <class S>
struct Region {
    Stack<S> stack;  // from the first tile's first entry on
    int members, rows, columns;
    int margin = 0;  // rows of the tile above the region

    // Calls f(row slot, column slot, address, whether it is in the region) for a thread's entries.
    template <class F> DEVICE void visit_own(const Tile& tile, F f) const {
        const int width = tile.team < members ? columns - tile.across : 0;
        S* address = &stack[tile.team](tile.down - margin) + tile.across;
#pragma unroll
        for (int r = 0; r < ROWS; ++r, address += DOWN * stack.row_stride) {
            const bool row_inside = unsigned(tile.row(r) - margin) < unsigned(rows);
#pragma unroll
            for (int c = 0; c < COLUMNS; ++c) {
                f(r, c, address + c * ACROSS, row_inside & (c * ACROSS < width));
            }
        }
    }

    DEVICE bool meets_slab(int first) const {
        return first * DOWN < margin + rows && (first + SLAB) * DOWN > margin;
    }

    // Calls f(visit's index, entry of the slab, whether that exists, its global address, whether
    // that is in the region) for each of a thread's visits in one pass.
    template <class F> DEVICE void visit(int first, int pass, F f) const {
        const int first_part = AREA < THREADS ? threadIdx.x / AREA : 0;
        const unsigned position = pass * THREADS + threadIdx.x - first_part * AREA;
        const bool by_rows = stack[0].row_major();
        const int i = by_rows ? position / WIDTH : position % PART_ROWS;
        const int j = by_rows ? position % WIDTH : position / PART_ROWS;
        const bool exists = position < AREA && first_part < PARTS_AT_ONCE;
        const int row = first * DOWN + i - margin;
        const long long stride = TEAMS > 1 ? stack.batch_stride : DOWN * stack.row_stride;
        S* address = &stack[0](row, j) + first_part * stride;
#pragma unroll
        for (int index = 0; index < VISITS; ++index, address += PARTS_AT_ONCE * stride) {
            const int part = first_part + index * PARTS_AT_ONCE;
            const bool inside = TEAMS > 1 ? row < rows && part < members
                                          : unsigned(row + part * DOWN) < unsigned(rows);
            T* entry = shared_memory<T>() + part * PART_PITCH + i * ROW_PITCH + j;
            f(index, entry, exists && part < PARTS, address, exists && j < columns && inside);
        }
    }
};

// Moves every pass of a slab into shared memory, with zeros outside the region.
DEVICE void load_slab(const Region<const T>& region, int first) {
#pragma unroll 1
    for (int pass = 0; pass < PASSES; pass += IN_FLIGHT) {
        T loaded[IN_FLIGHT][VISITS];
#pragma unroll
        for (int k = 0; k < IN_FLIGHT; ++k) {
            region.visit(first, pass + k, [&](int index, T*, bool, const T* from, bool inside) {
                loaded[k][index] = inside ? *from : T(0);
            });
        }
#pragma unroll
        for (int k = 0; k < IN_FLIGHT; ++k) {
            region.visit(first, pass + k, [&](int index, T* to, bool exists, const T*, bool) {
                if (exists) *to = loaded[k][index];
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

DEVICE void load(Tile& tile, Region<const T> region) {
    if constexpr (DIRECT) {
        region.visit_own(tile, [&](int r, int c, const T* from, bool inside) {
            tile.entries[r][c] = inside ? *from : T(0);
        });
    } else {
#pragma unroll 1
        for (int first = 0; first < ROWS; first += SLAB) {
            load_slab(region, first);
            read_slab(tile, first);
        }
    }
}

DEVICE void store_slab(const Region<T>& region, int first) {
#pragma unroll(VISITS < 4 ? 2 : 1)
    for (int pass = 0; pass < PASSES; ++pass) {
        region.visit(first, pass, [](int, T* from, bool, T* to, bool inside) {
            if (inside) *to = *from;
        });
    }
}

// Stores f(entry, its row, its column slot). It is also a barrier for the team.
template <class F> DEVICE void store(Tile& tile, Region<T> region, F f) {
    if constexpr (DIRECT) {
        region.visit_own(tile, [&](int r, int c, T* to, bool inside) {
            const T entry = f(tile.entries[r][c], tile.row(r), c);
            if (inside) *to = entry;
        });
        Team<TEAM>::sync();
    } else {
#pragma unroll 1
        for (int first = 0; first < ROWS; first += SLAB) {
            if (SLAB < ROWS && !region.meets_slab(first)) continue;
            __syncthreads();
            each_in_slab(tile, first, [&](T entry, int slot, int i, int c) {
                staged(tile, slot, tile.column(c)) = f(entry, i, c);
            });
            __syncthreads();
            store_slab(region, first);
        }
        __syncthreads();
    }
}

DEVICE void store(Tile& tile, Region<T> region) {
    store(tile, region, [](T entry, int, int) { return entry; });
}

// Moves the column in slot c to column positions[c].
DEVICE void move_columns(Tile& tile, const int (&positions)[COLUMNS]) {
    __syncthreads();
#pragma unroll
    for (int first = 0; first < ROWS; first += SLAB) {
        each_in_slab(tile, first, [&](T entry, int slot, int, int c) {
            staged(tile, slot, positions[c]) = entry;
        });
        read_slab(tile, first);
    }
}

template <class S> DEVICE Stack<S> starting_at(Stack<S> stack, long long member, int column = 0) {
    stack.data = &stack[member](0, column);
    return stack;
}
