// LAPACK's gesv for n up to 48. small.cuh says who holds which entry of the matrix. With BY_COLUMN
// a lane takes whole right-hand sides, and otherwise the group takes one at a time. With INVERT
// they are the identity. Substitution spreads a NaN over its own column.

#include "lu/inverse.cuh"
#include "lu/small.cuh"
#include "lu/substitution.cuh"

// Columns of 64 registers or more lower the occupancy too far to hide latency, and compile slowly.
constexpr bool IN_PLACE = INVERT && (WIDTH > WARP || sizeof(Row) >= 256);

// A row of the factors, which is read from shared memory, or first copied into registers.
template <bool IN_MEMORY> struct FactorRow {
    const T* entries;
    DEVICE void load(const T* row) { entries = row; }
    DEVICE T operator[](int j) const { return entries[j]; }
};
template <> struct FactorRow<false> {
    Row entries;
    DEVICE void load(const T* row) { load_run(entries, row); }
    DEVICE T operator[](int j) const { return entries[j]; }
};

DEVICE void read_rhs(const Group& group, Matrix<const T> b, int n, int rhs, T (&given)[SLOTS]) {
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) given[r] = group.index(r) < n ? b(group.index(r), rhs) : T(0);
}

// `given` holds the first right-hand side.
DEVICE void solve_by_row(const Group& group, Matrix<const T> b, T (&given)[SLOTS], Matrix<T> x,
                         int n, int nrhs, bool failed) {
    FactorRow<IN_TILE> rows[SLOTS];
    Divisor diagonal[SLOTS];
    int origin[SLOTS];
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int i = min(group.index(r), WIDTH - 1);
        rows[r].load(group.factors.tile + i * PITCH);
        diagonal[r] = Divisor(group.pivot(i));
        origin[r] = group.factors.origin[i];
    }
#pragma unroll 1
    for (int rhs = 0; rhs < nrhs; ++rhs) {
        T entry[SLOTS] = {};
#pragma unroll
        for (int e = 0; e < SLOTS * SLOTS; ++e) {
            const int r = e / SLOTS, from = e % SLOTS;
            const T found = shuffle<LANES>(finite_or_nan(given[from]), origin[r] % LANES);
            if (origin[r] / LANES == from && group.index(r) < n) entry[r] = found;
        }
        if (rhs + 1 < nrhs) read_rhs(group, b, n, rhs + 1, given);
        substitute_across_lanes<FORWARD, LANES>(rows, UnitDiagonal(), entry);
        substitute_across_lanes<BACKWARD, LANES>(rows, diagonal, entry);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (!group.live || group.index(r) >= n) continue;
            x(group.index(r), rhs) = failed ? not_a_number<T>() : entry[r];
        }
    }
}

DEVICE void solve_by_column(const Group& group, Matrix<const T> b, Matrix<T> x, int n, int nrhs,
                            bool failed) {
    // Gathering right-hand sides adds to the compile time, which is longest for doubles.
    constexpr int UNROLLED = INVERT || sizeof(Real) == 4 ? MAX_UNROLLED : WARP * WARP - 1;
    SharedFactors& factors = group.factors;
    group.prepare_divisors();
#pragma unroll 1
    for (int first = 0; first < nrhs; first += LANES * SLOTS) {
        group.sync();
        T columns[SLOTS][WIDTH];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int rhs = first + group.index(r);
#pragma unroll
            for (int i = 0; i < WIDTH; ++i) {
                if constexpr (INVERT) columns[r][i] = factors.origin[i] == rhs ? T(1) : T(0);
                else columns[r][i] = i < n && rhs < nrhs ? b(factors.origin[i], rhs) : T(0);
                if constexpr (!INVERT) columns[r][i] = finite_or_nan(columns[r][i]);
            }
            // Substitution spreads this NaN over the column.
            if (failed) columns[r][0] = not_a_number<T>();
        }
        substitute_in_thread<FORWARD, UNROLLED>(factors.tile, UnitDiagonal(), columns);
        substitute_in_thread<BACKWARD, UNROLLED>(factors.tile, factors.diagonal, columns);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int rhs = first + group.index(r), length = group.live && rhs < nrhs ? n : 0;
            write_column(columns[r], &x(0, rhs), int(x.row_stride), length);
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
lu_small_solve(long long batch, Stack<const T> a, Stack<const T> b, Stack<T> x, int order,
               int nrhs, Stack<int> lapack_info, InfoArray info) {
    const int n = known_order(order);
    Group group(batch);
    const auto given = b[group.task];
    T prefetched[SLOTS];  // The first right-hand side arrives while the matrix is factored.
    if constexpr (!BY_COLUMN) read_rhs(group, given, n, 0, prefetched);
    group.factor(a[group.task], n, n);

    bool zero = false;
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        zero |= group.index(r) < n && group.pivot(group.index(r)) == T(0);
    }
    const bool singular = group.any(zero), non_finite = group.any(!group.finite);
    const int status = non_finite ? NON_FINITE : singular ? SINGULAR : OK;
    if (group.live && group.rank == 0) info.set(group.task, status);
    if (group.live && group.rank == 0 && lapack_info) {
        int first_zero = 0;
#pragma unroll 1
        for (int i = singular ? n : 0; i > 0; --i) {
            if (group.pivot(i - 1) == T(0)) first_zero = i;
        }
        lapack_info[group.task](0) = first_zero;
    }

    const bool failed = status != OK;
    if constexpr (IN_PLACE) invert_in_place(group, x[group.task], n, failed);
    else if constexpr (BY_COLUMN) solve_by_column(group, given, x[group.task], n, nrhs, failed);
    else solve_by_row(group, given, prefetched, x[group.task], n, nrhs, failed);
}
