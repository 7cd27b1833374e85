// One-sided Jacobi SVD of an m x n matrix with m >= n, wholly in registers.
//
// A thread holds ROWS rows of COLUMNS neighbouring columns, and VECTOR_ROWS rows of the same
// columns of V. A run of lanes spans the columns, and the block's WARPS warps span the rows. With
// ALONE a thread has all the columns. Small matrices share a warp. With VECTOR_ROWS = 0 there is
// no `vh`, and `u` may be absent too.

#include "svd/columns.cuh"

struct Decomposition : Columns {
    Team team;
    long long member;
    bool present;  // or these lanes are left over, and only keep the others company
    int m, n;
    int exponent;  // by which the matrix was scaled
    int status = OK;
    bool reversed = false, refilled = false;

    DEVICE Decomposition(long long batch, int m, int n, int lanes) : team(lanes, lanes), m(m), n(n) {
        const int members = WARP / lanes, local = team.first / lanes;
        member = (long long)blockIdx.x * members + local;
        present = local < members && member < batch;
    }

    // Where a held column began. From n on it is padding, which stays zero.
    DEVICE int origin(int j, int lane) const {
        const int place = lane * COLUMNS + j;
        return reversed ? team.lanes * COLUMNS - 1 - place : place;
    }

    DEVICE void load(Matrix<const T> a) {
        constexpr int NON_FINITE_EXPONENT = Precision<Real>::max_exponent + 1;
        Real largest = 0, poison = 0;
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            const int column = origin(j, team.lane), top = team.slice * ROWS;
            const int rows = present && column < n ? m - top : 0;
            const T* source = a.data + top * a.row_stride + column * a.column_stride;
#pragma unroll
            for (int i = 0; i < ROWS; ++i, source += a.row_stride) {
                const T x = entries[j][i] = i < rows ? *source : T(0);
                largest = fmax(largest, peak(x));
                poison += abs1(x * Real(0));
            }
#pragma unroll
            for (int i = 0; i < VECTOR_ROWS; ++i) {
                entries[j][ROWS + i] = Real(team.slice * VECTOR_ROWS + i == column);
            }
        }
        int found[] = {poison == 0 ? scaling_exponent(largest) : NON_FINITE_EXPONENT};
        team.across_slices(found, [](int x, int y) { return max(x, y); });
        exponent = team.max_across_lanes(found[0]);
        if (exponent == NON_FINITE_EXPONENT) status = NON_FINITE, exponent = 0;

        const Real scale = power_of_two<Real>(-exponent);
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
#pragma unroll
            for (int i = 0; i < ROWS; ++i) entries[j][i] = entries[j][i] * scale * PEAK;
        }
    }

    DEVICE void orthogonalize(bool complete) {
        bool working = present && status == OK;
        for (int count = 0; count < MOST_SWEEPS && warp_ballot(working); ++count) {
            measure(team);
            int keys[COLUMNS];
#pragma unroll
            for (int j = 0; j < COLUMNS; ++j) {
                const int column = origin(j, team.lane);
                keys[j] = working && complete && column < n ? column : -1;
            }
            refilled |= refill(team, keys, m, count);
            const Care care(count, m);
            Progress progress;
            sweep(team, working, care, progress);
            reversed = !reversed;
            progress.cosine = team.max_across_lanes(progress.cosine);
            progress.sine = team.max_across_lanes(progress.sine);
            working &= !progress.settled(care);
        }
        if (working) status = UNCONVERGED;
        refilled = team.max_across_lanes(int(refilled));
        measure(team, 0);
    }

    // How many columns come before each of this thread's: the longer, then the earlier.
    DEVICE void rank(int (&ranks)[COLUMNS]) const {
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) ranks[j] = 0;
        for (int lane = 0; lane < team.lanes; ++lane) {
#pragma unroll
            for (int k = 0; k < COLUMNS; ++k) {
                const Real other = team.read(squares[k], (team.first + lane) % WARP);
#pragma unroll
                for (int j = 0; j < COLUMNS; ++j) {
                    const bool earlier = origin(k, lane) < origin(j, team.lane);
                    ranks[j] += earlier ? other >= squares[j] : other > squares[j];
                }
            }
        }
    }

    DEVICE void store(Stack<T> u, Stack<Real> s, Stack<T> vh) const {
        int ranks[COLUMNS];
        rank(ranks);
        const Real spoiler = status == OK ? 1 : not_a_number<Real>();
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            const int column = origin(j, team.lane), place = status == OK ? ranks[j] : column;
            if (!present || column >= n) continue;
            const Real norm = sqrt(squares[j]) * spoiler;
            const Real value = refilled && norm < REFILL * m ? 0 : norm / PEAK;
            if (team.slice == 0) s[member](place) = value * power_of_two<Real>(exponent);
            if (!u) continue;

            const Real scale = 1 / norm;
            const int top = team.slice * ROWS;
            T* target = u.data + member * u.batch_stride + place * u.column_stride;
            target += top * u.row_stride;
#pragma unroll
            for (int i = 0; i < ROWS; ++i, target += u.row_stride) {
                if (i < m - top) *target = entries[j][i] * scale;
            }
            const int left = team.slice * VECTOR_ROWS;
            target = vh.data + member * vh.batch_stride + place * vh.row_stride;
            target += left * vh.column_stride;
#pragma unroll
            for (int i = 0; i < VECTOR_ROWS; ++i, target += vh.column_stride) {
                if (i < n - left) *target = conjugate(entries[j][ROWS + i]) * spoiler;
            }
        }
    }
};

extern "C" __global__ void __launch_bounds__(WARPS * WARP, RESIDENT_BLOCKS)
jacobi(long long batch, Stack<const T> a, int m, int n, int lanes, Stack<T> u, Stack<Real> s,
       Stack<T> vh, Report report) {
    Decomposition svd(batch, m, n, ALONE ? 1 : lanes);
    svd.load(a[svd.member]);
    svd.orthogonalize(bool(u));
    svd.store(u, s, vh);
    if (svd.present && !svd.team.slice && !svd.team.lane) report.set(svd.member, svd.status);
}
