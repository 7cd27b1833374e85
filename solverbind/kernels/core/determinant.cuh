// A product of pivots, kept as a mantissa and an exponent so that only the result can overflow.

// A matrix whose elimination could overflow is divided by 2^GROWTH_EXPONENT first.
constexpr int GROWTH_EXPONENT = 16;

struct Determinant {
    T mantissa = 1;
    int exponent = 0;

    DEVICE void multiply(T factor) {
        const int factor_exponent = scaling_exponent(max_abs_part(factor));
        mantissa *= factor * power_of_two<Real>(-factor_exponent);
        const int product_exponent = scaling_exponent(max_abs_part(mantissa));
        mantissa *= power_of_two<Real>(-product_exponent);
        exponent += factor_exponent + product_exponent;
    }

    // Gives each lane of the group the product of all their determinants.
    template <int WIDTH> DEVICE void combine() {
#pragma unroll
        for (int mask = WIDTH / 2; mask; mask /= 2) {
            exponent += shuffle_xor(exponent, mask);
            multiply(shuffle_xor(mantissa, mask));
        }
    }

    // Stores the determinant in `value`, or with a `logarithm`, its sign and log |det|.
    DEVICE void store(Stack<T> value, Stack<Real> logarithm, long long member) const {
        const Real modulus = magnitude(mantissa);
        T result = 0;
        if (logarithm) {
            logarithm[member](0) = log(double(modulus)) + exponent * 0.6931471805599453;
            if (modulus != 0) result = mantissa / modulus;
        } else if (modulus != 0) {
            result = times_power_of_two(mantissa, exponent);
        }
        value[member](0) = result;
    }
};
