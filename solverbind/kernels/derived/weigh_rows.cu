// Multiplies each row by its real weight. A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
weigh_rows(long long batch, Stack<const T> source, Stack<const Real> weights, Stack<T> target,
           int rows, int columns) {
    const Task task(batch, rows * columns);
    if (!task.valid) return;
    const int i = task.index / columns, j = task.index % columns;
    target[task.member](i, j) = source[task.member](i, j) * weights[task.member](i);
}
