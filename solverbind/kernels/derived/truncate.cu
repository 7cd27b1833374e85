// Finds the numerical rank of each member, and the reciprocals of the singular values above the
// cutoff, as LAPACK's gelss does with its rcond. A thread a member.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
truncate(long long batch, Stack<const Real> s, int count, Stack<const int> scale_exponents,
         Stack<const double> tolerances, double tolerance, int relative, InfoArray info,
         Stack<Rank> ranks, Stack<Real> reciprocals) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member >= batch) return;
    if (tolerances) tolerance = tolerances[member](0);
    const double cutoff =
        relative ? tolerance * s[member](0)
                 : ldexp(tolerance, -read_scale_exponent(scale_exponents, member, 0, 0));
    int rank = 0;
    for (int i = 0; i < count; ++i) {
        const Real value = s[member](i);
        rank += value > cutoff;
        if (reciprocals) reciprocals[member](i) = value > cutoff && value > 0 ? 1 / value : 0;
    }
    if (ranks) ranks[member](0) = info.failed(member) ? -1 : rank;
}
