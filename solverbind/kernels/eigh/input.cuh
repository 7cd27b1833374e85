// Reading a Hermitian matrix from its lower triangle, and scaling it by a power of two.

// Entry (i, j), given whichever of (i, j) and (j, i) is stored in the lower triangle.
DEVICE T oriented(T stored, int i, int j) {
    return i == j ? T(real_part(stored)) : i < j ? conjugate(stored) : stored;
}

template <class S> DEVICE T hermitian_entry(Matrix<S> a, int i, int j) {
    return oriented(a(max(i, j), min(i, j)), i, j);
}

// Finds the largest exponent among a member's entries, for the scaling and the finite check.
struct InputScale {
    int bits = 0;  // the leading word of the largest magnitude, in which NaN is larger than Inf

    static DEVICE int leading_word(Real x) {
        if constexpr (sizeof(Real) == 4) return __float_as_int(x) & 0x7fffffff;
        else return __double2hiint(x) & 0x7fffffff;
    }
    DEVICE void include(T x) {
        bits = max(bits, max(leading_word(real_part(x)), leading_word(imag_part(x))));
    }
    DEVICE int largest() const {
        return (bits >> Precision<Real>::mantissa_bits % 32) - Precision<Real>::max_exponent;
    }
    DEVICE bool finite() const { return largest() <= Precision<Real>::max_exponent; }
    // The scale exponent. It leaves the matrix far above 1, so that the squares of its small
    // entries do not underflow.
    DEVICE int exponent() const {
        constexpr int top = Precision<Real>::max_exponent / 4;
        return max(largest() - top, 1 - Precision<Real>::max_exponent);
    }
    DEVICE void record(long long member, Stack<int> exponents, InfoArray info) const {
        exponents[member](0) = exponent();
        info.set(member, finite() ? OK : NON_FINITE);
    }
    // A member that is not finite goes on as the zero matrix, which takes no iterations.
    DEVICE T scaled(T x) const { return finite() ? x * power_of_two<Real>(-exponent()) : T(0); }
};
