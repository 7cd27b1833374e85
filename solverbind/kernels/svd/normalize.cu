// Scales each matrix in place by a power of two, to a Frobenius norm just under 2^exponent, and keeps
// the factor that undoes it. A block a matrix, which is compact and within range. Any size.

extern "C" __global__ void __launch_bounds__(THREADS)
normalize(Stack<T> a, long long size, int exponent, Stack<Real> units) {
    T* entries = a[blockIdx.x].data;
    Real squares = 0;
#pragma unroll 8
    for (long long k = threadIdx.x; k < size; k += THREADS) squares += abs2(entries[k]);
    Real* sums = shared_memory<Real>();
    squares = group_sum<WARP>(squares);
    if (threadIdx.x % WARP == 0) sums[threadIdx.x / WARP] = squares;
    __syncthreads();
    squares = 0;
    for (int warp = 0; warp < THREADS / WARP; ++warp) squares += sums[warp];

    const int shift = squares > 0 ? exponent - 1 - exponent_of(sqrt(squares)) : 0;
    const Real scale = power_of_two<Real>(shift);
    if (threadIdx.x == 0) units[blockIdx.x](0) = squares > 0 ? power_of_two<Real>(-shift) : 0;
#pragma unroll 8
    for (long long k = threadIdx.x; k < size; k += THREADS) entries[k] *= scale;
}
