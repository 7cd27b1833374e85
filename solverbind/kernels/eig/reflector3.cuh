// The reflector of one step of a bulge chase, which acts on three neighbouring rows or columns.

#include "core/householder.cuh"
#include "core/approx.cuh"
#include "eig/range.cuh"

struct Triple { T x0, x1, x2; };

DEVICE Real add_abs2(Real sum, T x) {
    if constexpr (is_complex<T>) sum = fma(imag_part(x), imag_part(x), sum);
    return fma(real_part(x), real_part(x), sum);
}

// I - tau v vᴴ with v = (1, v1, v2). It is Hermitian, so tau follows from v and is not stored.
struct alignas(16) Reflector3 {
    T v1, v2;
    Real tau;

    static DEVICE Reflector3 identity() { return {0, 0, 0}; }
    static DEVICE Reflector3 from_vector(T v1, T v2) {
        return {v1, v2, 2 * refined_reciprocal(1 + (abs2(v1) + abs2(v2)))};
    }

    // The reflector that takes x to (beta, 0, 0), as larfg. This is on a sweep's critical path, so
    // the reciprocal starts from a rough norm, and adding `tiny` replaces a test for zero.
    static DEVICE Reflector3 annihilating(Triple x, T& beta) {
        const auto [x0, x1, x2] = x;
        const Real squares = add_abs2(add_abs2(add_abs2(Precision<Real>::tiny, x2), x0), x1);
        const Real inverse_norm = refined_rsqrt(squares);
        Real head = abs1(x0);
        T phase = copysign(Real(1), real_part(x0));
        if constexpr (is_complex<T>) {
            const bool normal = abs2(x0) >= Precision<Real>::tiny;
            const Real inverse = refined_rsqrt(abs2(x0));
            head = normal ? abs2(x0) * inverse : 0;
            phase = normal ? x0 * inverse : T(1);
        }
        const Real estimate = approx_reciprocal(fma(squares, approx_rsqrt(squares), head));
        const Real scale = refined_reciprocal(fma(squares, inverse_norm, head), estimate);
        const bool kept = squares >= NEGLIGIBLE_SQUARES;
        const T rotation = kept ? conjugate(phase) : T(0);
        beta = kept ? -phase * (squares * inverse_norm) : -x0;
        return {x1 * rotation * scale, x2 * rotation * scale,
                kept ? fma(head, inverse_norm, Real(1)) : 2};
    }

    // Multiplies three entries of a column from the left, or else of a row from the right. The
    // products with tau are shared by all the rows and columns that a thread takes.
    DEVICE void apply(bool left, T& x0, T& x1, T& x2) const {
        const T sum = project(left, x0, x1, x2);
        x0 += sum * -tau;
        x1 = multiply_add(for_side(left, v1 * -tau), sum, x1);
        x2 = multiply_add(for_side(left, v2 * -tau), sum, x2);
    }

    // The same, for a thread that takes one row or column.
    DEVICE void apply_once(bool left, T& x0, T& x1, T& x2) const {
        const T sum = project(left, x0, x1, x2) * -tau;
        x0 += sum;
        x1 = multiply_add(for_side(left, v1), sum, x1);
        x2 = multiply_add(for_side(left, v2), sum, x2);
    }

    static DEVICE T for_side(bool left, T v) { return left ? v : conjugate(v); }
    DEVICE T project(bool left, T x0, T x1, T x2) const {
        return multiply_add(for_side(!left, v2), x2, multiply_add(for_side(!left, v1), x1, x0));
    }
};

// Multiplies a 3x3 block by one reflector from the left, and one from the right.
DEVICE void reflect_block(T (&x)[3][3], Reflector3 left, Reflector3 right) {
#pragma unroll
    for (int j = 0; j < 3; ++j) left.apply(true, x[0][j], x[1][j], x[2][j]);
#pragma unroll
    for (int i = 0; i < 3; ++i) right.apply(false, x[i][0], x[i][1], x[i][2]);
}

// Reflects the row under a diagonal block, which is (0, 0, entry), from the right.
DEVICE Triple reflect_below(T entry, Reflector3 step) {
    const T sum = entry * (step.v2 * -step.tau);
    return {sum, conjugate(step.v1) * sum, multiply_add(conjugate(step.v2), sum, entry)};
}
