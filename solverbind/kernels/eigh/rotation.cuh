// The Jacobi rotation that diagonalizes a Hermitian 2x2 matrix, as laev2 does. Its diagonal is
// `top` and `bottom`, and `off_diagonal` is the entry above the diagonal.

#include "core/householder.cuh"
#include "core/approx.cuh"

// Whether `off_diagonal` can move an eigenvalue, for entries that `InputScale` has scaled.
template <class S> DEVICE bool needs_rotation(Real top, Real bottom, S off_diagonal) {
    constexpr Real margin = Precision<Real>::epsilon / 4;
    return abs2(off_diagonal) > fma(margin * margin, fabs(top * bottom), NEGLIGIBLE_SQUARES);
}

template <class S>
struct JacobiRotation {
    Real cosine;
    S sine;

    // Leaves the eigenvalues in `top` and `bottom`.
    DEVICE JacobiRotation(Real& top, Real& bottom, S off_diagonal) {
        const Real half_gap = (bottom - top) / 2;
        const Real squares = fma(half_gap, half_gap, abs2(off_diagonal));
        const Real radius = copysign(squares * refined_rsqrt(squares), half_gap);
        const Real inverse = refined_reciprocal(half_gap + radius);
        const S tangent =
            off_diagonal * (needs_rotation(top, bottom, off_diagonal) ? inverse : Real(0));
        const Real change = real_part(tangent * conjugate(off_diagonal));
        top -= change;
        bottom += change;
        cosine = refined_rsqrt(1 + abs2(tangent));
        sine = tangent * cosine;
    }

    // Rotates the entries of one row that lie in the two columns.
    DEVICE void apply(S& left, S& right) const {
        const S rotated = multiply_add(-conjugate(sine), right, left * cosine);
        right = multiply_add(sine, left, right * cosine);
        left = rotated;
    }
};
