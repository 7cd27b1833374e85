// BLAS's gemm for tiny matrices with any strides: c = alpha a b + beta c. A thread takes an entry
// of c, and neighbouring threads go down a column.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
tiny_product(long long batch, Stack<const T> a, Stack<const T> b, Stack<T> c, double alpha,
             double beta, int rows, int columns, int inner, int conjugate_a, int conjugate_b) {
    const Task task(batch, rows * columns);
    if (!task.valid) return;
    const int i = task.index % rows, j = task.index / rows;
    T sum = 0;
#pragma unroll 4
    for (int k = 0; k < inner; ++k) {
        const T x = a[task.member](i, k), y = b[task.member](k, j);
        sum = multiply_add(conjugate_a ? conjugate(x) : x, conjugate_b ? conjugate(y) : y, sum);
    }
    T& entry = c[task.member](i, j);
    // With beta = 0, c may be uninitialized, and is not read.
    entry = beta ? Real(alpha) * sum + Real(beta) * entry : Real(alpha) * sum;
}
