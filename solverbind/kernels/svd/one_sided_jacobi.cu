// LAPACK's gesvj: the one-sided Jacobi SVD (Hestenes, 1958) of an m x n matrix with m >= n, wholly
// in registers.
//
// A thread holds ROWS rows of COLUMNS neighbouring columns, and VECTOR_ROWS rows of the same
// columns of V. A ring of lanes spans the columns, and the block's WARPS warps span the rows. With
// ONE_LANE a thread has all the columns. Small matrices share a warp. With VECTOR_ROWS = 0 there is
// no `vh`, and `u` may be absent too.

#include "svd/columns.cuh"

struct JacobiSvd : JacobiColumns {
    Ring ring;
    long long member;
    bool present;  // false for surplus lanes, which only join the shuffles and barriers
    int m, n;
    int exponent;  // the matrix's scale exponent
    int status = OK;
    bool reversed = false, has_noise = false;

    DEVICE JacobiSvd(long long batch, int m, int n, int lanes) : ring(lanes), m(m), n(n) {
        const int members = WARP / lanes, local = ring.first / lanes;
        member = (long long)blockIdx.x * members + local;
        present = local < members && member < batch;
    }

    // Returns the input column that a lane's column j started as. Those from n on are zero padding.
    DEVICE int origin(int j, int lane) const {
        const int position = lane * COLUMNS + j;
        return reversed ? ring.lanes * COLUMNS - 1 - position : position;
    }

    DEVICE void load(Matrix<const T> a) {
        constexpr int NON_FINITE_EXPONENT = Precision<Real>::max_exponent + 1;
        Real largest = 0, nan_probe = 0;
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            const int column = origin(j, ring.lane), top = ring.slice * ROWS;
            const int rows = present && column < n ? m - top : 0;
            const T* source = a.data + top * a.row_stride + column * a.column_stride;
#pragma unroll
            for (int i = 0; i < ROWS; ++i, source += a.row_stride) {
                const T x = entries[j][i] = i < rows ? *source : T(0);
                largest = fmax(largest, max_abs_part(x));
                nan_probe += abs1(x * Real(0));
            }
#pragma unroll
            for (int i = 0; i < VECTOR_ROWS; ++i) {
                entries[j][ROWS + i] = Real(ring.slice * VECTOR_ROWS + i == column);
            }
        }
        int found[] = {nan_probe == 0 ? scaling_exponent(largest) : NON_FINITE_EXPONENT};
        ring.across_slices(found, [](int x, int y) { return max(x, y); });
        exponent = ring.max_across_lanes(found[0]);
        if (exponent == NON_FINITE_EXPONENT) status = NON_FINITE, exponent = 0;

