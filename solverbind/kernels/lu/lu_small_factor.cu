// LAPACK's getrf for matrices of up to 48 x 48. small.cuh says who holds which entry.

#include "lu/small.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
lu_small_factor(long long batch, Stack<const T> a, Stack<T> lu, Stack<int> pivots, int rows,
                int columns, InfoArray info) {
    Group group(batch);
    group.factor(a[group.task], rows, columns);
    const bool failed = group.any(!group.finite);
    if (!group.live) return;
    if (group.rank == 0) info.set(group.task, failed ? NON_FINITE : OK);
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int j = group.index(r);
        if (j >= columns) continue;
        if (j < rows) pivots[group.task](j) = (failed ? j : group.pivots[r]) + 1;
        for (int i = 0; i < rows; ++i) {
            lu[group.task](i, j) = failed ? not_a_number<T>() : group.factors.tile[i * PITCH + j];
        }
    }
}
