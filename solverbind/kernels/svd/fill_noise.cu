// Fills one matrix with pseudo-random numbers, like LAPACK's larnv. A thread an entry. Any size.

#include "svd/noise.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
fill_noise(Stack<T> target, int rows, int columns) {
    const long long entry = (long long)blockIdx.x * THREADS + threadIdx.x;
    const long long row = entry / columns, column = entry % columns;
    if (row < rows) target[0](row, column) = noise(row, column, 0);
}
