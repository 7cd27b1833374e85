// Divides each matrix by its Frobenius norm, in place, and keeps the norm. A block a matrix, which
// is compact and has been scaled into range. Any size.

extern "C" __global__ void __launch_bounds__(THREADS)
normalize(Stack<T> a, long long size, Stack<Real> norms) {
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

    const Real norm = sqrt(squares), scale = norm > 0 ? 1 / norm : 0;
    if (threadIdx.x == 0) norms[blockIdx.x](0) = norm;
#pragma unroll 8
    for (long long k = threadIdx.x; k < size; k += THREADS) entries[k] *= scale;
}
