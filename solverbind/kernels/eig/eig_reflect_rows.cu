// Multiplies rows by the reduction's reflectors: those of H that it left, and those of Z, which
// starts as the identity. WIDTH lanes hold ROWS rows in registers, QUADS quads of each a lane.

#include "core/runs.cuh"
#include "eig/reflectors.cuh"

constexpr int STRIDE = WIDTH * QUAD, WARP_ROWS = WARP / WIDTH * ROWS;
constexpr int SEGMENT = (QUADS + 3) / 4;  // the quads that each later loop leaves out
static_assert(BAND % WARP_ROWS == 0);

template <int FIRST> DEVICE void reflect_from(T (&x)[ROWS][QUADS][QUAD], Columns h, int n, int k) {
    const int offset = threadIdx.x % WIDTH * QUAD;
#pragma unroll 1
    for (; k < min((FIRST + SEGMENT) * STRIDE - 1, n - 2); ++k) {
        T v[QUADS][QUAD] = {};
#pragma unroll
        for (int q = FIRST; q < QUADS; ++q) {
            const int i = q * STRIDE + offset;
            if (i + QUAD > k + 1 && i < n) load_run(v[q], stored_vector(h, k, i));
        }
        const T tau = stored_tau(h, k);
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            T sums[2] = {};
#pragma unroll
            for (int e = FIRST * QUAD; e < QUADS * QUAD; ++e) {
                sums[e % 2] = multiply_add(x[r][e / QUAD][e % QUAD], v[e / QUAD][e % QUAD], sums[e % 2]);
            }
            const T factor = -tau * group_sum<WIDTH>(sums[0] + sums[1]);
#pragma unroll
            for (int e = FIRST * QUAD; e < QUADS * QUAD; ++e) {
                T& entry = x[r][e / QUAD][e % QUAD];
                entry = multiply_add(factor, conjugate(v[e / QUAD][e % QUAD]), entry);
            }
        }
    }
    if constexpr (FIRST + SEGMENT < QUADS) reflect_from<FIRST + SEGMENT>(x, h, n, k);
}

extern "C" __global__ void __launch_bounds__(THREADS)
eig_reflect_rows(long long batch, Stack<T> work, Stack<T> z, int n) {
    const int warps = (n + WARP_ROWS - 1) / WARP_ROWS, tasks = z ? 2 * warps : warps;
    const long long warp = ((long long)blockIdx.x * THREADS + threadIdx.x) / WARP;
    const long long member = warp / tasks;
    if (member >= batch) return;
    const bool of_z = warp % tasks >= warps;
    const int top = warp % warps * WARP_ROWS + threadIdx.x % WARP / WIDTH * ROWS;
    const Columns h = columns_of(work[member]), target = of_z ? columns_of(z[member]) : h;
    const int first_column = of_z ? 0 : (top | (BAND - 1)) + 1;

    T x[ROWS][QUADS][QUAD];
    const auto for_entries = [&](auto visit) {
#pragma unroll
        for (int e = 0; e < QUADS * QUAD * ROWS; ++e) {
            const int r = e % ROWS, c = e / ROWS % QUAD, q = e / ROWS / QUAD;
            const int i = top + r, j = q * STRIDE + threadIdx.x % WIDTH * QUAD + c;
            visit(x[r][q][c], i, j, i < n && j >= first_column && j < ceil_to_quad(n));
        }
    };
    for_entries([&](T& entry, int i, int j, bool there) {
        entry = there && !of_z ? h(i, j) : T(of_z && i == j);
    });
    reflect_from<0>(x, h, n, max(first_column - 1, 0));
    for_entries([&](T& entry, int i, int j, bool there) {
        if (there) target(i, j) = entry;
    });
}