        const Real scale = power_of_two<Real>(-exponent);
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
#pragma unroll
            for (int i = 0; i < ROWS; ++i) entries[j][i] = entries[j][i] * scale * SCALED_MAX;
        }
    }

    // Returns how many sweeps to add after convergence. An angle is good to 20 bits. In a graded
    // matrix the small entries of the vectors gain only that many in a sweep, so in double
    // precision they need more sweeps than the large ones.
    DEVICE int extra_sweeps() const {
        if constexpr (sizeof(Real) == 4) return 0;
        int least = exponent_of(SCALED_MAX * SCALED_MAX);
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            if (squares[j] > NOISE_SIZE * NOISE_SIZE * m) {
                least = min(least, exponent_of(squares[j]));
            }
        }
        const int spread =
            (exponent_of(SCALED_MAX * SCALED_MAX) + ring.max_across_lanes(-least)) / 2;
        return (spread > 12) + (spread > 32);
    }

    DEVICE void orthogonalize(int fast_sweeps, int max_sweeps) {
        bool active = present && status == OK;
        int extra_done = 0;
        for (int count = 0; count < max_sweeps && warp_ballot(active); ++count) {
            compute_norms(ring);
            int keys[COLUMNS];
#pragma unroll
            for (int j = 0; j < COLUMNS; ++j) {
                const int column = origin(j, ring.lane);
                keys[j] = active && column < n ? column : -1;
            }
            has_noise |= randomize_null(ring, keys, m, count);
            const SweepMode mode(count >= fast_sweeps, m);
            const bool converged = sweep(ring, active, mode).converged(mode);
            reversed = !reversed;
            const int wanted = extra_sweeps();
            active &= !converged || extra_done++ < wanted;
        }
        if (active) status = UNCONVERGED;
        has_noise = ring.max_across_lanes(int(has_noise));
        compute_norms(ring, 0);
    }

    // Finds the sorted position of each of this thread's columns: by falling norm, then by origin.
    DEVICE void rank(int (&ranks)[COLUMNS]) const {
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) ranks[j] = 0;
        for (int lane = 0; lane < ring.lanes; ++lane) {
#pragma unroll
            for (int k = 0; k < COLUMNS; ++k) {
                const Real other = ring.read(squares[k], (ring.first + lane) % WARP);
#pragma unroll
                for (int j = 0; j < COLUMNS; ++j) {
                    const bool earlier = origin(k, lane) < origin(j, ring.lane);
                    ranks[j] += earlier ? other >= squares[j] : other > squares[j];
                }
            }
        }
    }

    DEVICE void store(long long batch, Stack<T> u, Stack<Real> s, Stack<T> vh) {
        int positions[COLUMNS];
        rank(positions);
        const Real one_or_nan = status == OK ? 1 : not_a_number<Real>();
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            const int column = origin(j, ring.lane);
            if (status != OK) positions[j] = column;
            if (!present || column >= n) positions[j] = -1;
            const Real norm = sqrt(squares[j]) * one_or_nan, scale = 1 / norm;
            const Real value = has_noise && norm < NOISE_SIZE * m ? 0 : norm / SCALED_MAX;
            if (positions[j] >= 0 && ring.slice == 0) {
                s[member](positions[j]) = value * power_of_two<Real>(exponent);
            }
#pragma unroll
            for (int i = 0; i < HEIGHT; ++i) {
                T& x = entries[j][i];
                x = i < ROWS ? x * scale : conjugate(x) * one_or_nan;
            }
        }
        if (u) store_factor<0, ROWS>(batch, u, m, positions);
        const Stack<T> transpose{vh.data, vh.batch_stride, vh.column_stride, vh.row_stride};
        if constexpr (VECTOR_ROWS > 0) {
            store_factor<ROWS, VECTOR_ROWS>(batch, transpose, n, positions);
        }
    }

    // Stores U or V. With STAGED the block's members are contiguous, so they are assembled in
    // shared memory, and written with coalesced stores.
    template <int FROM, int COUNT>
    DEVICE void store_factor(long long batch, Stack<T> factor, int rows,
                             const int (&positions)[COLUMNS]) const {
        const int members = WARP / ring.lanes, top = ring.slice * COUNT, size = rows * n;
        const long long first = (long long)blockIdx.x * members;
        T* const output =
            STAGED ? shared_memory<T>() + int(member - first) * size : factor[member].data;
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            if (positions[j] < 0) continue;
            T* target = output + positions[j] * factor.column_stride + top * factor.row_stride;
#pragma unroll
            for (int i = 0; i < COUNT; ++i, target += factor.row_stride) {
                if (i < rows - top) *target = entries[j][FROM + i];
            }
        }
        if constexpr (STAGED) {
            const int length = int(min(batch - first, (long long)members)) * size;
            sync_warp();
            for (int k = threadIdx.x; k < length; k += WARP) {
                factor[first].data[k] = shared_memory<T>()[k];
            }
            sync_warp();
        }
    }
};

extern "C" __global__ void __launch_bounds__(WARPS * WARP, MIN_BLOCKS(RESIDENT_BLOCKS))
one_sided_jacobi(long long batch, Stack<const T> a, int m, int n, int lanes, Stack<T> u,
                 Stack<Real> s, Stack<T> vh, InfoArray info, int fast_sweeps, int max_sweeps) {
    JacobiSvd svd(batch, m, n, ONE_LANE ? 1 : lanes);
    svd.load(a[svd.member]);
    svd.orthogonalize(fast_sweeps, max_sweeps);
    svd.store(batch, u, s, vh);
    if (svd.present && !svd.ring.slice && !svd.ring.lane) info.set(svd.member, svd.status);
}
