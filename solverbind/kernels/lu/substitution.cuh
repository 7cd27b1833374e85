// Forward and back substitution (trsv) with a triangle of order WIDTH. The other triangle may hold
// anything.

#include "lu/divisor.cuh"
#include "lu/tile.cuh"

enum Direction { FORWARD, BACKWARD };

// This replaces the array of divisors for a unit triangle.
struct UnitDiagonal {
    struct One { DEVICE T operator()(T x) const { return x; } };
    DEVICE One operator[](int) const { return {}; }
};

// Solves for one right-hand side with a group of lanes. Slot r of a lane has row `lane + LANES * r`
// of the triangle, of the right-hand side and of the diagonal.
template <Direction DIRECTION, int LANES, int SLOTS, class Line, class Diagonal>
DEVICE void substitute_across_lanes(const Line (&rows)[SLOTS], const Diagonal& diagonal,
                                    T (&x)[SLOTS]) {
#pragma unroll
    for (int step = 0; step < WIDTH - 1; ++step) {
        const int k = DIRECTION == FORWARD ? step : WIDTH - 1 - step;
        const T solved = shuffle<LANES>(diagonal[k / LANES](x[k / LANES]), k % LANES);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int i = threadIdx.x % LANES + LANES * r;
            if (DIRECTION == FORWARD ? i <= k : i >= k) continue;
            x[r] = multiply_add(-rows[r][k], solved, x[r]);
        }
    }
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) x[r] = diagonal[r](x[r]);
}

template <int BY> DEVICE void rotate(Row& x) {
    Row old;
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) old[i] = x[i];
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) x[i] = old[(i + BY) % WIDTH];
}

// One round of substitution, with NRHS right-hand sides in each thread, and the triangle in shared
// memory.
//
// Above UNROLLED terms, a single unrolled round would take seconds to compile. Then a round finds
// STAGE unknowns, updates the rest, and rotates the next ones into the same registers.
template <Direction DIRECTION, int UNROLLED, int NRHS, class Diagonal> struct Round {
    static constexpr bool DOWN = DIRECTION == FORWARD;
    static constexpr bool LARGE = WIDTH * WIDTH * NRHS * (is_complex<T> ? 4 : 1) > UNROLLED;
    static constexpr int TOGETHER = WIDTH % 8 ? 4 : 8, STAGE = LARGE ? TOGETHER : WIDTH;
    static constexpr int ROTATION = DOWN ? STAGE : WIDTH - STAGE;
    static constexpr int PACKED = PER_PACKET<T>, LAST_PACKET = (WIDTH - 1) / PACKED;

    const T* tile;
    const Diagonal& diagonal;
    T (&x)[NRHS][WIDTH];
    int offset;  // an unknown's index minus its register's

    // Eliminates one packet of unknowns from equation i. If unknown i is among them, solves for it.
    DEVICE void apply(int packet, int i) const {
        if (DOWN ? packet > i / PACKED : packet < i / PACKED) return;
        T entries[PACKED];
        load_run(entries, tile + (offset + i) * PITCH + offset + packet * PACKED);
#pragma unroll
        for (int term = 0; term < PACKED * NRHS; ++term) {
            const int s = term % NRHS, e = DOWN ? term / NRHS : PACKED - 1 - term / NRHS;
            const int j = packet * PACKED + e;
            if (DOWN ? j >= i : j <= i || j >= WIDTH) continue;
            x[s][i] = multiply_add(-entries[e], x[s][j], x[s][i]);
        }
        if (packet != i / PACKED) return;
        const auto divisor = diagonal[offset + i];
#pragma unroll
        for (int s = 0; s < NRHS; ++s) x[s][i] = divisor(x[s][i]);
    }

    // Works on TOGETHER equations at a time, so that the latencies of their sums overlap.
    template <int START = 0> DEVICE void advance(int steps) const {
        constexpr int END = START + TOGETHER < WIDTH ? START + TOGETHER : WIDTH;
        constexpr int FOUND = END < STAGE ? END : STAGE;
        constexpr int PACKETS = DOWN ? (FOUND - 1) / PACKED + 1
                                     : LAST_PACKET - (WIDTH - FOUND) / PACKED + 1;
#pragma unroll
        for (int count = 0; count < PACKETS; ++count) {
#pragma unroll
            for (int step = START; step < END; ++step) {
                apply(DOWN ? count : LAST_PACKET - count, DOWN ? step : WIDTH - 1 - step);
            }
        }
        if constexpr (END < WIDTH) {
            if (END < steps) advance<END>(steps);
        }
    }
};

constexpr int MAX_UNROLLED = 1200;

// Solves for this thread's right-hand sides. Only the first `steps` unknowns are sure to be found.
template <Direction DIRECTION, int UNROLLED = MAX_UNROLLED, int NRHS, class Diagonal>
DEVICE void substitute_in_thread(const T* tile, const Diagonal& diagonal, T (&x)[NRHS][WIDTH],
                                 int steps = WIDTH) {
    using Each = Round<DIRECTION, UNROLLED, NRHS, Diagonal>;
#pragma unroll 1
    for (int done = 0; done < WIDTH; done += Each::STAGE) {
        if (done < steps) Each{tile, diagonal, x, Each::DOWN ? done : -done}.advance(steps - done);
#pragma unroll
        for (int s = 0; s < NRHS; ++s) rotate<Each::ROTATION>(x[s]);
    }
}
