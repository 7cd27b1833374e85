// Arithmetic that reads the same for float, double and their complex types.
// The standard complex header would add a second to every compile.

#define DEVICE __device__ __forceinline__

template <class R>
struct alignas(2 * sizeof(R)) Complex {
    R re, im;
    Complex() = default;
    DEVICE Complex(R re, R im = 0) : re(re), im(im) {}

    friend DEVICE Complex operator-(Complex a) { return {-a.re, -a.im}; }
    friend DEVICE Complex operator+(Complex a, Complex b) { return {a.re + b.re, a.im + b.im}; }
    friend DEVICE Complex operator-(Complex a, Complex b) { return {a.re - b.re, a.im - b.im}; }
    friend DEVICE Complex operator*(Complex a, R b) { return {a.re * b, a.im * b}; }
    friend DEVICE Complex operator*(R a, Complex b) { return b * a; }
    friend DEVICE Complex operator/(Complex a, R b) { return {a.re / b, a.im / b}; }
    friend DEVICE Complex operator*(Complex a, Complex b) {
        return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    }
    friend DEVICE bool operator==(Complex a, Complex b) { return a.re == b.re && a.im == b.im; }
    friend DEVICE bool operator!=(Complex a, Complex b) { return !(a == b); }
    DEVICE Complex& operator+=(Complex b) { return *this = *this + b; }
    DEVICE Complex& operator-=(Complex b) { return *this = *this - b; }
    DEVICE Complex& operator*=(Complex b) { return *this = *this * b; }
    DEVICE Complex& operator*=(R b) { return *this = *this * b; }
};

// These storage formats are only ever converted to wider types.
struct Half { unsigned short bits; };
struct BFloat16 { unsigned short bits; };

template <class S> struct Traits { using Real = S; static constexpr bool complex = false; };
template <class R> struct Traits<Complex<R>> {
    using Real = R;
    static constexpr bool complex = true;
};
template <class S> using RealOf = typename Traits<S>::Real;
template <class S> constexpr bool is_complex = Traits<S>::complex;

template <class R> struct Precision;
template <> struct Precision<float> {
    static constexpr float epsilon = 0x1p-23f, tiny = 0x1p-126f, huge = 0x1.fffffep127f;
    static constexpr int max_exponent = 127, mantissa_bits = 23;
};
template <> struct Precision<double> {
    static constexpr double epsilon = 0x1p-52, tiny = 0x1p-1022, huge = 0x1.fffffffffffffp1023;
    static constexpr int max_exponent = 1023, mantissa_bits = 52;
};

template <class S> DEVICE RealOf<S> real_part(S x) {
    if constexpr (is_complex<S>) return x.re; else return x;
}
template <class S> DEVICE RealOf<S> imag_part(S x) {
    if constexpr (is_complex<S>) return x.im; else return 0;
}
// A real type drops the imaginary part.
template <class S> DEVICE S from_parts(RealOf<S> re, RealOf<S> im) {
    if constexpr (is_complex<S>) return {re, im}; else return re;
}
template <class To, class S> DEVICE To converted(S x) {
    return from_parts<To>(real_part(x), imag_part(x));
}
template <class S> DEVICE S conjugate(S x) { return from_parts<S>(real_part(x), -imag_part(x)); }

template <class S> DEVICE S not_a_number() {
    const RealOf<S> nan = __int_as_float(0x7fc00000);
    return from_parts<S>(nan, nan);
}
template <class S> DEVICE bool is_finite(S x) {
    constexpr RealOf<S> huge = Precision<RealOf<S>>::huge;
    return fabs(real_part(x)) <= huge && fabs(imag_part(x)) <= huge;
}

// x, or NaN in place of Inf.
template <class S> DEVICE S finite_or_nan(S x) { return x + x * RealOf<S>(0); }

// |re| + |im|, LAPACK's cabs1, by which it chooses pivots.
template <class S> DEVICE RealOf<S> abs1(S x) {
    if constexpr (is_complex<S>) return fabs(x.re) + fabs(x.im); else return fabs(x);
}
// |x|², with no guard against overflow.
template <class S> DEVICE RealOf<S> abs2(S x) {
    if constexpr (is_complex<S>) return fma(x.re, x.re, x.im * x.im); else return x * x;
}
// The larger of |re| and |im|, which cannot overflow.
template <class S> DEVICE RealOf<S> max_abs_part(S x) {
    if constexpr (is_complex<S>) return fmax(fabs(x.re), fabs(x.im)); else return fabs(x);
}
template <class S> DEVICE RealOf<S> magnitude(S x) {
    if constexpr (is_complex<S>) return hypot(x.re, x.im); else return fabs(x);
}

// a * b + c, in fused multiply-adds alone.
template <class S> DEVICE S multiply_add(S a, S b, S c) {
    if constexpr (is_complex<S>) {
        return {fma(a.re, b.re, fma(-a.im, b.im, c.re)), fma(a.re, b.im, fma(a.im, b.re, c.im))};
    } else {
        return fma(a, b, c);
    }
}

// The e of x = 1.f * 2^e. Zero and subnormals give -max_exponent, NaN and Inf max_exponent + 1.
DEVICE int exponent_of(float x) { return (__float_as_int(x) >> 23 & 0xff) - 127; }
DEVICE int exponent_of(double x) { return (__double2hiint(x) >> 20 & 0x7ff) - 1023; }

// 2^e, for -max_exponent < e <= max_exponent.
template <class R> DEVICE R power_of_two(int e) {
    if constexpr (sizeof(R) == 4) return __int_as_float((e + 127) << 23);
    else return __longlong_as_double((long long)(e + 1023) << 52);
}

// The nearest e for which both 2^e and 2^-e are normal.
template <class R> DEVICE int normal_exponent(int e) {
    constexpr int limit = Precision<R>::max_exponent - 1;
    return min(max(e, -limit), limit);
}

// The e for which x * 2^-e is exact, and lies in [epsilon, 4) for any finite x but zero.
template <class R> DEVICE int scaling_exponent(R x) { return normal_exponent<R>(exponent_of(x)); }

// x * 2^e for any e, as ldexp.
template <class S> DEVICE S times_power_of_two(S x, int e) {
    return from_parts<S>(ldexp(real_part(x), e), ldexp(imag_part(x), e));
}

// a / b, even where |b|² would overflow or underflow, as LAPACK's ladiv.
template <class S> DEVICE S divide(S a, S b) {
    if constexpr (is_complex<S>) {
        const auto scale = power_of_two<RealOf<S>>(-scaling_exponent(max_abs_part(b)));
        b *= scale;
        return a * scale * (conjugate(b) / abs2(b));
    } else {
        return a / b;
    }
}
