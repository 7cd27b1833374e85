// Where each row ends up after the swaps of a caller's pivots, which are checked before any use.
// A thread a row.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
follow_pivots(long long batch, Stack<const long long> pivots, int n, InfoArray info,
              Stack<int> places) {
    const Task task(batch, n);
    if (!task.valid) return;
    int place = task.index;
    for (int k = 0; k < n; ++k) {
        const long long pivot = pivots[task.member](k);
        if (pivot < 0 || pivot >= n) {
            if (task.index == 0) info.fail(task.member, BAD_PIVOT);
        } else if (place == k || place == pivot) {
            place = k + pivot - place;
        }
    }
    places[task.member](task.index) = place;
}
