// Puts NaN in the result of over_gaps.cu if it is lost to rounding, or if the loss depends on the
// phase of a vector. This is `Quotients.check` of ops/derivative_checks.py. One entry is enough,
// since the products with V spread it. WIDTH lanes a member. Any size.

// Every lane of the group gets the root of the sum of term(i), for i below `count`.
template <class Term> DEVICE Real root_of_sum(int count, Term term) {
    Real sum = 0;
    for (int i = threadIdx.x % WIDTH; i < count; i += WIDTH) sum += term(i);
    return sqrt(group_sum<WIDTH>(sum));
}

extern "C" __global__ void __launch_bounds__(THREADS)
check_gaps(long long batch, Stack<const T> projections, int n, Stack<const Real> values,
           Stack<const Real> squared_sizes, Stack<const Real> squared_errors,
           Stack<const Real> squared_norms, double tolerance, double eps, Stack<T> inner,
           InfoArray info) {
    const long long member = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    const int count = member < batch ? n : 0;
    const auto p = projections[member];
    const auto w = values[member];
    const Real size = root_of_sum(count, squared_sizes[member]);
    const Real error = root_of_sum(count, squared_errors[member]);
    const Real norm = root_of_sum(count, squared_norms[member]);
    const Real scale = root_of_sum(count, [&](int i) { return abs2(w(i)); });
    const Real slope = root_of_sum(count, [&](int i) { return abs2(imag_part(p(i, i))); });
    if (member >= batch || threadIdx.x % WIDTH) return;
    const Real typical = is_finite(size / scale) ? size / scale : 0;
    const bool exact_enough = Real(eps / tolerance) * error - norm <= typical;
    if (!exact_enough || slope > Real(tolerance) * size) inner[member](0, 0) = not_a_number<T>();
    info.set(member, OK);
}
