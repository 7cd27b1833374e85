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
    const bool by_rows = lu[0].row_major();
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int own = group.index(r);
        if (own < min(rows, columns)) {
            pivots[group.task](own) = (failed ? own : group.pivots[r]) + 1;
        }
        if (own >= (by_rows ? columns : rows)) continue;
        for (int other = 0; other < (by_rows ? rows : columns); ++other) {
            const int i = by_rows ? other : own, j = by_rows ? own : other;
            lu[group.task](i, j) = failed ? not_a_number<T>() : group.factors.tile[i * PITCH + j];
        }
    }
}
