// One level of divide and conquer above the leaves, a block a merge of any order. It makes 2^depth
// pieces from twice as many. `u_first` and `u_second` take the rows of each merge's vectors that
// belong to either half, for matrix products to apply.

#include "eigh/merge.cuh"

template <class Phase> DEVICE void for_each(int count, Phase phase) {
    for (int j = threadIdx.x; j < count; j += blockDim.x) phase(j);
    __syncthreads();
}

// `spill` holds a block's arrays where shared memory cannot.
extern "C" __global__ void __launch_bounds__(THREADS)
merge_pieces(Stack<const Real> bands, int n, int depth, Stack<Real> pairs, Stack<Real> w,
             Stack<const int> exponents, Stack<Real> u_first, Stack<Real> u_second,
             Stack<Real> spill, Report report) {
    const long long member = blockIdx.x >> depth;
    const int piece = blockIdx.x - (member << depth), start = boundary(n, depth, piece);
    const int middle = boundary(n, depth + 1, 2 * piece + 1);
    const int count = boundary(n, depth, piece + 1) - start;
    const Spectrum spectrum = {pairs, w, exponents, report};
    Real* const arrays = SPILLED ? spill[blockIdx.x].data : shared_memory<Real>();
    Pole* const poles = reinterpret_cast<Pole*>(arrays);
    Root* const roots = reinterpret_cast<Root*>(poles + count);
    Real* const values = reinterpret_cast<Real*>(roots + count);
    // Past whole packets, which the compiler may read while the sources are being written.
    int* const sources = reinterpret_cast<int*>(values + (count + 3) / 4 * 4);

    Merge merge = {poles, roots, middle - start, count, bands[member](middle - 1, 1)};
    const auto given = [&](int j) { return spectrum.load(member, start + j); };
    // Each half's values are in order.
    const Real first = fmax(fabs(given(0).value), fabs(given(merge.split - 1).value));
    const Real second = fmax(fabs(given(merge.split).value), fabs(given(count - 1).value));
    merge.exponent = scaling_exponent(fmax(fmax(first, second), fabs(merge.coupling)));
    for_each(count, [&](int j) { merge.place_pole(j, given(j)); });
    for_each(count, [&](int j) { values[j] = merge.find_root(j, given(j).value); });
    for_each(count, [&](int j) {
        merge.recompute_z(j);
        sources[rank_of(values, count, j)] = j;
    });
    for_each(count, [&](int rank) {
        const int j = sources[rank];
        Eigenpair pair = {values[j]};
        const Combination vector = merge.combine(j, pair);
        spectrum.store(member, start + rank, pair);
        if (!u_first) return;
        const auto store = [&](Matrix<Real> u, int from, int to) {
#pragma unroll 4
            for (int k = from; k < to; ++k) {
                const Real own = k == j ? vector.own : Real(0);
                u(start + k, start + rank) = fma(vector.factor, vector.raw(poles, k), own);
            }
        };
        store(u_first[member], 0, merge.split);
        store(u_second[member], merge.split, count);
    });
}
