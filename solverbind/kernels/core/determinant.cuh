// A product of pivots, kept as a mantissa and an exponent so that only the result can overflow.

// A matrix whose elimination could overflow is divided by 2^GROWTH_BINADES first.
constexpr int GROWTH_BINADES = 16;

struct Determinant {
    T mantissa = 1;
    int exponent = 0;

    DEVICE void multiply(T factor) {
        const int gained = scaling_exponent(peak(factor));
        mantissa *= factor * power_of_two<Real>(-gained);
        const int carried = scaling_exponent(peak(mantissa));
        mantissa *= power_of_two<Real>(-carried);
        exponent += gained + carried;
    }

    // Each lane of the group gets the product of them all.
    template <int WIDTH> DEVICE void combine() {
#pragma unroll
        for (int mask = WIDTH / 2; mask; mask /= 2) {
            exponent += shuffle_xor(exponent, mask);
            multiply(shuffle_xor(mantissa, mask));
        }
    }

    // With a `logarithm`, `value` takes the sign alone.
    DEVICE void store(Stack<T> value, Stack<Real> logarithm, long long member) const {
        const Real size = magnitude(mantissa);
        T result = 0;
        if (logarithm) {
            logarithm[member](0) = log(double(size)) + exponent * 0.6931471805599453;
            if (size != 0) result = mantissa / size;
        } else if (size != 0) {
            result = shifted(mantissa, exponent);
        }
        value[member](0) = result;
    }
};
