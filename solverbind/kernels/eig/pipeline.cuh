// Applies the steps of GROUP sweeps to one line of a matrix, which slides through registers.

#include "core/runs.cuh"
#include "eig/state.cuh"

constexpr int LAG = 3;  // of each bulge behind the one before
constexpr int HELD = LAG * GROUP;

// At time t < duration, sweep g takes steps[t * PITCH + g] at start + LAG * (GROUP - 1 - g) + t.
// The line is a column if LEFT, and else a row. `start` and `duration` are multiples of QUAD.
template <bool LEFT, int PITCH>
DEVICE void apply_steps(Columns h, int line, int n, int start, int duration, const Step* steps) {
    const auto load = [&](T (&quad)[QUAD], int at) {
        const bool there = at >= 0 && at < n;
#pragma unroll
        for (int i = 0; i < QUAD; ++i) quad[i] = !LEFT && there ? h(line, at + i) : T(0);
        if (LEFT && there) load_run(quad, &h(at, line));
    };
    const auto store = [&](const T* from, int at) {
        if (at < 0 || at >= n) return;
        const T quad[QUAD] = {from[0], from[1], from[2], from[3]};
        if (LEFT) return store_run(quad, &h(at, line));
#pragma unroll
        for (int i = 0; i < QUAD; ++i) h(line, at + i) = quad[i];
    };

    T x[HELD + QUAD], next[QUAD];
#pragma unroll
    for (int at = 0; at < HELD; at += QUAD) {
        load(next, start + at);
#pragma unroll
        for (int i = 0; i < QUAD; ++i) x[at + i] = next[i];
    }
    load(next, start + HELD);
#pragma unroll 1
    for (int time = 0; time < duration; time += QUAD) {
#pragma unroll
        for (int i = 0; i < QUAD; ++i) x[HELD + i] = next[i];
        if (time + QUAD < duration) load(next, start + time + HELD + QUAD);
#pragma unroll
        for (int t = 0; t < QUAD; ++t) {
#pragma unroll
            for (int g = 0; g < GROUP; ++g) {
                const int at = LAG * (GROUP - 1 - g) + t;
                const Step step = steps[(time + t) * PITCH + g];
                step.apply_once(LEFT, x[at], x[at + 1], x[at + 2]);
            }
        }
        store(x, start + time);
#pragma unroll
        for (int i = 0; i < HELD; ++i) x[i] = x[i + QUAD];
    }
#pragma unroll
    for (int at = 0; at < HELD; at += QUAD) store(x + at, start + duration + at);
}
