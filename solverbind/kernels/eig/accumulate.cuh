// Multiplies Z by the steps in a log, GROUP sweeps at a time. A thread a row, of any size.
// DURATION is the kernel's own, or that of window.cuh.

#include "eig/pipeline.cuh"

// Sweeps go together unless that would pad short ones out to the length of a long one.
DEVICE bool alike(Sweep a, Sweep b) { return abs(a.lo - b.lo) + abs(a.hi - b.hi) < 2 * DURATION; }

// A team of SIZE shares DURATION * GROUP `steps`. A thread takes one row, or every STRIDE-th.
template <int SIZE, int STRIDE = 0>
DEVICE void accumulate(Columns z, int n, int first_row, const LoggedStep* logged,
                       const Sweep* sweeps, int total, Step* steps) {
    const int rank = threadIdx.x % SIZE, g = rank % GROUP, lead = LAG * (GROUP - 1 - g);
    for (int first = 0, count; first < total; first += count) {
        const Sweep own = sweeps[min(first + g, total - 1)];
        const bool fits = first + g < total && alike(own, sweeps[first]);
        count = __ffs(~group_ballot<GROUP>(fits)) - 1;
        const bool taken = g < count;
        const int begin = -group_max<GROUP>(taken ? lead - own.lo : -n);
        const int end = group_max<GROUP>(taken ? own.hi - lead : begin);

        for (int start = floor_to_quad(begin); start < end; start += DURATION) {
            const int duration = min(DURATION, ceil_to_quad(end - start));
#pragma unroll
            for (int slot = 0; slot < DURATION * GROUP; slot += SIZE) {
                const int time = (slot + rank) / GROUP, k = start + lead + time;
                const bool there = taken && k >= own.lo && k < own.hi;
                const auto [v1, v2] = logged[own.offset + (there ? k - own.lo : 0)];
                steps[slot + rank] = there ? Step::along(v1, v2) : Step::identity();
            }
            Team<SIZE>::sync();
#pragma unroll 1
            for (int row = first_row; row < n; row += STRIDE) {
                apply_steps<false, GROUP>(z, row, n, start, duration, steps);
                if (!STRIDE) break;
            }
            Team<SIZE>::sync();
        }
    }
}
