// Multiplies Z by the stored reflectors, GROUP sweeps at a time. One thread takes a row, for any
// size. WINDOW_STEPS is the kernel's own constant, or that of window.cuh.

#include "eig/pipeline.cuh"

// Whether two sweeps may be grouped, which must not pad a short one to the length of a long one.
DEVICE bool alike(StoredSweep a, StoredSweep b) {
    return abs(a.lo - b.lo) + abs(a.hi - b.hi) < 2 * WINDOW_STEPS;
}

// A team of SIZE threads shares the buffer `steps`, of WINDOW_STEPS * GROUP reflectors. A thread
// takes one row, or every STRIDE-th.
template <int SIZE, int STRIDE = 0>
DEVICE void accumulate(ColumnMajor z, int n, int first_row, const StoredReflector* stored,
                       const StoredSweep* sweeps, int total, Reflector3* steps) {
    const int rank = threadIdx.x % SIZE, g = rank % GROUP, lead = LAG * (GROUP - 1 - g);
    for (int first = 0, count; first < total; first += count) {
        const StoredSweep own = sweeps[min(first + g, total - 1)];
        const bool fits = first + g < total && alike(own, sweeps[first]);
        count = __ffs(~group_ballot<GROUP>(fits)) - 1;
        const bool taken = g < count;
        const int begin = -group_max<GROUP>(taken ? lead - own.lo : -n);
        const int end = group_max<GROUP>(taken ? own.hi - lead : begin);

        for (int start = floor_to_quad(begin); start < end; start += WINDOW_STEPS) {
            const int window_steps = min(WINDOW_STEPS, ceil_to_quad(end - start));
#pragma unroll
            for (int slot = 0; slot < WINDOW_STEPS * GROUP; slot += SIZE) {
                const int time = (slot + rank) / GROUP, k = start + lead + time;
                const bool inside = taken && k >= own.lo && k < own.hi;
                const auto [v1, v2] = stored[own.offset + (inside ? k - own.lo : 0)];
                steps[slot + rank] =
                    inside ? Reflector3::from_vector(v1, v2) : Reflector3::identity();
            }
            Team<SIZE>::sync();
#pragma unroll 1
            for (int row = first_row; row < n; row += STRIDE) {
                apply_steps<false, GROUP>(z, row, n, start, window_steps, steps);
                if (!STRIDE) break;
            }
            Team<SIZE>::sync();
        }
    }
}
