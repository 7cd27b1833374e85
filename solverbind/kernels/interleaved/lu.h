// LU with partial pivoting in Crout's order, with the pivots of LAPACK's getf2. From it come the
// factors (getrf), solutions and inverses (gesv), and determinants.

#include "group.h"

// The row, from k on, of each member's first largest entry in column k.
INLINE Integers find_pivots(Matrix a, int m, int k) {
    Integers pivots = (Integers){0} + k;
    Reals largest = abs1(AT(a, k, k));
    for (int i = k + 1; i < m; i++) {
        const Reals size = abs1(AT(a, i, k));
        pivots = choose_integers(size > largest, (Integers){0} + i, pivots);
        largest = maximum(size, largest);
    }
    return pivots;
}

// Swaps row k with each member's pivot row, as laswp. It visits the rows below k, or the members'
// pivot rows if those are fewer.
INLINE void swap_rows(Matrix a, int m, int columns, int k, Integers pivots) {
    const int below = m - 1 - k;
    Mask pending = pivots != k;
    if (below > LANES && !any(pending)) return;
    for (int visit = 0; visit < below && visit < LANES; visit++) {
        const int i = below > LANES ? pivots[visit] : k + 1 + visit;
        const Mask swaps = pending & (pivots == i);
        pending &= ~swaps;
        for (int j = 0; j < columns; j++) {
            const Scalars upper = AT(a, k, j), lower = AT(a, i, j);
            AT(a, k, j) = choose(swaps, lower, upper);
            AT(a, i, j) = choose(swaps, upper, lower);
        }
    }
}

// Factors in place, and returns the members with a zero pivot.
INLINE Mask getf2(Group* group, int m, int n) {
    const Matrix a = group->a, columns = transpose(a);
    Mask singular = {0};
    for (int k = 0; k < m && k < n; k++) {
        gemv(corner(columns, k, k), corner(columns, k, 0), false, corner(columns, 0, k), k, m - k);
        const Integers pivots = find_pivots(a, m, k);
        group->pivots[k] = pivots;
        swap_rows(a, m, n, k, pivots);
        const Mask zero = abs1(AT(a, k, k)) == 0;
        singular |= zero;
        // With a reciprocal in place of the division, a repeated row would not cancel exactly.
        const Divisor pivot = as_divisor(choose(zero, from_real(splat(1)), AT(a, k, k)));
        for (int i = k + 1; i < m; i++) AT(a, i, k) = divide(AT(a, i, k), pivot);
        gemv(corner(a, k, k + 1), corner(a, k, 0), false, corner(a, 0, k + 1), k, n - k - 1);
    }
    return singular;
}

typedef struct {
    Job job;
    Stack a, factors, pivots;
    int base;
} LuFactorArguments;

// The pivots count from `base`, and those of a failed member are the identity.
INLINE void lu_factor_group(const LuFactorArguments* p, Group* group) {
    const int m = p->job.rows, n = p->job.columns;
    load_scaled(group, p->a, m, n, MAX_FOR_GROWTH);
    getf2(group, m, n);
    store_upper(group, p->factors, m, n, true);
    for (int k = 0; k < m && k < n; k++)
        EACH_LANE(lane)
            ((int*)p->pivots.data)[offset(group, p->pivots, lane, k, 0)] =
                p->base + (group->status[lane] ? k : group->pivots[k][lane]);
}

typedef struct {
    Job job;
    Stack a, b, x;  // A null `b` is the identity.
} SolveArguments;

// Solves with the upper triangle in place, as trsm.
INLINE void back_substitute(Matrix u, Matrix x, int n, int nrhs) {
    // Counted from the last row, the rows that are solved come first.
    u = (Matrix){&AT(u, n - 1, n - 1), -u.row_step, -u.column_step};
    x = (Matrix){&AT(x, n - 1, 0), -x.row_step, x.column_step};
    for (int i = 0; i < n; i++) {
        gemv(corner(x, i, 0), corner(u, i, 0), false, x, i, nrhs);
        const Divisor pivot = as_divisor(AT(u, i, i));
        for (int j = 0; j < nrhs; j++) AT(x, i, j) = divide(AT(x, i, j), pivot);
    }
}

// The factorization of [a b] interchanges b's rows and substitutes forward.
INLINE void solve_group(const SolveArguments* p, Group* group) {
    const int n = p->job.rows, nrhs = p->job.columns - n;
    const Matrix x = corner(group->a, 0, n);
    Reals* b_powers = group->scales + n;  // `b` is not scaled, so these are free.
    load_scaled(group, p->a, n, n, MAX_FOR_GROWTH);
    if (p->b.data) load_matrix(group, p->b, x, n, nrhs);
    else fill_identity(x, n, 0, nrhs);
    for (int j = 0; j < nrhs; j++) b_powers[j] = p->b.data ? column_power(x, n, j) : splat(1);
    fail(group, getf2(group, n, n + nrhs), SINGULAR);
    back_substitute(group->a, x, n, nrhs);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < nrhs; j++) {
            const Mask spoiled = (group->status != 0) | (b_powers[j] == splat(INFINITY));
            store_unless(group, spoiled, p->x, i, j, times_real(AT(x, i, j), group->scales[i]));
        }
}

typedef struct {
    Job job;
    Stack a, value, logarithm;  // With a logarithm, the value is the sign.
} DeterminantArguments;

// Divides x by the power of two of its largest part, and adds that power's exponent to a sum.
INLINE Scalars take_exponent(Scalars x, Integers* sum) {
    const Reals power = minimum(max_power(splat(LIMIT(MIN)), x), splat(LIMIT(MAX)));  // Inf stays.
    *sum += exponent_of(power);
    return over_real(x, power);
}

// The product of the pivots is kept as a mantissa and an exponent, so only the result can overflow.
INLINE void determinant_group(const DeterminantArguments* p, Group* group) {
    const int n = p->job.rows;
    load_scaled(group, p->a, n, n, MAX_FOR_GROWTH);
    const Mask singular = getf2(group, n, n);
    Scalars value = from_real(splat(1));
    Integers exponent = {0};
    for (int k = 0; k < n; k++) {
        const Reals sign = choose_reals(group->pivots[k] == k, splat(1), splat(-1));
        const Scalars factor = take_exponent(times_real(AT(group->a, k, k), sign), &exponent);
        value = take_exponent(multiply(value, factor), &exponent);
        exponent -= exponent_of(group->scales[k]);
    }
    if (p->logarithm.data) {
        const Reals modulus = square_root(abs2(value));
        EACH_LANE(lane)
            ((Real*)p->logarithm.data)[offset(group, p->logarithm, lane, 0, 0)] =
                group->status[lane] ? NAN : log((double)modulus[lane]) + exponent[lane] * log(2.0);
        value = over_real(value, modulus);
    } else {
        value = times_power_of_two(value, exponent);
    }
    store(group, p->value, 0, 0, choose(singular, from_real(splat(0)), value));
}
