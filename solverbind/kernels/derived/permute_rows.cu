// Copies row i to row destinations[i], or back from there, like LAPACK's lapmr but out of place.
// A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
permute_rows(long long batch, Stack<const T> source, Stack<const int> destinations, int back,
             Stack<T> target, int rows, int columns) {
    const Task task(batch, rows * columns);
    if (!task.valid) return;
    const int i = task.index / columns, j = task.index % columns;
    const int destination = destinations[task.member](i);
    target[task.member](back ? i : destination, j) = source[task.member](back ? destination : i, j);
}
