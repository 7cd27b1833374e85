// The gradient of a Hermitian eigendecomposition in the basis of its vectors (Giles, 2008), from
// the projection P = Vᴴ gV. Entry (i, j) is the skew part of P over w[j] - w[i], and the diagonal
// is gw. This is `Quotients.over_gaps` of ops/derivative_checks.py, which explains the errors.
//
// WIDTH lanes take a row, and leave its sums for check_gaps.cu. Any size.

DEVICE Real ratio(Real numerator, Real denominator) {
    return numerator == 0 ? 0 : numerator / denominator;
}

extern "C" __global__ void __launch_bounds__(THREADS)
over_gaps(long long batch, Stack<const T> projections, int n, Stack<const Real> values,
          Stack<const Real> g_values, Stack<const Real> squared_sizes, Stack<T> inner,
          Stack<Real> squared_errors, Stack<Real> squared_norms) {
    const long long group = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    const long long member = group / n;
    const int i = group % n, lane = threadIdx.x % WIDTH;
    Real errors = 0, norms = 0;
    if (member < batch) {
        const auto p = projections[member];
        const auto w = values[member], gw = g_values[member], sizes = squared_sizes[member];
        const Real own_size = sqrt(sizes(i));
        for (int j = lane; j < n; j += WIDTH) {
            const Real gap = w(j) - w(i), distance = fabs(gap);
            T entry = T(gw(i));
            if (j != i) {
                entry = (p(i, j) - conjugate(p(j, i))) / (gap == 0 ? Real(2) : 2 * gap);
                const Real slope = ratio(fabs(gw(j) - gw(i)), distance);
                const Real error = ratio(own_size + sqrt(sizes(j)), distance) +
                                   slope * (fabs(w(i)) + fabs(w(j)));
                errors += error * error;
            }
            norms += abs2(entry);
            inner[member](i, j) = entry;
        }
    }
    errors = group_sum<WIDTH>(errors);
    norms = group_sum<WIDTH>(norms);
    if (member < batch && lane == 0) {
        squared_errors[member](i) = errors;
        squared_norms[member](i) = norms;
    }
}
