// Negates the rows of Vᴴ for which R, from the QR factorization of A V, has a negative diagonal.
// A warp a row. Any size.

extern "C" __global__ void __launch_bounds__(THREADS)
match_signs(long long batch, int n, Stack<const T> diagonal, Stack<T> vh) {
    const long long index = ((long long)blockIdx.x * THREADS + threadIdx.x) / WARP;
    const long long member = index / n;
    const int row = index % n;
    if (member >= batch || !(real_part(diagonal[member](row)) < 0)) return;
    for (int j = threadIdx.x % WARP; j < n; j += WARP) vh[member](row, j) = -vh[member](row, j);
}
