// An eigenvector of the Schur form, by back-substitution with guards against overflow, as in trevc.
// LANES lanes share its sums.
//
// The diagonal is read from the eigenvalues `w`, and the subdiagonal only inside the standard 2x2
// block of a conjugate pair. As in LAPACK, the vector of a pair has its real part in column j and
// its imaginary part in column j + 1. Entry (j, j + 1) is zero, and is neither read nor written.

#include "core/approx.cuh"
#include "core/team.cuh"
#include "eig/range.cuh"

// A vector is rescaled above this, so that the next quotient cannot overflow: a sum of entries near
// SCALED_MAX, over a pivot as small as SAFE_MIN.
constexpr Real MAX_COMPONENT = 4096;

// A gap is trusted if it exceeds the visible errors by this factor.
constexpr Real MIN_GAP_RATIO = 32;

DEVICE bool opens_pair(Value value) { return !is_complex<T> && value.im > 0; }
DEVICE bool closes_pair(Value value) { return !is_complex<T> && value.im < 0; }

// 1 / pivot, with `smin` in place of a smaller pivot. Pivots lie between SAFE_MIN and a few times n
// SCALED_MAX, so their squares are normal.
DEVICE Value guarded_inverse(Value pivot, Real smin) {
    if (abs1(pivot) < smin) pivot = smin;
    return conjugate(pivot) * refined_reciprocal(abs2(pivot));
}

template <class S> DEVICE Value add_product(Value sum, S a, Value b) {
    if constexpr (is_complex<S>) return multiply_add(a, b, sum);
    else return {fma(a, b.re, sum.re), fma(a, b.im, sum.im)};
}

template <class S> DEVICE void exchange(S& a, S& b) {
    const S kept = a;
    a = b, b = kept;
}

// Solves [d b; c d] x = r in place, with complete pivoting, as laln2 does.
DEVICE void solve_block(Value d, Real b, Real c, Real smin, Value& r0, Value& r1) {
    const bool swap_rows = fabs(c) > fabs(b);
    if (swap_rows) exchange(b, c), exchange(r0, r1);
    const bool swap_columns = fabs(b) > abs1(d);
    const Value inverse = guarded_inverse(swap_columns ? Value(b) : d, smin);
    const Value off_diagonal = swap_columns ? d : Value(b), below = swap_columns ? d : Value(c);
    const Value multiplier = below * inverse, corner = swap_columns ? Value(c) : d;
    r1 = (r1 - multiplier * r0) * guarded_inverse(corner - multiplier * off_diagonal, smin);
    r0 = r0 * inverse - off_diagonal * inverse * r1;
    if (swap_rows != swap_columns) exchange(r0, r1);
}

// Finds eigenvector j. Rows are visited from `top` down, so threads with nearby j do not diverge.
//
// A Schur form that was computed apart from `w` has errors of its own, up to `noise`. Divided by
// the smaller gaps between copies of a repeated eigenvalue, they would make the vectors dependent.
// So a gap that the form's own entries do not confirm counts as at least that large. The gaps
// between a graded matrix's small eigenvalues are confirmed, and stay as they are.
template <int LANES, class Schur, class X>
DEVICE void back_substitute(int rank, Schur t, const Value* w, X x, int j, int top, Real noise) {
    const Value value = w[j];
    if (closes_pair(value)) return;
    const bool pair = opens_pair(value);
    const Real rounding = fmax(Precision<Real>::epsilon * abs1(value), SAFE_MIN);
    const auto mismatch = [&](int i) { return abs1(t(i, i) - converted<T>(w[i])); };
    const Real own_mismatch = noise > 0 ? mismatch(j) : 0;
    // The smallest pivot for eigenvalues j and i, from their gap and an entry that should be zero.
    const auto min_pivot = [&](int i, Real gap, T stray) {
        const Real error = fmax(fmax(own_mismatch, mismatch(i)), abs1(stray));
        return gap <= MIN_GAP_RATIO * error ? fmax(rounding, noise) : rounding;
    };
    const auto read = [&](int i) {
        if constexpr (is_complex<T>) return Value(x(i, j));
        else return Value(x(i, j), pair ? x(i, j + 1) : 0);
    };
    const auto write = [&](int i, Value entry) {
        x(i, j) = from_parts<T>(entry.re, entry.im);
        if (pair) x(i, j + 1) = entry.im;
    };

    Value head = 1;  // entry j is its real part, and entry j + 1 its imaginary part
    if (pair) {
        const Real b = real_part(t(j, j + 1)), c = real_part(t(j + 1, j));
        const Real size = fmax(fmax(fabs(b), fabs(c)), value.im);
        head = (fabs(b) >= fabs(c) ? Value(b, value.im) : Value(value.im, -c)) / size;
        if (noise > 0 && size < min_pivot(j + 1, value.im, 0)) head = {1, 1};
    }
    // Forms the right-hand sides of rows `above` and i, which may be the same row.
    const auto subtract_known = [&](int above, int i, Value& upper, Value& lower) {
        const auto add = [&](int k, Value entry) {
            upper = add_product(upper, t(above, k), entry);
            lower = add_product(lower, t(i, k), entry);
        };
        upper = lower = 0;
#pragma unroll 4
        for (int k = i + 1 + rank; k < j; k += LANES) add(k, read(k));
        upper = group_sum<LANES>(upper), lower = group_sum<LANES>(lower);
        add(j, head.re);
        if (pair) add(j + 1, {0, head.im});
        upper = -upper, lower = -lower;
    };

    for (int i = top; i >= 0; --i) {
        if (i >= j) continue;
        const Value diagonal = w[i];
        if (opens_pair(diagonal)) continue;
        const bool block = closes_pair(diagonal);
        const Real gap = abs1(diagonal - (block ? conjugate(value) : value));
        const Real smin = gap < noise ? min_pivot(i, gap, t(j, i)) : rounding;
        Value upper, lower;
        subtract_known(i - block, i, upper, lower);
        if (block) {
            const Real b = real_part(t(i - 1, i)), c = real_part(t(i, i - 1));
            solve_block(diagonal.re - value, b, c, smin, upper, lower);
        } else {
            upper = lower = lower * guarded_inverse(diagonal - value, smin);
        }
        const Real largest = fmax(max_abs_part(upper), max_abs_part(lower));
        if (largest > MAX_COMPONENT) {
            const Real shrink = power_of_two<Real>(-scaling_exponent(largest));
            for (int k = i + 1 + rank; k < j; k += LANES) write(k, read(k) * shrink);
            upper *= shrink, lower *= shrink, head *= shrink;
        }
        if (!rank) write(i, lower);
        if (!rank && block) write(i - 1, upper);
        Team<LANES>::sync();
    }
    if (!rank) x(j, j) = head.re;
    if (!rank && pair) x(j + 1, j + 1) = head.im;
}
