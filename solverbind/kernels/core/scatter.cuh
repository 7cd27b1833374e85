// Sums of many values over a warp, each of which ends in other lanes.

// Of the COUNT lanes that are STRIDE apart, lane i gets the sum of every x[i].
template <int STRIDE, int COUNT> DEVICE T reduce_scatter(const T (&x)[COUNT]) {
    if constexpr (COUNT == 1) {
        return x[0];
    } else {
        constexpr int HALF = COUNT / 2;
        const bool upper = threadIdx.x & HALF * STRIDE;
        T kept[HALF];
#pragma unroll
        for (int i = 0; i < HALF; ++i) {
            const T low = x[i], high = x[i + HALF];
            kept[i] = (upper ? high : low) + shuffle_xor(upper ? low : high, HALF * STRIDE);
        }
        return reduce_scatter<STRIDE>(kept);
    }
}

// Lane i of each group of COUNT gets the sum of x[i] over the whole warp.
template <int COUNT> DEVICE T scattered_sum(const T (&x)[COUNT]) {
    T sum = reduce_scatter<1>(x);
#pragma unroll
    for (int mask = COUNT; mask < WARP; mask *= 2) sum += shuffle_xor(sum, mask);
    return sum;
}
