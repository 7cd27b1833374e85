// Converts LAPACK's pivots to count from 0. A failed member gets the identity, as does every member
// if `info` has no statuses. A thread a pivot.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
renumber_pivots(long long batch, Stack<int> pivots, int count, InfoArray info) {
    const Task task(batch, count);
    if (!task.valid) return;
    int& pivot = pivots[task.member](task.index);
    pivot = !info.status || info.failed(task.member) ? task.index : pivot - 1;
}
