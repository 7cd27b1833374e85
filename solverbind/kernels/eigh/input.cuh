// Reading a Hermitian matrix from its lower triangle, and scaling it by a power of two.

DEVICE T hermitian_entry(Matrix<const T> a, int i, int j) {
    const T x = a(max(i, j), min(i, j));
    return i == j ? T(real_part(x)) : i < j ? conjugate(x) : x;
}

// The largest exponent among a member's entries, which also tells whether all are finite.
struct Extent {
    int largest = -Precision<Real>::max_exponent;

    DEVICE void include(T x) {
        largest = max(largest, max(exponent_of(real_part(x)), exponent_of(imag_part(x))));
    }
    DEVICE bool finite() const { return largest <= Precision<Real>::max_exponent; }
    DEVICE int exponent() const {
        constexpr int limit = Precision<Real>::max_exponent - 1;
        return min(max(largest, -limit), limit);
    }
    // A member that is not finite goes on as the zero matrix, which takes no iterations.
    DEVICE T scaled(T x) const { return finite() ? x * power_of_two<Real>(-exponent()) : T(0); }
};
