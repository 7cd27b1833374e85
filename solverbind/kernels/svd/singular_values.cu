// Singular values σ, descending, from the ascending eigenvalues σ f(σ) of f(A)ᴴ A, where f is
// STEPS weighted Halley steps, each times its member's unit. A thread a value. Any size.
//
// Bisection on the bits of σ keeps the order of the values, however f is rounded.

struct Step { double a, b, c; };
struct Steps { Step step[STEPS]; };

extern "C" __global__ void __launch_bounds__(THREADS)
singular_values(long long batch, int n, Stack<const double> eigenvalues, Stack<const double> units,
                Stack<T> s, Steps steps) {
    const long long index = (long long)blockIdx.x * THREADS + threadIdx.x, member = index / n;
    if (member >= batch) return;
    const int k = index % n;
    const double eigenvalue = eigenvalues[member](n - 1 - k);
    long long bits = 0;
    for (long long bit = 1ll << 62; bit; bit /= 2) {
        const double value = __longlong_as_double(bits | bit);
        double x = value;
#pragma unroll
        for (int i = 0; i < STEPS; ++i) {
            const Step step = steps.step[i];
            x *= fma(step.b, x * x, step.a) / fma(step.c, x * x, 1.0);
        }
        if (eigenvalue > 0 && x * value <= eigenvalue) bits |= bit;
    }
    s[member](k) = __longlong_as_double(bits) * (units ? units[member](0) : 1);
}
