// The scaling that the least-squares kernels share.

#include "auxiliary/parts.cuh"

constexpr int NON_FINITE_EXPONENT = Precision<Real>::max_exponent + 1;
// The largest entry is brought between 2^-bound and 2^bound. A matrix has the bound of
// `find_scale_exponents`. A right-hand side has a wider one, which keeps more of its small entries.
constexpr int MATRIX_BOUND = NON_FINITE_EXPONENT / 8, RHS_BOUND = 3 * MATRIX_BOUND;

// Returns the scale exponent that brings this exponent within the bound.
DEVICE int excess(int exponent, int bound) { return exponent - min(max(exponent, -bound), bound); }

struct LargestEntry {
    Real size = 0, nan_probe = 0;

    DEVICE void add(T x) {
        size = fmax(size, max_abs_part(x));
        nan_probe += abs1(x * Real(0));
    }
    // This is NON_FINITE_EXPONENT if any entry was NaN or Inf.
    DEVICE int exponent() const { return exponent_of(size + nan_probe); }
};
