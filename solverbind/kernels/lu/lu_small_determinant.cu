// The determinant for n up to 48: getrf, and then the product of the pivots. small.cuh says who
// holds which entry. A matrix that overflows is factored again, scaled down.

#include "core/determinant.cuh"
#include "lu/small.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
lu_small_determinant(long long batch, Stack<const T> a, Stack<T> value, Stack<Real> logarithm,
                     int order, InfoArray info) {
    const int n = known_order(order);
    Group group(batch);
    Determinant product;
    bool failed, overflowed = false;
#pragma unroll 1
    for (bool last = false;; last = true) {
        const int scale_exponent = overflowed ? GROWTH_EXPONENT : 0;
        group.factor(a[group.task], n, n, power_of_two<Real>(-scale_exponent));
        product = {};
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int i = group.index(r);
            if (i < n) product.multiply(group.pivots[r] == i ? group.pivot(i) : -group.pivot(i));
        }
        product.combine<LANES>();
        product.exponent += n * scale_exponent;
        failed = group.any(!group.finite), overflowed = !failed && !is_finite(product.mantissa);
        if (last || !any_in_lockstep<LANES>(overflowed)) break;
        group.sync();
    }
    if (!group.live || group.rank) return;
    if (failed) product.mantissa = not_a_number<T>();
    product.store(value, logarithm, group.task);
    info.set(group.task, failed ? NON_FINITE : OK);
}
