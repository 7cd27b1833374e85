// Reciprocals and reciprocal square roots from the hardware's one-instruction estimates. The
// `approx_` ones are those estimates, good to about 20 bits, for normal numbers only.

#ifdef __HIPCC_RTC__

template <class R> DEVICE R approx_reciprocal(R x) { return 1 / x; }
template <class R> DEVICE R approx_rsqrt(R x) { return 1 / sqrt(x); }

#else

DEVICE float approx_reciprocal(float x) {
    asm("rcp.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}
DEVICE double approx_reciprocal(double x) {
    asm("rcp.approx.ftz.f64 %0, %0;" : "+d"(x));
    return x;
}
DEVICE float approx_rsqrt(float x) {
    asm("rsqrt.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}
DEVICE double approx_rsqrt(double x) {
    asm("rsqrt.approx.ftz.f64 %0, %0;" : "+d"(x));
    return x;
}

#endif

// 1 / x to an ulp, with no branch, where x and the result are both normal. `estimate` must be as
// good as `approx_reciprocal` gives.
template <class R> DEVICE R refined_reciprocal(R x, R estimate) {
    R error = fma(-x, estimate, R(1));
    if constexpr (sizeof(R) == 8) error = fma(error, error, error);
    return fma(estimate, error, estimate);
}
template <class R> DEVICE R refined_reciprocal(R x) {
    return refined_reciprocal(x, approx_reciprocal(x));
}

// 1 / sqrt(x) to an ulp, with no branch, for normal x. Zero and Inf give NaN.
template <class R> DEVICE R refined_rsqrt(R x) {
    const R estimate = approx_rsqrt(x);
    const R error = fma(-x * estimate, estimate, R(1));
    if constexpr (sizeof(R) == 4) return fma(estimate * R(0.5), error, estimate);
    else return fma(estimate * error, fma(R(0.375), error, R(0.5)), estimate);
}
