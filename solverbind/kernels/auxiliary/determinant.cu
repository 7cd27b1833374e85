// The determinant of each member from getrf's factors and pivots. A warp a member. Any size.

#include "core/determinant.cuh"
#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
determinant(long long batch, Stack<const T> lu, Stack<const int> pivots, int n,
            Stack<const int> scale_exponents, InfoArray info, Stack<T> value,
            Stack<Real> logarithm) {
    const Task task(batch, WARP);
    if (!task.valid) return;
    const long long member = task.member;
    Determinant product;
#pragma unroll 4
    for (int i = task.index; i < n; i += WARP) {
        const T pivot = lu[member](i, i);
        product.multiply(pivots[member](i) == i + 1 ? pivot : -pivot);
        product.exponent += read_scale_exponent(scale_exponents, member, 0, i);
    }
    product.combine<WARP>();
    if (task.index) return;
    if (info.failed(member)) product.mantissa = not_a_number<T>();
    product.store(value, logarithm, member);
}
