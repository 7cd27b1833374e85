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

// SIDES right-hand sides for each thread. The triangle and its diagonal are in shared memory.
template <Direction DIRECTION, int SIDES, class Diagonal>
DEVICE void substitute_in_thread(const T* tile, const Diagonal& diagonal, T (&x)[SIDES][WIDTH]) {
#pragma unroll
    for (int step = 0; step < WIDTH; ++step) {
        const int i = DIRECTION == FORWARD ? step : WIDTH - 1 - step;
        Row row;
        load_run(row, tile + i * PITCH);
#pragma unroll
        for (int earlier = 0; earlier < WIDTH; ++earlier) {
            const int j = DIRECTION == FORWARD ? earlier : WIDTH - 1 - earlier;
#pragma unroll
            for (int s = 0; s < SIDES; ++s) {
                if (earlier < step) x[s][i] = multiply_add(-row[j], x[s][j], x[s][i]);
            }
        }
        const auto divisor = diagonal[i];
#pragma unroll
        for (int s = 0; s < SIDES; ++s) x[s][i] = divisor(x[s][i]);
    }
}
