// Whether the entries of each vector tend to grow in magnitude. A thread a member.

// The exponent's change between neighbours is clamped to this, so that one jump cannot hide a
// steady trend.
constexpr int MAX_STEP = 6;

extern "C" __global__ void __launch_bounds__(THREADS)
is_graded_upward(long long batch, Stack<const T> x, int count, Stack<int> rising) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member >= batch) return;
    int trend = 0, last = exponent_of(real_part(x[member](0)));
#pragma unroll 8
    for (int i = 1; i < count; ++i) {
        const int exponent = exponent_of(real_part(x[member](i)));
        trend += min(max(exponent - last, -MAX_STEP), MAX_STEP), last = exponent;
    }
    rising[member](0) = trend > MAX_STEP / 2;
}
