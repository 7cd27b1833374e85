// Unblocked LU with partial pivoting (getf2), on rows that a team of threads holds in registers.
// Rows never move: an interchange swaps their positions. The pivot row is broadcast through shared
// memory.

#include "lu/divisor.cuh"
#include "lu/tile.cuh"

constexpr int NO_ROW = -1;  // the position of a slot that is padding

// Encodes a pivot candidate as an integer, whose maximum is iamax's choice: the largest magnitude,
// and the first of any that tie. The last BITS bits hold the position. The magnitude is rounded up
// to free them, so that only zero counts as zero.
template <class Key, int BITS> struct PivotKeys {
    static constexpr Key POSITIONS = (Key(1) << BITS) - 1;

    DEVICE static Key key(T x, int position) {
        Key size;
        if constexpr (sizeof(Real) == 8) size = __double_as_longlong(abs1(x));
        else size = Key(__float_as_uint(abs1(x))) << 8 * (sizeof(Key) - 4);
        if constexpr (sizeof(Key) == sizeof(Real)) size += POSITIONS / 2;
        return (size << 1 & ~POSITIONS) | (~position & POSITIONS);
    }
    DEVICE static int position(Key key) { return ~key & POSITIONS; }
};

template <int LANES, class Key> DEVICE Key max_key(Key key) {
    if constexpr (LANES == WARP && sizeof(Key) == 8) {
        const unsigned high = key >> 32, best = group_max<WARP>(high);
        return Key(best) << 32 | group_max<WARP>(high == best ? unsigned(key) : 0u);
    } else {
        return group_max<LANES>(key);
    }
}

// Leaves L and U in `held`, and in `position` where each row belongs. The first `steps` rows of
// `tile` are overwritten. The team provides `sync`, and `find_pivot`, which returns the pivot's
// position from its threads' keys.
template <class RowTeam, int SLOTS>
DEVICE void eliminate(RowTeam& team, Row (&held)[SLOTS], int (&position)[SLOTS], int steps,
                      T* tile) {
#pragma unroll
    for (int k = 0; k < WIDTH; ++k) {
        if (k >= steps) break;
        typename RowTeam::Key key = 0;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] >= k) key = max(key, RowTeam::Keys::key(held[r][k], position[r]));
        }
        const int chosen = team.find_pivot(key, k);
        T* const pivot_row = tile + k * PITCH;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] == chosen) store_run(held[r], pivot_row, k);
            position[r] = position[r] == chosen ? k : position[r] == k ? chosen : position[r];
        }
        team.sync();
        if (!team.has_rows) continue;

        Row u_row;
        load_run(u_row, pivot_row, k);
        const Divisor over_pivot(u_row[k]);
        T multiplier[SLOTS];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const T quotient = over_pivot(held[r][k]);
            multiplier[r] = position[r] > k ? quotient : T(0);
            held[r][k] = position[r] > k ? quotient : held[r][k];
        }
#pragma unroll
        for (int j = 0; j < WIDTH; ++j) {
#pragma unroll
            for (int r = 0; r < SLOTS; ++r) {
                if (j > k) held[r][j] = multiply_add(-multiplier[r], u_row[j], held[r][j]);
            }
        }
    }
    team.sync();
}
