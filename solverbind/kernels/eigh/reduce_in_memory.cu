// The first `steps` columns of a Householder tridiagonalization, a block a matrix of any order, on
// a scaled copy of the lower triangle in global memory.
//
// A step passes over the triangle once: it applies the update of the step before, and multiplies by
// its own reflector. Lanes run down a strip of RUN * 32 rows, and warps share out the columns.

#include "core/team.cuh"
#include "eigh/reduction.cuh"

constexpr int WARPS = THREADS / WARP, STRIP = RUN * WARP;

struct Pass {
    T* matrix;  // column-major and compact
    int n;
    T *v, *w;      // the pending update
    T *next, *y;   // the new reflector, and A times it
    T* partial_sums;

    DEVICE T* column(int j) const { return matrix + (long long)j * n; }

    DEVICE void strip(int top, int first) const {
        const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
        T v_row[RUN], w_row[RUN], next_row[RUN], sums[RUN];
#pragma unroll
        for (int r = 0; r < RUN; ++r) {
            const int i = max(top + r * WARP + lane, 0);
            v_row[r] = v[i], w_row[r] = w[i], next_row[r] = next[i], sums[r] = 0;
        }
        for (int left = first + warp * BUNDLE; left < top + STRIP; left += WARPS * BUNDLE) {
            T x[BUNDLE][RUN];
#pragma unroll
            for (int c = 0; c < BUNDLE; ++c) {
#pragma unroll
                for (int r = 0; r < RUN; ++r) {
                    const int i = top + r * WARP + lane;
                    x[c][r] = i >= left + c ? column(left + c)[i] : T(0);
                }
            }
#pragma unroll
            for (int c = 0; c < BUNDLE; ++c) {
                const int j = min(left + c, n - 1);
                const T v_column = v[j], w_column = w[j], next_column = next[j];
                T mirrored = 0;
#pragma unroll
                for (int r = 0; r < RUN; ++r) {
                    const int i = top + r * WARP + lane;
                    if (i < left + c) continue;
                    T entry = reflected(x[c][r], v_row[r], w_row[r], v_column, w_column);
                    if (i == j) entry = real_part(entry);
                    column(j)[i] = entry;
                    mirrored = multiply_add(conjugate(entry), next_row[r], mirrored);
                    if (i > j) sums[r] = multiply_add(entry, next_column, sums[r]);
                }
                mirrored = group_sum<WARP>(mirrored);
                if (lane == c && left + c < top + STRIP) y[j] += mirrored;
            }
        }
#pragma unroll
        for (int r = 0; r < RUN; ++r) partial_sums[warp * STRIP + r * WARP + lane] = sums[r];
        __syncthreads();
        if (threadIdx.x < STRIP && top + int(threadIdx.x) >= first) {
            T sum = 0;
#pragma unroll
            for (int other = 0; other < WARPS; ++other) {
                sum += partial_sums[other * STRIP + threadIdx.x];
            }
            y[top + int(threadIdx.x)] += sum;
        }
        __syncthreads();
    }

    // From row and column `first` on. The ragged strip is the top one, which is the shortest.
    DEVICE void run(int first) const {
        for (int top = n - STRIP; top + STRIP > first; top -= STRIP) strip(top, first);
    }
};

template <class Visit> DEVICE void for_each_in_triangle(int n, Visit visit) {
    for (int j = threadIdx.x / WARP; j < n; j += WARPS) {
#pragma unroll 4
        for (int i = j + threadIdx.x % WARP; i < n; i += WARP) visit(i, j);
    }
}

// `spill` holds the four vectors where shared memory cannot.
extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS)
reduce_in_memory(Stack<const T> a, int n, int steps, Stack<Real> bands, Stack<T> reflectors,
                 Stack<T> taus, Stack<int> exponents, Stack<T> spill, Report report) {
    const long long member = blockIdx.x;
    T* const shared = shared_memory<T>();
    Real* const partials = reinterpret_cast<Real*>(shared);
    T* const vectors = SPILLED ? spill[member].data : shared + WARPS * STRIP;
    const Pass pass = {reflectors[member].data, n, vectors, vectors + n, vectors + 2 * n,
                       vectors + 3 * n, shared};
    const Reduction out = {bands, reflectors, taus};

    Extent extent;
    for_each_in_triangle(n, [&](int i, int j) {
        extent.include(pass.column(j)[i] = hermitian_entry(a[member], i, j));
    });
    extent.bits = team_max<THREADS>(extent.bits, reinterpret_cast<int*>(shared));
    for_each_in_triangle(n, [&](int i, int j) {
        pass.column(j)[i] = extent.scaled(pass.column(j)[i]);
    });
    if (threadIdx.x == 0) {
        exponents[member](0) = extent.exponent();
        report.set(member, extent.finite() ? OK : NON_FINITE);
    }
    for (int i = threadIdx.x; i < 4 * n; i += THREADS) vectors[i] = 0;
    __syncthreads();

    for (int k = 0; k < steps; ++k) {
        T* const column = pass.column(k);
        Real squares = 0;
        for (int i = k + threadIdx.x; i < n; i += THREADS) {
            pass.y[i] = reflected(column[i], pass.v[i], pass.w[i], pass.v[k], pass.w[k]);
            if (i > k + 1) squares += abs2(pass.y[i]);
        }
        squares = team_sum<THREADS>(squares, partials);
        const Reflector reflector(pass.y[k + 1], squares);
        if (threadIdx.x == 0) out.record(member, k, real_part(pass.y[k]), reflector);
        __syncthreads();
        for (int i = k + 1 + threadIdx.x; i < n; i += THREADS) {
            column[i] = pass.next[i] = reflector_entry(reflector, k, i, pass.y[i]);
            pass.y[i] = 0;
        }
        __syncthreads();

        pass.run(k + 1);
        Real dot = 0;
        for (int i = k + 1 + threadIdx.x; i < n; i += THREADS) {
            dot += real_part(conjugate(pass.next[i]) * pass.y[i]);
        }
        dot = team_sum<THREADS>(dot, partials);
        for (int i = k + 1 + threadIdx.x; i < n; i += THREADS) {
            pass.v[i] = pass.next[i];
            pass.w[i] = companion_entry(reflector, pass.next[i], pass.y[i], dot);
        }
        __syncthreads();
    }
    pass.run(steps);
}
