// Multiplies each row by its own real scale, like LAPACK's lascl2. A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
scale_rows(long long batch, Stack<const T> source, Stack<const Real> scales, Stack<T> target,
           int rows, int columns) {
    const Task task(batch, rows * columns);
    if (!task.valid) return;
    const int i = task.index / columns, j = task.index % columns;
    target[task.member](i, j) = source[task.member](i, j) * scales[task.member](i);
}
