// Scales each column by its own power of two, and compares the norms of such columns.

#include "core/householder.cuh"

// Pivoting takes the rest of a column as zero if its squares sum to less than this, where its norm
// has no correct digits left.
constexpr Real MIN_PIVOT_SQUARES = NEGLIGIBLE_SQUARES / Precision<Real>::epsilon;

// Returns the scale exponent e of a column with this largest entry. Division by 2^e leaves it as
// large as its sum of squares allows, so that the squares of its small entries do not underflow.
DEVICE int column_exponent(Real largest) {
    constexpr int max_exponent = Precision<Real>::max_exponent;
    return max(exponent_of(largest) - (max_exponent / 2 - 19), 1 - max_exponent);
}

// R's diagonal entry for a pivot column, whose reflector is h.
DEVICE Real pivoted_diagonal(const Reflector& h) {
    return h.beta * h.beta < MIN_PIVOT_SQUARES ? Real(0) : h.beta;
}

// An integer that grows with squares * 4^exponent, which may lie outside the floating type's range.
// Two bits of the mantissa go to widen the exponent. A negligible column gives 0.
DEVICE int norm_key(float squares, int exponent) {
    const int bits = __float_as_uint(squares) >> 2;
    return squares >= MIN_PIVOT_SQUARES ? bits + ((2 * exponent + 256) << 21) : 0;
}
DEVICE long long norm_key(double squares, int exponent) {
    const long long bits = __double_as_longlong(squares) >> 2;
    return squares >= MIN_PIVOT_SQUARES ? bits + ((2ll * exponent + 2048) << 50) : 0;
}

using NormKey = decltype(norm_key(Real(), 0));
