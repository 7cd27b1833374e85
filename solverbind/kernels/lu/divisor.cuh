// Division by a pivot of any size, subnormal ones included, without a branch.

#include "core/approx.cuh"

struct alignas(16) Divisor {
    T reciprocal;  // 1 / the scaled pivot
    Real scale;
    Real scaled;  // the real part of the scaled pivot

    Divisor() = default;

    // A zero pivot is replaced by one. Its column is zero too, and the caller sets the status.
    DEVICE explicit Divisor(T pivot) {
        if (pivot == T(0)) pivot = 1;
        scale = power_of_two<Real>(-scaling_exponent(max_abs_part(pivot)));
        pivot *= scale;
        scaled = real_part(pivot);
        if constexpr (is_complex<T>) {
            reciprocal = conjugate(pivot) * refined_reciprocal(abs2(pivot));
        } else {
            reciprocal = sizeof(T) == 8 ? refined_reciprocal(scaled) : approx_reciprocal(scaled);
        }
    }

    // Returns x / pivot. One correction makes a real quotient exact where it can be, so that equal
    // rows cancel exactly.
    DEVICE T operator()(T x) const {
        x *= scale;
        const T quotient = x * reciprocal;
        if constexpr (is_complex<T>) return quotient;
        else return multiply_add(multiply_add(-quotient, T(scaled), x), reciprocal, quotient);
    }
};
