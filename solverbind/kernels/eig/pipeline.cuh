// Applies the reflectors of GROUP sweeps to one row or column, which slides through registers.

#include "core/runs.cuh"
#include "eig/state.cuh"

constexpr int LAG = 3;  // rows from each bulge to the next
constexpr int HELD = LAG * GROUP;

// At time t < window_steps, sweep g applies steps[t * PITCH + g] at index
// start + LAG * (GROUP - 1 - g) + t. `line` is a column if LEFT, and else a row. `start` and
// `window_steps` are multiples of QUAD.
template <bool LEFT, int PITCH>
DEVICE void apply_steps(ColumnMajor h, int line, int n, int start, int window_steps,
                        const Reflector3* steps) {
    const auto load = [&](T (&quad)[QUAD], int at) {
        const bool inside = at >= 0 && at < n;
#pragma unroll
        for (int i = 0; i < QUAD; ++i) quad[i] = !LEFT && inside ? h(line, at + i) : T(0);
        if (LEFT && inside) load_run(quad, &h(at, line));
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
    for (int time = 0; time < window_steps; time += QUAD) {
#pragma unroll
        for (int i = 0; i < QUAD; ++i) x[HELD + i] = next[i];
        if (time + QUAD < window_steps) load(next, start + time + HELD + QUAD);
#pragma unroll
        for (int t = 0; t < QUAD; ++t) {
#pragma unroll
            for (int g = 0; g < GROUP; ++g) {
                const int at = LAG * (GROUP - 1 - g) + t;
                const Reflector3 step = steps[(time + t) * PITCH + g];
                step.apply_once(LEFT, x[at], x[at + 1], x[at + 2]);
            }
        }
        store(x, start + time);
#pragma unroll
        for (int i = 0; i < HELD; ++i) x[i] = x[i + QUAD];
    }
#pragma unroll
    for (int at = 0; at < HELD; at += QUAD) store(x + at, start + window_steps + at);
}
