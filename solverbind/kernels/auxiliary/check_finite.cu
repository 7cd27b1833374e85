// Fails the members that hold NaN or Inf, and finds the shifts that bring the rest into range.
// A thread reads RUN rows of one column. Any size.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
check_finite(long long batch, Stack<const T> a, int rows, int columns, int part, InfoArray info,
       Stack<int> scale_exponents, int floor, int ceiling) {
    const Task task(batch, ((rows - 1) / RUN + 1) * columns);
    const int j = task.index % columns, top = task.valid ? task.index / columns * RUN : rows;

    Real largest = 0;
    bool finite = true;
#pragma unroll
    for (int k = 0; k < RUN; ++k) {
        const int i = top + k;
        const bool read = i < rows && (part == FULL || (part == UPPER ? i <= j : i >= j));
        T x = read ? a[task.member](i, j) : T(0);
        if (part == HERMITIAN && i == j) x = real_part(x);
        finite &= is_finite(x);
        largest = fmax(largest, peak(x));
    }
    if (!finite) info.fail(task.member, NON_FINITE);
    if (!scale_exponents) return;
    const bool sized = finite && largest > 0;
    const int exponent = sized ? ilogb(largest) : 0;
    const int stored = sized ? EXPONENT_BIAS + exponent - min(max(exponent, floor), ceiling) : 0;
    const long long place = task.member * scale_exponents.batch_stride + j * scale_exponents.column_stride;
    // Atomics on one address queue up, so the first lane speaks for those that agree with it.
    const bool same_place = place == shuffle<WARP>(place, 0);
    const bool no_larger = stored <= shuffle<WARP>(stored, 0);
    if (!stored || (threadIdx.x % WARP && same_place && no_larger)) return;
    if (scale_exponents.data[place] < stored) atomicMax(scale_exponents.data + place, stored);
}
