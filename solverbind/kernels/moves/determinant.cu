// The determinant of each member from its LU factors. A thread a member.

#include "core/determinant.cuh"
#include "moves/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
determinant(long long batch, Stack<const T> lu, Stack<const int> pivots, int n,
            Stack<const int> shifts, Report report, Stack<T> value, Stack<Real> logarithm) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member >= batch) return;
    Determinant product;
#pragma unroll 8
    for (int i = 0; i < n; ++i) {
        const T pivot = lu[member](i, i);
        product.multiply(pivots[member](i) == i + 1 ? pivot : -pivot);
        product.exponent += read_shift(shifts, member, 0, i);
    }
    if (report.failed(member)) product.mantissa = not_a_number<T>();
    product.store(value, logarithm, member);
}
