// Multiplies Z by the steps in the log, GROUP sweeps at a time. A thread a row, of any size.

#include "eig/pipeline.cuh"

// Sweeps go together unless that would pad short ones out to the length of a long one.
DEVICE bool alike(Sweep a, Sweep b) { return abs(a.lo - b.lo) + abs(a.hi - b.hi) < 2 * DURATION; }

extern "C" __global__ void __launch_bounds__(THREADS)
eig_accumulate(Stack<T> z, int n, Stack<const State> states, Stack<const LoggedStep> log,
               Stack<const Sweep> all_sweeps) {
    const int blocks = (n + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int row = blockIdx.x % blocks * THREADS + threadIdx.x, total = states[member](0).sweeps;
    const Sweep* const sweeps = all_sweeps[member].data;
    const LoggedStep* const logged = log[member].data;
    Step* const steps = shared_memory<Step>();

    for (int first = 0, count; first < total; first += count) {
        const int g = threadIdx.x % GROUP, lead = LAG * (GROUP - 1 - g);
        const Sweep own = sweeps[min(first + g, total - 1)];
        const bool fits = first + g < total && alike(own, sweeps[first]);
        count = __ffs(~group_ballot<GROUP>(fits)) - 1;
        const bool taken = g < count;
        const int begin = -group_max<GROUP>(taken ? lead - own.lo : -n);
        const int end = group_max<GROUP>(taken ? own.hi - lead : begin);

        for (int start = floor_to_quad(begin); start < end; start += DURATION) {
            const int duration = min(DURATION, ceil_to_quad(end - start));
#pragma unroll
            for (int slot = 0; slot < DURATION * GROUP; slot += THREADS) {
                const int time = (slot + threadIdx.x) / GROUP, k = start + lead + time;
                const bool there = taken && k >= own.lo && k < own.hi;
                const auto [v1, v2] = logged[own.offset + (there ? k - own.lo : 0)];
                steps[slot + threadIdx.x] = there ? Step::along(v1, v2) : Step::identity();
            }
            __syncthreads();
            if (row < n) {
                apply_steps<false, GROUP>(columns_of(z[member]), row, n, start, duration, steps);
            }
            __syncthreads();
        }
    }
}
