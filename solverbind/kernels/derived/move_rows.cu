// Copies row i to row places[i], or back from there. A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
move_rows(long long batch, Stack<const T> source, Stack<const int> places, int back, Stack<T> target,
          int rows, int columns) {
    const Task task(batch, rows * columns);
    if (!task.valid) return;
    const int i = task.index / columns, j = task.index % columns, place = places[task.member](i);
    target[task.member](back ? i : place, j) = source[task.member](back ? place : i, j);
}
