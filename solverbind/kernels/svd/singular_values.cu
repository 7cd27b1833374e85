// Finds the singular values σ, descending, from the ascending eigenvalues σ f(σ) of f(A)ᴴ A, where
// f is STEPS weighted Halley steps of QDWH (Nakatsukasa, Bai and Gygi, 2010). Each σ is then
// multiplied by its member's scale. A thread a value. Any size.
//
// Bisection on the bits of σ keeps the order of the values, however f is rounded.

struct HalleyStep { double a, b, c; };
struct HalleySteps { HalleyStep step[STEPS]; };

// `Value` is the eigenvalues' type, in which all the arithmetic is done.
DEVICE Value from_bits(long long bits) {
    return sizeof(Value) == 8 ? Value(__longlong_as_double(bits)) : Value(__int_as_float(bits));
}

extern "C" __global__ void __launch_bounds__(THREADS)
singular_values(long long batch, int n, Stack<const Value> eigenvalues, Stack<const Value> scales,
                Stack<T> s, HalleySteps steps) {
    const long long index = (long long)blockIdx.x * THREADS + threadIdx.x, member = index / n;
    if (member >= batch) return;
    const int k = index % n;
    const Value eigenvalue = eigenvalues[member](n - 1 - k);
    long long bits = 0;
    for (long long bit = 1ll << (8 * sizeof(Value) - 2); bit; bit /= 2) {
        const Value value = from_bits(bits | bit);
        Value x = value;
#pragma unroll
        for (int i = 0; i < STEPS; ++i) {
            const Value a = steps.step[i].a, b = steps.step[i].b, c = steps.step[i].c;
            x *= fma(b, x * x, a) / fma(c, x * x, Value(1));
        }
        if (eigenvalue > 0 && x * value <= eigenvalue) bits |= bit;
    }
    s[member](k) = from_bits(bits) * (scales ? scales[member](0) : 1);
}
