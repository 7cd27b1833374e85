// One level of divide and conquer above the leaves (laed1 in stedc; Cuppen, 1981; Gu and Eisenstat,
// 1995), for merges of any order. It makes 2^depth pieces from twice as many, and LANES threads
// take each eigenpair. `u_first` and `u_second` get the rows of each merge's vectors that belong to
// either half, for GEMM to apply.
//
// A launch runs phases [begin, end). With several blocks (`parts`), each phase is a launch.

#include "eigh/merge.cuh"

struct Phases {
    Merge& merge;
    int parts, begin, end;

    template <class Visit> DEVICE void run(int phase, Visit visit) const {
        if (phase < begin || phase >= end) return;
        const int own = (blockIdx.x % parts * blockDim.x + threadIdx.x) / LANES;
        const int groups = parts * blockDim.x / LANES;
        for (int j = own; any_in_lockstep<LANES>(j < merge.count); j += groups) {
            merge.live = j < merge.count;
            visit(min(j, merge.count - 1));
        }
        __syncthreads();
    }
};

// `spill` holds a merge's arrays where shared memory cannot, or where its blocks share them.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(2))
merge_pieces(Stack<const Real> bands, int n, int depth, Stack<Real> pairs, Stack<Real> w,
             Stack<const int> exponents, Stack<Stored> u_first, Stack<Stored> u_second,
             Stack<Real> spill, InfoArray info, int parts, int begin, int end) {
    const long long task = blockIdx.x / parts, member = task >> depth;
    const int piece = task - (member << depth), start = boundary(n, depth, piece);
    const int middle = boundary(n, depth + 1, 2 * piece + 1);
    const int count = boundary(n, depth, piece + 1) - start;
    const Spectrum spectrum = {pairs, w, exponents, info};
    Real* const arrays = SPILLED ? spill[task].data : shared_memory<Real>();
    Pole* const poles = reinterpret_cast<Pole*>(arrays);
    Root* const roots = reinterpret_cast<Root*>(poles + count);
    Real* const values = reinterpret_cast<Real*>(roots + count);
    // These start after the last whole 16 bytes of `values`, which the compiler may read while the
    // sources are being written.
    int* const sources = reinterpret_cast<int*>(values + (count + 3) / 4 * 4);

    Merge merge = {poles, roots, middle - start, count, Tear::below(bands[member], n, middle - 1)};
    const auto given = [&](int j) { return spectrum.load(member, start + j); };
    const auto size = [&](int j) { return fabs(given(j).value); };
    if (begin < 2) {
        // Each half's values are in order.
        const Real first = fmax(size(0), size(merge.split - 1));
        const Real second = fmax(size(merge.split), size(count - 1));
        merge.set_scale(fmax(fmax(first, second), merge.tear.rho()));
    }
    const Phases phases = {merge, parts, begin, end};
    phases.run(0, [&](int j) { merge.place_pole(j, given(j)); });
    phases.run(1, [&](int j) {
        const Real value = merge.find_root(j, given(j).value);
        if (merge.is_leader()) values[j] = value;
    });
    phases.run(2, [&](int j) {
        merge.recompute_z(j);
        const int rank = rank_of(values, count, j);
        if (merge.is_leader()) sources[rank] = j;
    });
    phases.run(3, [&](int rank) {
        const int j = sources[rank];
        Eigenpair pair = {values[j]};
        const MergedVector vector = merge.combine(j, pair);
        if (merge.is_leader()) spectrum.store(member, start + rank, pair);
        if (!u_first || !merge.live) return;
        const auto store = [&](Matrix<Stored> u, int from, int to) {
            Stored* target = &u(start + from + first_term(), start + rank);
#pragma unroll 1
            for (int first = from + first_term(); first < to; first += POLE_UNROLL * LANES) {
                // All are computed first, since a load cannot be moved past a store.
                Stored entries[POLE_UNROLL];
#pragma unroll
                for (int i = 0; i < POLE_UNROLL; ++i) {
                    const int k = min(first + i * LANES, to - 1);
                    const Real own = k == j ? vector.own : Real(0);
                    entries[i] = fma(vector.factor, vector.raw(poles, k), own);
                }
#pragma unroll
                for (int i = 0; i < POLE_UNROLL; ++i, target += LANES * u.row_stride) {
                    if (first + i * LANES < to) *target = entries[i];
                }
            }
        };
        store(u_first[member], 0, merge.split);
        store(u_second[member], merge.split, count);
    });
}
