// Forms complex eigenvectors from the real form of LAPACK's geev, where a conjugate pair shares two
// columns. A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
unpack_pairs(long long batch, Stack<const Real> packed, Stack<const Complex<Real>> values,
             Stack<Complex<Real>> vectors, int n) {
    const Task task(batch, n * n);
    if (!task.valid) return;
    const int i = task.index / n, j = task.index % n;
    const auto columns = packed[task.member];
    const Real imaginary = values[task.member](j).im;
    Complex<Real> x = columns(i, j);
    if (imaginary > 0 && j + 1 < n) x.im = columns(i, j + 1);
    if (imaginary < 0 && j > 0) x = {columns(i, j - 1), -x.re};
    vectors[task.member](i, j) = x;
}
