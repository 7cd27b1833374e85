// The orthogonal matrix of the Hartley transform, with a random sign on each row.
// A thread an entry. Any size.

#include "svd/noise.cuh"

extern "C" __global__ void __launch_bounds__(THREADS) hartley(Stack<T> target, int n) {
    const long long entry = (long long)blockIdx.x * THREADS + threadIdx.x;
    const long long row = entry / n, column = entry % n;
    if (row >= n) return;
    const Real angle = 6.283185307179586 * (row * column % n) / n;
    const Real scale = copysign(sqrt(Real(1) / n), noise(row, 0, 0));
    target[0](row, column) = (cos(angle) + sin(angle)) * scale;
}
