// LAPACK's elementary reflector: H = I - tau v vᴴ with v[0] = 1, and Hᴴ x = beta e₁ for real beta.

// Entries are scaled to about 1 beforehand, so a tail whose squares sum to less than this is far
// below rounding, and is dropped. Its squares would lose digits as subnormals.
constexpr Real NEGLIGIBLE_SQUARES = Precision<Real>::tiny / Precision<Real>::epsilon;

struct Reflector {
    Real beta;
    T tau;
    T scale;  // the rest of v is the rest of x times this

    // From x[0], and the sum of the squares of the rest.
    DEVICE Reflector(T head, Real tail_squares) {
        const Real re = real_part(head), im = imag_part(head);
        const bool identity = fma(im, im, tail_squares) < NEGLIGIBLE_SQUARES;
        const Real norm = identity ? Real(1) : sqrt(abs2(head) + tail_squares);
        const Real signed_norm = copysign(norm, re);
        const T pivot = head + signed_norm;
        beta = identity ? re : -signed_norm;
        tau = identity ? T(0) : pivot / signed_norm;
        if constexpr (is_complex<T>) scale = identity ? T(0) : conjugate(pivot) / abs2(pivot);
        else scale = identity ? Real(0) : 1 / real_part(pivot);
    }
};
