// Sums each column's magnitudes, or their squares, in double: the terms of the norms of LAPACK's
// lange. WIDTH lanes a column. Any size.

extern "C" __global__ void __launch_bounds__(THREADS)
column_sums(long long batch, Stack<const T> a, int rows, int columns, int squared,
            Stack<Sum> sums) {
    const long long group = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    const long long member = group / columns;
    const int j = group % columns, lane = threadIdx.x % WIDTH;
    double sum = 0;
    for (int i = lane; i < rows && member < batch; i += WIDTH) {
        const double size = magnitude(a[member](i, j));
        sum += squared ? size * size : size;
    }
    sum = group_sum<WIDTH>(sum);
    if (member < batch && lane == 0) sums[member](j) = sum;
}
