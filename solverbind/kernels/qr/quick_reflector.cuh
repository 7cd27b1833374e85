// The reflector of core/householder.cuh, with no division, square root or branch on its path.

#include "core/householder.cuh"
#include "core/rough.cuh"

struct QuickReflector {
    Real beta;
    T tau;
    T scale;

    DEVICE QuickReflector(T head, Real tail_squares) {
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
