// Fails the members that hold NaN or Inf, and finds the shifts that bring the rest into range.
// A thread reads RUN rows of one column. Any size.

#include "moves/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
screen(long long batch, Stack<const T> a, int rows, int columns, int part, Report report,
       Stack<int> shifts, int floor, int ceiling) {
    const Task task(batch, ((rows - 1) / RUN + 1) * columns);
    if (!task.valid) return;
    const int j = task.index % columns, top = task.index / columns * RUN;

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
    if (!finite) {
        report.fail(task.member, NON_FINITE);
    } else if (shifts && largest > 0) {
        const int exponent = ilogb(largest);
        const int stored = SHIFT_BIAS + exponent - min(max(exponent, floor), ceiling);
        int* shift = &shifts[task.member](0, j);
        if (*shift < stored) atomicMax(shift, stored);
    }
}
