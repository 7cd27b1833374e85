// Shared code of the kernels that reduce a Hermitian matrix to a real tridiagonal one.

#include "core/householder.cuh"
#include "core/scatter.cuh"
#include "eigh/input.cuh"

// A = Q T Qᴴ as LAPACK's hetrd leaves it for the lower triangle, scaled by 2^-exponent. `Stored` is
// the type of the eigenvectors, which may be narrower than the working type.
struct Tridiagonalization {
    Stack<Real> bands;         // column 0 is T's diagonal (d), and column 1 its off-diagonal (e)
    Stack<Stored> reflectors;  // below the diagonal, with their leading ones
    Stack<Stored> taus;

    DEVICE void record(long long member, int k, Real diagonal, const Reflector& reflector) const {
        bands[member](k, 0) = diagonal;
        bands[member](k, 1) = reflector.beta;
        taus[member](k) = converted<Stored>(reflector.tau);
    }
};

// Entry `row` of the reflector for column k, from that column's entry.
DEVICE T reflector_entry(const Reflector& reflector, int k, int row, T x) {
    return row > k + 1 ? x * reflector.scale : T(Real(row == k + 1));
}

// Hᴴ A H = A - v wᴴ - w vᴴ. This is an entry of w, from those of v and y = A v, and from vᴴ y.
DEVICE T w_entry(T tau, T v, T y, Real v_dot_y) {
    return multiply_add(tau, y, v * (abs2(tau) * v_dot_y / -2));
}

DEVICE T rank2_update(T x, T v_row, T w_row, T v_column, T w_column) {
    return multiply_add(-w_row, conjugate(v_column), multiply_add(-v_row, conjugate(w_column), x));
}
