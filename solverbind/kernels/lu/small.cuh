// LU of a matrix of up to WIDTH rows and columns, 48 at most, by a group of LANES lanes.
// Slot r of a lane starts with row `lane + LANES * r`. The factors end in shared memory.

#include "core/team.cuh"
#include "lu/elimination.cuh"
#include "lu/tile_elimination.cuh"

// Whether the matrix stays in shared memory. Two longer rows in each lane would overflow its
// registers, or take seconds to compile.
constexpr bool IN_TILE = WIDTH > WARP && sizeof(Row) > 144;

struct alignas(16) SharedFactors {
    T tile[WIDTH * PITCH];  // L and U as getrf leaves them, padded with zeros
    Divisor diagonal[WIDTH];
    unsigned char origin[WIDTH];  // the row of the input at each position
};
static_assert(sizeof(SharedFactors) <= MEMBER_BYTES);

template <int BYTES> struct Unsigned { using Type = unsigned; };
template <> struct Unsigned<8> { using Type = unsigned long long; };

struct Group : Team<LANES> {
    using Key = Unsigned<sizeof(Real)>::Type;
    using Keys = PivotKeys<Key, WIDTH <= WARP ? 5 : 6>;
    static constexpr bool has_rows = true;

    SharedFactors& factors =
        *reinterpret_cast<SharedFactors*>(shared_memory<char>() + slot * MEMBER_BYTES);
    bool finite = true;  // whether the entries that this lane has read are finite
    int pivots[SLOTS];   // getrf's pivots, counted from 0, at this lane's indices

    DEVICE explicit Group(long long batch) : Team(batch) {}

    DEVICE int index(int r) const { return rank + LANES * r; }

    DEVICE int find_pivot(Key key, int k) {
        const int chosen = Keys::position(max_key<LANES>(key));
        if (rank == k % LANES) pivots[k / LANES] = chosen;
        return chosen;
    }

    // Factors `scale` times the matrix.
    DEVICE void factor(Matrix<const T> a, int rows, int columns, Real scale = 1) {
        if constexpr (IN_TILE) factor_in_tile(a, rows, columns, scale);
        else factor_in_registers(a, rows, columns, scale);
    }

    DEVICE void factor_in_tile(Matrix<const T> a, int rows, int columns, Real scale) {
        T* const tile = factors.tile;
        finite &= fill_tile(a, rows, columns, scale, tile);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            pivots[r] = index(r);
            if (index(r) < WIDTH) factors.origin[index(r)] = index(r);
        }
        sync();
#pragma unroll 1
        for (int k = 0; k < min(rows, columns); ++k) {
            Key key = 0;
#pragma unroll
            for (int r = 0; r < SLOTS; ++r) {
                const int i = min(k + index(r), rows - 1);
                key = max(key, Keys::key(tile[i * PITCH + k], i));
            }
            const int chosen = Keys::position(max_key<LANES>(key));
            sync();
#pragma unroll
            for (int r = 0; r < SLOTS; ++r) {
                const int j = index(r);
                pivots[r] = j == k ? chosen : pivots[r];
                if (j < WIDTH) swap_values(tile[k * PITCH + j], tile[chosen * PITCH + j]);
            }
            if (rank == 0) swap_values(factors.origin[k], factors.origin[chosen]);
            sync();
            eliminate_below(tile, k, rows);
            sync();
        }
    }

    DEVICE void factor_in_registers(Matrix<const T> a, int rows, int columns, Real scale) {
        Row held[SLOTS];
        int position[SLOTS];
        load_rows<LANES>(a, rows, columns, factors.tile, held);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            position[r] = index(r) < rows ? index(r) : NO_ROW;
#pragma unroll
            for (int j = 0; j < WIDTH; ++j) finite &= is_finite(held[r][j] *= scale);
        }
        eliminate(*this, held, position, min(rows, columns), factors.tile);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int i = position[r] == NO_ROW ? index(r) : position[r];
            if (i >= WIDTH) continue;
            store_run(held[r], factors.tile + i * PITCH);
            factors.origin[i] = index(r);
        }
        sync();
    }

    DEVICE T pivot(int i) const { return factors.tile[i * PITCH + i]; }

    // Makes a `Divisor` of each pivot. The other lanes see them after the next sync.
    DEVICE void prepare_divisors() const {
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int i = index(r);
            if (i < WIDTH) factors.diagonal[i] = Divisor(pivot(i));
        }
    }
};

// Returns n, as a constant with EXACT. The smallest widths serve one order each, so that the
// compiler can drop every bounds check.
DEVICE int known_order(int n) { return EXACT ? WIDTH : n; }
