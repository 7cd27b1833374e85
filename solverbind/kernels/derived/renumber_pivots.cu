// LAPACK's pivots counted from 0, and the identity for a failed member or with no report.
// A thread a pivot.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
renumber_pivots(long long batch, Stack<int> pivots, int count, InfoArray info) {
    const Task task(batch, count);
    if (!task.valid) return;
    int& pivot = pivots[task.member](task.index);
    pivot = !info.status || info.failed(task.member) ? task.index : pivot - 1;
}
