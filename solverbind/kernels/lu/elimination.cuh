// Gaussian elimination with partial pivoting, on rows that a team of threads holds in registers.
// Rows never move: an exchange swaps their positions. The pivot row goes round in shared memory.

#include "lu/divisor.cuh"
#include "lu/tile.cuh"

constexpr int NO_ROW = -1;  // the position of a slot that is padding

// An integer that orders candidates by size, and equal ones as LAPACK does. Its last BITS hold the
// position, and the size is rounded up to make room, so that only zero counts as zero.
template <class Key, int BITS> struct Candidate {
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

template <int LANES, class Key> DEVICE Key greatest(Key key) {
    if constexpr (LANES == WARP && sizeof(Key) == 8) {
        const unsigned high = key >> 32, best = group_max<WARP>(high);
        return Key(best) << 32 | group_max<WARP>(high == best ? unsigned(key) : 0u);
    } else {
        return group_max<LANES>(key);
    }
}

// Leaves L and U in `held`, and in `position` where each row belongs. The first `steps` rows of
// `tile` are overwritten. A team can `elect` a pivot's position from its threads' keys, and `sync`.
template <class CopyPool, int SLOTS>
DEVICE void eliminate(CopyPool& team, Row (&held)[SLOTS], int (&position)[SLOTS], int steps, T* tile) {
#pragma unroll
    for (int k = 0; k < WIDTH; ++k) {
        if (k >= steps) break;
        typename CopyPool::Key key = 0;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] >= k) key = max(key, CopyPool::Keys::key(held[r][k], position[r]));
        }
        const int chosen = team.elect(key, k);
        T* const pivot_row = tile + k * PITCH;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (position[r] == chosen) store_run(held[r], pivot_row, k);
            position[r] = position[r] == chosen ? k : position[r] == k ? chosen : position[r];
        }
        team.sync();
        if (!team.has_rows) continue;

        Row top;
        load_run(top, pivot_row, k);
        const Divisor over_pivot(top[k]);
        T factor[SLOTS];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const T quotient = over_pivot(held[r][k]);
            factor[r] = position[r] > k ? quotient : T(0);
            held[r][k] = position[r] > k ? quotient : held[r][k];
        }
#pragma unroll
        for (int j = 0; j < WIDTH; ++j) {
#pragma unroll
            for (int r = 0; r < SLOTS; ++r) {
                if (j > k) held[r][j] = multiply_add(-factor[r], top[j], held[r][j]);
            }
        }
    }
    team.sync();
}
