// LU of a matrix of up to WIDTH rows and columns, 32 at most, by a group of LANES lanes.
// Slot r of a lane starts with row `lane + LANES * r`. The factors end in shared memory.

#include "lu/elimination.cuh"

struct alignas(16) Factors {
    T tile[WIDTH * PITCH];  // as LAPACK leaves them, padded with zeros
    Divisor diagonal[WIDTH];
    unsigned char origin[WIDTH];  // the row of the input at each position
};
static_assert(sizeof(Factors) <= MEMBER_BYTES);

template <int BYTES> struct Unsigned { using Type = unsigned; };
template <> struct Unsigned<8> { using Type = unsigned long long; };

struct Group {
    using Key = Unsigned<sizeof(Real)>::Type;
    using Keys = Candidate<Key, 5>;
    static constexpr bool has_rows = true, shuffles = SHUFFLES;

    const int lane = threadIdx.x % LANES;
    Factors& factors = factors_of(threadIdx.x / LANES);
    long long member = (long long)blockIdx.x * (THREADS / LANES) + threadIdx.x / LANES;
    const bool present;  // a group past the batch repeats the last member, and writes nothing
    bool finite = true;  // as far as this lane has seen
    int pivots[SLOTS];   // LAPACK's, from 0, at this lane's indices

    DEVICE explicit Group(long long batch) : present(member < batch) {
        member = min(member, batch - 1);
    }

    DEVICE static Factors& factors_of(int group) {
        return *reinterpret_cast<Factors*>(shared_memory<char>() + group * MEMBER_BYTES);
    }

    DEVICE int index(int slot) const { return lane + LANES * slot; }
    DEVICE bool any(bool vote) const { return group_any<LANES>(vote); }

    DEVICE void sync() const {
        if constexpr (LANES > 1) sync_warp();
    }

    DEVICE int elect(Key key, int k) {
        const int chosen = Keys::position(greatest<LANES>(key));
        if (lane == k % LANES) pivots[k / LANES] = chosen;
        return chosen;
    }

    DEVICE void share(const Row (&held)[SLOTS], const int (&position)[SLOTS], int chosen, int k,
                      Row& top) const {
        bool mine = false;
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) mine |= position[r] == chosen;
        const int owner = 31 - __clz(group_ballot<LANES>(mine));
#pragma unroll
        for (int j = 0; j < WIDTH; ++j) {
            if (j < k) continue;
            T entry = held[0][j];
#pragma unroll
            for (int r = 1; r < SLOTS; ++r) entry = position[r] == chosen ? held[r][j] : entry;
            top[j] = shuffle<LANES>(entry, owner);
        }
    }

    DEVICE void factor(Matrix<const T> a, int rows, int columns) {
        Row held[SLOTS];
        int position[SLOTS];
        load_rows<LANES>(a, rows, columns, factors.tile, held);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            position[r] = index(r) < rows ? index(r) : NO_ROW;
#pragma unroll
            for (int j = 0; j < WIDTH; ++j) finite &= is_finite(held[r][j]);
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
};

// The smallest widths serve one order each, which spares every test of an index.
DEVICE int known_order(int n) { return EXACT ? WIDTH : n; }
