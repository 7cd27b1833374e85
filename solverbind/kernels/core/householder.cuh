// LAPACK's larfg: the reflector H = I - tau v vᴴ with v[0] = 1 and Hᴴ x = beta e₁ for real beta.

#include "core/approx.cuh"

// Entries are scaled to 1 or more beforehand, so a tail whose squares sum to less than this is far
// below rounding, and is dropped. Its squares would lose digits as subnormals.
constexpr Real NEGLIGIBLE_SQUARES = Precision<Real>::tiny / Precision<Real>::epsilon;

struct Reflector {
    Real beta;
    T tau;
    T scale;  // the rest of v is the rest of x times this

    // Takes x[0], and the sum of the squares of the rest. Every step of a factorization waits for
    // this constructor, so it has no division, square root or branch.
    DEVICE Reflector(T head, Real tail_squares) {
        const Real re = real_part(head), im = imag_part(head);
        const bool identity = fma(im, im, tail_squares) < NEGLIGIBLE_SQUARES;
        const Real squares = abs2(head) + tail_squares, inverse = refined_rsqrt(squares);
        const Real estimate = squares * inverse;
        const Real norm = fma(fma(-estimate, estimate, squares), inverse / 2, estimate);
        const Real signed_norm = copysign(norm, re);
        const T pivot = head + signed_norm;
        beta = identity ? re : -signed_norm;
        tau = identity ? T(0) : head * copysign(inverse, re) + Real(1);
        if constexpr (is_complex<T>) scale = conjugate(pivot) * refined_reciprocal(abs2(pivot));
        else scale = refined_reciprocal(real_part(pivot));
        if (identity) scale = 0;
    }
};
