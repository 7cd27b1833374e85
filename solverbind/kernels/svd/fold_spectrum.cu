// Takes the singular values σ, descending, from the 2n ascending eigenvalues ±σ of the Golub-Kahan
// tridiagonal matrix, which LAPACK's bdsvdx also uses. A thread a value. Any size.
//
// Each σ is half the distance within its pair, which keeps them in order and never negative,
// however the pairs were rounded.

extern "C" __global__ void __launch_bounds__(THREADS)
fold_spectrum(long long batch, int n, Stack<const T> eigenvalues, Stack<T> s) {
    const long long index = (long long)blockIdx.x * THREADS + threadIdx.x, member = index / n;
    if (member >= batch) return;
    const int k = index % n;
    s[member](k) = fabs(eigenvalues[member](2 * n - 1 - k) - eigenvalues[member](k)) / 2;
}
