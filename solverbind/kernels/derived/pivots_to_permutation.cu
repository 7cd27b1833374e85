// Finds where each row ends up after the interchanges in a caller's pivots (getrf's ipiv), which
// count from `base`. A pivot out of range is skipped, and fails the member. A thread a row.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
pivots_to_permutation(long long batch, Stack<const Pivot> pivots, int n, int base, InfoArray info,
                      Stack<int> destinations) {
    const Task task(batch, n);
    if (!task.valid) return;
    int destination = task.index;
    for (int k = 0; k < n; ++k) {
        const long long pivot = pivots[task.member](k) - (long long)base;
        if (pivot < 0 || pivot >= n) {
            if (task.index == 0) info.fail(task.member, BAD_PIVOT);
        } else if (destination == k || destination == pivot) {
            destination = k + pivot - destination;
        }
    }
    destinations[task.member](task.index) = destination;
}
