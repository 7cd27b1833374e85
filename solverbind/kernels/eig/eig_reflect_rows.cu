// Multiplies rows by the reflectors of the Hessenberg reduction: the rows of H that it skipped
// (ormhr), and those of Z, which starts as the identity (orghr). WIDTH lanes hold ROWS rows in
// registers, and each lane has QUADS groups of four entries of each row.

#include "core/runs.cuh"
#include "eig/hessenberg_storage.cuh"

constexpr int HELD = QUADS * QUAD, WARP_ROWS = WARP / WIDTH * ROWS;
constexpr int SEGMENT = (QUADS + 3) / 4 * QUAD;  // Each later loop skips this many more entries.
static_assert(BAND % WARP_ROWS == 0);

DEVICE int column_of(int entry) {
    return (entry / QUAD * WIDTH + threadIdx.x % WIDTH) * QUAD + entry % QUAD;
}

template <int FIRST> DEVICE void reflect_from(T (&x)[ROWS][HELD], ColumnMajor h, int n, int k) {
#pragma unroll 1
    for (; k < min((FIRST + SEGMENT) * WIDTH - 1, n - 2); ++k) {
        T v[QUADS][QUAD] = {};
#pragma unroll
        for (int e = FIRST; e < HELD; e += QUAD) {
            const int j = column_of(e);
            if (j + QUAD > k + 1 && j < n) load_run(v[e / QUAD], stored_vector(h, k, j));
        }
        const T tau = stored_tau(h, k);
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            T sums[2] = {};
#pragma unroll
            for (int e = FIRST; e < HELD; ++e) {
                sums[e % 2] = multiply_add(x[r][e], v[e / QUAD][e % QUAD], sums[e % 2]);
            }
            const T factor = -tau * group_sum<WIDTH>(sums[0] + sums[1]);
#pragma unroll
            for (int e = FIRST; e < HELD; ++e) {
                x[r][e] = multiply_add(factor, conjugate(v[e / QUAD][e % QUAD]), x[r][e]);
            }
        }
    }
    if constexpr (FIRST + SEGMENT < HELD) reflect_from<FIRST + SEGMENT>(x, h, n, k);
}

extern "C" __global__ void __launch_bounds__(THREADS)
eig_reflect_rows(long long batch, Stack<T> work, Stack<T> z, int n) {
    const int warps = (n + WARP_ROWS - 1) / WARP_ROWS, tasks = z ? 2 * warps : warps;
    const long long warp = ((long long)blockIdx.x * THREADS + threadIdx.x) / WARP;
    const long long member = warp / tasks;
    if (member >= batch) return;
    const bool of_z = warp % tasks >= warps;
    const int top = warp % warps * WARP_ROWS + threadIdx.x % WARP / WIDTH * ROWS;
    const ColumnMajor h = column_major(work[member]), target = of_z ? column_major(z[member]) : h;
    const int first_column = of_z ? 0 : (top | (BAND - 1)) + 1;

    const auto changes = [&](int i, int j) {
        return i < n && j >= first_column && j < ceil_to_quad(n);
    };
    T x[ROWS][HELD];
#pragma unroll
    for (int e = 0; e < HELD * ROWS; ++e) {
        const int i = top + e % ROWS, j = column_of(e / ROWS);
        x[e % ROWS][e / ROWS] = !of_z && changes(i, j) ? h(i, j) : T(of_z && i == j);
    }
    reflect_from<0>(x, h, n, max(first_column - 1, 0));
#pragma unroll
    for (int e = 0; e < HELD * ROWS; ++e) {
        const int i = top + e % ROWS, j = column_of(e / ROWS);
        if (changes(i, j)) target(i, j) = x[e % ROWS][e / ROWS];
    }
}
