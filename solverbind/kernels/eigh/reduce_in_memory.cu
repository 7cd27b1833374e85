// The first `steps` columns of a Householder tridiagonalization (sytd2, the unblocked sytrd) of any
// order, in global memory. Warps take the tiles of tiled_triangle.cuh cyclically.
//
// Pass -2 finds the largest entry of `a`, and pass -1 fills `work` with a scaled copy. Pass k
// applies the update of column k - 1 and multiplies by the reflector of column k, so a column costs
// one pass over the triangle. A launch makes passes [begin, end). Where a member has several blocks
// (`parts`), each works out the vectors for itself. They are one cluster, or else each pass is a
// launch.

#include "core/cluster.cuh"
#include "core/team.cuh"
#include "eigh/tiled_triangle.cuh"

constexpr int WARPS = THREADS / WARP;

template <class Visit> DEVICE void for_each_row(int first, int length, Visit visit) {
#pragma unroll 1
    for (int i = first / TILE * TILE + threadIdx.x; i < length; i += THREADS) visit(i);
}

DEVICE InputScale find_scale(Matrix<const T> a, int n, const TiledTriangle& triangle) {
    InputScale scaling;
    triangle.read(a, n, [&](T(&x)[LANE_ROWS], T*) {
        for (const T& entry : x) scaling.include(entry);
    });
    return {team_max<THREADS>(scaling.bits, shared_memory<int>())};
}

DEVICE void copy_scaled(Matrix<const T> a, int n, InputScale scaling,
                        const TiledTriangle& triangle) {
    triangle.read(a, n, [&](T(&x)[LANE_ROWS], T* target) {
        for (T& entry : x) entry = scaling.scaled(entry);
        triangle.store_rows(x, target);
    });
}

// Passes write the two rows of `pass_state` alternately. Each leaves its reflector, unrounded and
// with tau as entry k, and then the partial sums of its product. `spill` holds a block's three
// vectors if they do not fit in shared memory.
extern "C" __global__ void CLUSTER_OF(BLOCKS) __launch_bounds__(THREADS, 1)
reduce_in_memory(Stack<const T> a, Stack<T> work, Stack<T> pass_state, Stack<T> spill,
                 Stack<Real> bands, Stack<Stored> reflectors, Stack<Stored> taus,
                 Stack<int> exponents, Stack<int> largest, InfoArray info, int n, int steps,
                 int parts, int begin, int end) {
    bands.row_stride = reflectors.row_stride = taus.row_stride = 1;
    const long long member = blockIdx.x / parts;
    const int part = blockIdx.x % parts, length = work.column_stride;
    const int warp = threadIdx.x / WARP * parts + part;
    const TiledTriangle triangle = {work[member].data, length, warp, WARPS * parts};
    Real* const partials = shared_memory<Real>();
    T* const v = SPILLED ? spill[blockIdx.x].data : shared_memory<T>() + WARP;
    T *const w = v + length, *const next = w + length;

    if (begin == -2) {
        const int bits = find_scale(a[member], n, triangle).bits;
        if (threadIdx.x == 0) largest[member](part) = bits;
        __syncthreads();
    }
    if (begin < 0 && end >= 0) {
        InputScale scaling;
        for (int p = 0; p < parts; ++p) scaling.bits = max(scaling.bits, largest[member](p));
        copy_scaled(a[member], n, scaling, triangle);
        if (part == 0 && threadIdx.x == 0) scaling.record(member, exponents, info);
    }
    for (int k = max(begin, 0); k < end; ++k) {
        if (BLOCKS > 1) sync_cluster();
        else __syncthreads();
        const T* const last = &pass_state[member]((k + 1) % 2);
        T* const own = &pass_state[member](k % 2);
        const T tau = k ? last[k - 1] : T(0);
        // The product with the last reflector, and column k as it was before that reflector.
        Real dot = 0;
        for_each_row(k, length, [&](int i) {
            const bool pending = k > 0 && i >= k && i < n;
            const T entry = k < steps ? triangle.column(k)[i] : T(0);
            const T reflector = pending ? last[i] : T(0);
            const T y = pending ? triangle.gather(k, last + length, i) : T(0);
            dot += real_part(conjugate(reflector) * y);
            v[i] = reflector, w[i] = y, next[i] = entry;
        });
        dot = team_sum<THREADS>(dot, partials);
        const T v_head = v[k], w_head = w_entry(tau, v_head, w[k], dot);
        __syncthreads();

        Real squares = 0;
        for_each_row(k, length, [&](int i) {
            w[i] = w_entry(tau, v[i], w[i], dot);
            next[i] = rank2_update(next[i], v[i], w[i], v_head, w_head);
            if (i > k + 1) squares += abs2(next[i]);
        });
        squares = team_sum<THREADS>(squares, partials);
        if (k < steps) {
            const Reflector reflector(next[k + 1], squares);
            if (part == 0 && threadIdx.x == 0) {
                Tridiagonalization{bands, reflectors, taus}
                    .record(member, k, real_part(next[k]), reflector);
                own[k] = reflector.tau;
            }
            __syncthreads();
            for_each_row(k, length, [&](int i) {
                next[i] = reflector_entry(reflector, k, i, next[i]);
                if (part || i <= k || i >= n) return;
                own[i] = next[i], reflectors[member](i, k) = converted<Stored>(next[i]);
            });
            __syncthreads();
        }
        triangle.update_and_multiply(min(k + 1, steps), v, w, next, own + length);
    }
}
