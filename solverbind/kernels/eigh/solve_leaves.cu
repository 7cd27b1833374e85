// Divide and conquer on chip (stedc; Cuppen, 1981; Gu and Eisenstat, 1995), for a tridiagonal
// matrix of order up to SIZE, or for each of the 2^depth pieces of a larger one. Thread j finds
// eigenpair j of every merge, and builds its vector, a run of PITCH entries in shared memory.

#include "eigh/merge.cuh"
#include "eigh/rotation.cuh"

using LeafTeam = Team<SIZE>;
static_assert(LANES == 1);

template <int COUNT>
struct alignas(COUNT * sizeof(Real) < 16 ? COUNT * sizeof(Real) : 16) RowChunk {
    Real entry[COUNT];

    DEVICE void add(RowChunk other, Real weight) {
#pragma unroll
        for (int i = 0; i < COUNT; ++i) entry[i] = fma(other.entry[i], weight, entry[i]);
    }
};

// Multiplies the halves' vectors by the merge's, COUNT rows at a time and in place. `corner` is the
// start of the first half's first vector.
template <int COUNT>
DEVICE void update_vectors(const Merge& merge, const MergedVector& vector, bool active, int j,
                           Real* corner) {
    if constexpr (COUNT < CHUNK && 2 * COUNT < SIZE) {
        if (merge.split > COUNT) return update_vectors<2 * COUNT>(merge, vector, active, j, corner);
    }
#pragma unroll 1
    for (int top = 0; top < 2 * merge.split; top += COUNT) {
        const auto rows = [&](int k) -> RowChunk<COUNT>& {
            return *reinterpret_cast<RowChunk<COUNT>*>(corner + k * PITCH + top);
        };
        const bool second = top >= merge.split, working = active && top < merge.count;
        const int from = second ? merge.split : 0, to = second ? merge.count : merge.split;
        RowChunk<COUNT> sums = {};
        if (working) {
#pragma unroll 2
            for (int k = from; k < to; ++k) sums.add(rows(k), vector.raw(merge.poles, k));
#pragma unroll
            for (int i = 0; i < COUNT; ++i) sums.entry[i] *= vector.factor;
            if (vector.own != 0 && second == (j >= merge.split)) sums.add(rows(j), vector.own);
        }
        LeafTeam::sync();
        if (working) rows(j) = sums;
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
solve_leaves(long long batch, Stack<const Real> bands, int n, int depth, Stack<Real> pairs,
             Stack<Real> w, Stack<const int> exponents, Stack<Stored> z, InfoArray info,
             int shared_entries) {
    const LeafTeam team(batch << depth);
    const long long member = team.task >> depth;
    const int piece = team.task - (member << depth), start = boundary(n, depth, piece);
    const int order = boundary(n, depth, piece + 1) - start, j = team.rank;
    Pole* const poles = reinterpret_cast<Pole*>(shared_memory<Real>() + team.slot * shared_entries);
    Root* const roots = reinterpret_cast<Root*>(poles + SIZE);
    Tear* const tears = reinterpret_cast<Tear*>(roots + SIZE);  // above each row
    Real* const sizes = reinterpret_cast<Real*>(tears + SIZE);  // of the part that j is in
    Real* const vectors = sizes + SIZE;

    // Every other subdiagonal entry is torn out, which leaves blocks of order two.
    const int i = start + min(j, order - 1);
    const bool second = j % 2, paired = (j | 1) < order;
    const Tear before = Tear::below(bands[member], n, i - 1);
    const Tear after = Tear::below(bands[member], n, i);
    const Real torn = bands[member](i, 0) - (second ? 0 : before.from_lower()) -
                      (paired && !second ? 0 : after.from_upper());
    const Real other = shuffle_xor(torn, 1);
    Real top = second ? other : torn, bottom = second ? torn : other;
    const JacobiRotation<Real> rotation(top, bottom,
                                        paired ? (second ? before : after).coupling() : 0);
    Eigenpair pair = {top, rotation.cosine, paired ? -rotation.sine : 1};
    if (second) pair = {bottom, rotation.sine, rotation.cosine};
    tears[j] = before;
    sizes[j] = paired ? fmax(fabs(top), fabs(bottom)) : fabs(top);
    if (VECTORS && j < order) {
        *reinterpret_cast<RowChunk<2>*>(vectors + j * PITCH + (j & ~1)) = {pair.first, pair.last};
    }

#pragma unroll 1
    for (int half = 2; half < order; half *= 2) {
        const int low = j & -(2 * half), count = min(2 * half, order - low), own = j - low;
        const bool active = j < order && count > half;
        Merge merge = {poles + low, roots + low, half, count};
        Real size = 0;
        LeafTeam::sync();
        if (active) {
            merge.tear = tears[low + half];
            size = fmax(fmax(sizes[low], sizes[low + half]), merge.tear.rho());
            merge.set_scale(size);
            merge.place_pole(own, pair);
        }
        LeafTeam::sync();
        if (active) {
            sizes[j] = size;
            pair.value = merge.find_root(own, pair.value);
        }
        LeafTeam::sync();
        if (active) merge.recompute_z(own);
        LeafTeam::sync();
        MergedVector vector = {};
        if (active) vector = merge.combine(own, pair);
        if constexpr (VECTORS) {
            update_vectors<2>(merge, vector, active, own, vectors + low * (PITCH + 1));
        }
    }

    Real* const values = sizes;
    int* const sources = reinterpret_cast<int*>(tears);
    values[j] = pair.value;
    LeafTeam::sync();
    if (j < order) {
        const int rank = rank_of(values, order, j);
        sources[rank] = j;
        if (team.live) Spectrum{pairs, w, exponents, info}.store(member, start + rank, pair);
    }
    LeafTeam::sync();
    if (VECTORS && j < order && team.live) {
        const Real* const vector = vectors + sources[j] * PITCH;
        Stored* target = &z[member](start, start + j);
#pragma unroll 1
        for (int row = 0; row < order; row += 4) {
            const RowChunk<4> rows = *reinterpret_cast<const RowChunk<4>*>(vector + row);
#pragma unroll
            for (int k = 0; k < 4; ++k, target += z.row_stride) {
                if (row + k < order) *target = rows.entry[k];
            }
        }
    }
}
