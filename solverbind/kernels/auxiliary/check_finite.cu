// Fails the members that hold NaN or Inf. With `scale_exponents`, it also finds those that bring
// the exponent of the largest entry (lange's max norm) between `lowest` and `highest`. A thread
// reads RUN rows of one column. Any size.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
check_finite(long long batch, Stack<const T> a, int rows, int columns, int part, InfoArray info,
             Stack<int> scale_exponents, int lowest, int highest) {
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
        largest = fmax(largest, max_abs_part(x));
    }
    if (!finite) info.fail(task.member, NON_FINITE);
    if (!scale_exponents) return;
    const bool scalable = finite && largest > 0;
    const int exponent = scalable ? ilogb(largest) : 0;
    const int stored =
        scalable ? EXPONENT_BIAS + exponent - min(max(exponent, lowest), highest) : 0;
    const long long offset =
        task.member * scale_exponents.batch_stride + j * scale_exponents.column_stride;
    // Atomics on one address are serialized, so a lane skips one that lane 0 makes redundant.
    const bool same_offset = offset == shuffle<WARP>(offset, 0);
    const bool no_larger = stored <= shuffle<WARP>(stored, 0);
    if (!stored || (threadIdx.x % WARP && same_offset && no_larger)) return;
    if (scale_exponents.data[offset] < stored) atomicMax(scale_exponents.data + offset, stored);
}
