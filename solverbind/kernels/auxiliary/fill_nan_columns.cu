// Writes NaN over each column of a solution whose right-hand side is not finite, or whose member
// has failed. WIDTH lanes a column. Any size.

extern "C" __global__ void __launch_bounds__(THREADS)
fill_nan_columns(long long batch, Stack<const T> b, int b_rows, Stack<T> x, int rows, int columns,
              InfoArray info) {
    const long long group = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    const long long member = group / columns;
    const int j = group % columns, lane = threadIdx.x % WIDTH;
    if (member >= batch) return;
    bool finite = !info.failed(member);
#pragma unroll 8
    for (int i = lane; i < b_rows; i += WIDTH) finite &= is_finite(b[member](i, j));
    if (!group_any<WIDTH>(!finite)) return;
    for (int i = lane; i < rows; i += WIDTH) x[member](i, j) = not_a_number<T>();
}
