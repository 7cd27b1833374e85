// The plane rotation that makes the Hermitian [[top, corner], [conj(corner), bottom]] diagonal.

#include "core/householder.cuh"
#include "core/rough.cuh"

// For entries that `Extent` has scaled. A smaller corner moves neither eigenvalue.
template <class S> DEVICE bool needs_rotation(Real top, Real bottom, S corner) {
    constexpr Real margin = Precision<Real>::epsilon / 4;
    return abs2(corner) > fma(margin * margin, fabs(top * bottom), NEGLIGIBLE_SQUARES);
}

template <class S>
struct Rotation {
    Real cosine;
    S sine;

    // Leaves the eigenvalues in `top` and `bottom`.
    DEVICE Rotation(Real& top, Real& bottom, S corner) {
        const Real half_gap = (bottom - top) / 2, squares = fma(half_gap, half_gap, abs2(corner));
        const Real radius = copysign(squares * refined_rsqrt(squares), half_gap);
        const Real inverse = refined_reciprocal(half_gap + radius);
        const S tangent = corner * (needs_rotation(top, bottom, corner) ? inverse : Real(0));
        const Real shift = real_part(tangent * conjugate(corner));
        top -= shift;
        bottom += shift;
        cosine = refined_rsqrt(1 + abs2(tangent));
        sine = tangent * cosine;
    }

    // To the entries of one row that lie in the two columns.
    DEVICE void apply(S& left, S& right) const {
        const S rotated = multiply_add(-conjugate(sine), right, left * cosine);
        right = multiply_add(sine, left, right * cosine);
        left = rotated;
    }
};
