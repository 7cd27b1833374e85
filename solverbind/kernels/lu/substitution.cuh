// Substitution with a triangle of order WIDTH. The other triangle may hold anything.

#include "lu/divisor.cuh"
#include "lu/tile.cuh"

enum Direction { FORWARD, BACKWARD };

// In place of the divisors of a unit triangle.
struct UnitDiagonal {
    struct One { DEVICE T operator()(T x) const { return x; } };
    DEVICE One operator[](int) const { return {}; }
};

// One right-hand side for a group. Slot r of a lane has row `lane + LANES * r` of the triangle, of
// the right-hand side and of the diagonal.
template <Direction DIRECTION, int LANES, int SLOTS, class Diagonal>
DEVICE void substitute_across_lanes(const Row (&rows)[SLOTS], const Diagonal& diagonal,
                                    T (&x)[SLOTS]) {
#pragma unroll
    for (int step = 0; step < WIDTH - 1; ++step) {
        const int k = DIRECTION == FORWARD ? step : WIDTH - 1 - step;
        const T solved = shuffle<LANES>(diagonal[k / LANES](x[k / LANES]), k % LANES);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int i = threadIdx.x % LANES + LANES * r;
            if (DIRECTION == FORWARD ? i > k : i < k) x[r] = multiply_add(-rows[r][k], solved, x[r]);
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

// A right-hand side for each thread, or SIDES of them. The triangle and its diagonal are in shared
// memory. Only the first `steps` unknowns are sure to be found.
//
// Unrolled whole, complex arithmetic would take seconds to compile. So a round finds STAGE unknowns,
// updates the rest, and rotates the registers to bring the next ones to the same place.
template <Direction DIRECTION, int SIDES, class Diagonal>
DEVICE void substitute_in_thread(const T* tile, const Diagonal& diagonal, T (&x)[SIDES][WIDTH],
                                 int steps = WIDTH) {
    constexpr int STAGE = !is_complex<T> || WIDTH <= 16 ? WIDTH : WIDTH % 8 ? 4 : 8;
    constexpr int PACKED = PER_PACKET<T>, LAST = (WIDTH - 1) / PACKED;
    constexpr bool DOWN = DIRECTION == FORWARD;
#pragma unroll 1
    for (int done = 0; done < WIDTH; done += STAGE) {
        const int shift = DOWN ? done : -done;
#pragma unroll
        for (int step = 0; step < WIDTH; ++step) {
            if (step % min(STAGE, 8) == 0 && done + step >= steps) break;
            const int i = DOWN ? step : WIDTH - 1 - step, known = min(step, STAGE);
#pragma unroll
            for (int count = 0; count <= LAST; ++count) {
                const int first = (DOWN ? count : LAST - count) * PACKED;
                if (DOWN ? first >= known : first + PACKED <= WIDTH - known) continue;
                T packet[PACKED];
                load_run(packet, tile + (shift + i) * PITCH + shift + first);
#pragma unroll
                for (int e = 0; e < PACKED * SIDES; ++e) {
                    const int s = e % SIDES, j = first + (DOWN ? e / SIDES : PACKED - 1 - e / SIDES);
                    if (DOWN ? j >= known : j < WIDTH - known || j >= WIDTH) continue;
                    x[s][i] = multiply_add(-packet[j - first], x[s][j], x[s][i]);
                }
            }
            if (step >= STAGE) continue;
            const auto divisor = diagonal[shift + i];
#pragma unroll
            for (int s = 0; s < SIDES; ++s) x[s][i] = divisor(x[s][i]);
        }
#pragma unroll
        for (int s = 0; s < SIDES; ++s) rotate<DOWN ? STAGE : WIDTH - STAGE>(x[s]);
    }
}
