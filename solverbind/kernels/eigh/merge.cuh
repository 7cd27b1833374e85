// One merge of Cuppen's divide and conquer (laed1): the eigenpairs of D + rho z zᵀ, from those of
// the two halves of a tridiagonal matrix. The poles are the entries of D. The phases are
// place_pole, find_root, recompute_z and combine. Each runs for every pole j, with a barrier before
// the next. LANES threads work on each j. All get its results, and their leader stores them.
//
// Nothing is sorted or compacted. Of equal (tied) poles, the first takes the root, and the others
// have vectors in closed form. As Gu and Eisenstat showed, vectors are orthogonal once z is
// recomputed to make the roots exact (laed3). Unlike LAPACK's laed2, deflation is relative to each
// pole, so the small eigenvalues of a graded matrix keep their digits.

#include "core/team.cuh"
#include "eigh/secular.cuh"

struct Eigenpair {
    Real value;
    Real first, last;  // the ends of its vector, which are all that later merges need
};

struct alignas(16) Root {
    Real origin, offset;  // a pole that takes no root has no offset
    Real pole, tied_weight;
};

// Eigenvector j of D + rho z zᵀ. Entry k is factor * raw(k), plus `own` where k == j.
struct MergedVector {
    Real origin, offset, factor, own;
    int limit;

    DEVICE Real raw(const Pole* poles, int k) const {
        const Real entry = poles[k].z * reciprocal(poles[k].position - origin - offset);
        return k < limit ? entry : Real(0);
    }
};

// The term rho u uᵀ that is subtracted from a tridiagonal matrix to split it between two rows.
// Where one diagonal entry is far below the off-diagonal coupling, more is subtracted from the
// other, so that the small one keeps its digits.
struct Tear {
    Real signed_rho;
    int skew;  // u's entry in the upper row is 2^skew times that in the lower, and the larger is 1

    static DEVICE Tear between(Real upper, Real coupling, Real lower) {
        const int above = exponent_of(upper), below = exponent_of(lower);
        const int own = exponent_of(coupling);
        const int skew = max(min(max(above, below) - own - 1, own - min(above, below) - 1), 0);
        return {coupling * power_of_two<Real>(skew), above > below ? skew : -skew};
    }
    // The tear below row i of a matrix of order n. There is none outside the matrix.
    static DEVICE Tear below(Matrix<const Real> bands, int n, int i) {
        if (i < 0 || i >= n - 1) return {0, 0};
        return between(bands(i, 0), bands(i, 1), bands(i + 1, 0));
    }

    DEVICE Real rho() const { return fabs(signed_rho); }
    DEVICE Real upper() const { return power_of_two<Real>(min(skew, 0)); }
    DEVICE Real lower() const { return copysign(power_of_two<Real>(min(-skew, 0)), signed_rho); }
    DEVICE Real from_upper() const { return rho() * upper() * upper(); }
    DEVICE Real from_lower() const { return rho() * lower() * lower(); }
    DEVICE Real coupling() const { return rho() * upper() * lower(); }
};

struct Merge {
    Pole* poles;
    Root* roots;
    int split, count;  // the second half is [split, count)
    Tear tear;         // between the halves
    int exponent;      // by which the poles are scaled down
    bool live = true;  // a thread past the end repeats the last j

    DEVICE bool is_leader() const { return live && first_term() == 0; }

    // `size` is the largest of rho and the halves' values, to within a factor of four.
    DEVICE void set_scale(Real size) {
        exponent = max(exponent_of(size) - UNIT_EXPONENT, 1 - Precision<Real>::max_exponent);
    }

    DEVICE void place_pole(int j, Eigenpair pair) const {
        const Real scale = power_of_two<Real>(-exponent);
        const Real exact = pair.value * scale, bias = copysign(POLE_FLOOR, exact);
        const Real position = fabs(exact) < POLE_FLOOR ? exact + bias - bias : exact;
        const Real z = j < split ? pair.last * tear.upper() : pair.first * tear.lower();
        const Real end = j < split ? pair.first : pair.last, weight = tear.rho() * scale * z * z;
        const bool deflated = weight <= EPSILON * EPSILON / 4 * fmax(fabs(exact), POLE_FLOOR);
        if (is_leader()) {
            poles[j] = deflated ? Pole{FAR, 0, 0, end} : Pole{position, weight, z, end};
        }
    }

    // Solves the secular equation for pole j, and returns the new eigenvalue.
    DEVICE Real find_root(int j, Real value) const {
        const Real pole = poles[j].position;
        Real next = FAR, total_weight = 0, tied_weight = 0;
        bool takes_root = pole != FAR;
#pragma unroll POLE_UNROLL
        for (int k = first_term(); k < count; k += LANES) {
            const Real other = poles[k].position, weight = poles[k].weight;
            total_weight += weight;
            if (other > pole && other < next) next = other;
            if (other == pole) tied_weight += weight;
            takes_root &= other != pole || k >= j;
        }
        total_weight = group_sum<LANES>(total_weight), tied_weight = group_sum<LANES>(tied_weight);
        next = -group_max<LANES>(-next), takes_root = !group_any<LANES>(!takes_root);
        Real origin = pole;
        const Real offset = secular_root(poles, count, takes_root, origin, next, total_weight);
        if (is_leader()) roots[j] = {origin, offset, pole, tied_weight};
        return takes_root ? (origin + offset) * power_of_two<Real>(exponent) : value;
    }

    // Recomputes z by Löwner's formula, as the ratio of the new weight to the old. No part of that
    // can overflow.
    DEVICE void recompute_z(int j) const {
        const Real pole = roots[j].pole;
        if (!any_in_lockstep<LANES>(pole != FAR)) return;
        Real ratio = 1;
#pragma unroll POLE_UNROLL
        for (int k = first_term(); k < count; k += LANES) {
            const Root root = roots[k];
            const Real divisor = root.pole == pole ? root.tied_weight : root.pole - pole;
            const Real factor = (root.origin - pole + root.offset) * refined_reciprocal(divisor);
            if (root.offset != 0) ratio *= factor;
        }
        ratio = team_reduce<LANES, Real>(ratio, nullptr, [](Real a, Real b) { return a * b; });
        if (is_leader() && pole != FAR) poles[j].z *= sqrt(ratio);
    }

    // Returns eigenvector j, and sets its first and last entries in `pair`.
    DEVICE MergedVector combine(int j, Eigenpair& pair) const {
        const Root root = roots[j];
        const bool deflated = root.pole == FAR, tied = !deflated && root.offset == 0;
        // At so small an offset, the earlier poles of a tie dominate all others.
        const Real offset = root.offset == 0 ? MIN_OFFSET : root.offset;
        MergedVector vector = {root.origin, offset, 0, 1, deflated ? 0 : tied ? j : count};
        Real squares = 0;
        const auto far_end = [&](int from, int to) {
            Real sum = 0;
#pragma unroll POLE_UNROLL / 2
            for (int k = from + first_term(); k < to; k += LANES) {
                const Real entry = vector.raw(poles, k);
                squares = fma(entry * offset, entry * offset, squares);
                sum = fma(entry, poles[k].end, sum);
            }
            return group_sum<LANES>(sum);
        };
        const Real first = far_end(0, split), last = far_end(split, count);
        squares = group_sum<LANES>(squares);
        if (!deflated) {
            const Real inverse_norm = refined_rsqrt(squares), z = poles[j].z;
            const Real inverse_length = tied ? refined_rsqrt(fma(z, z, squares)) : Real(0);
            vector.factor = offset * (inverse_norm * (tied ? z * inverse_length : Real(1)));
            vector.own = squares * inverse_norm * inverse_length;
        }
        const Real own_end = vector.own * poles[j].end;
        pair.first = fma(vector.factor, first, j < split ? own_end : Real(0));
        pair.last = fma(vector.factor, last, j < split ? Real(0) : own_end);
        return vector;
    }
};

// The position of value j in ascending order.
DEVICE int rank_of(const Real* values, int count, int j) {
    const Real value = values[j];
    int rank = 0;
#pragma unroll POLE_UNROLL
    for (int k = first_term(); k < count; k += LANES) {
        rank += values[k] < value || (values[k] == value && k < j);
    }
    return group_sum<LANES>(rank);
}

// Where eigenpairs go: to `pairs` for the next merge, or after the last, unscaled, to `w`.
struct Spectrum {
    Stack<Real> pairs, w;
    Stack<const int> exponents;
    InfoArray info;

    DEVICE Eigenpair load(long long member, int j) const {
        return {pairs[member](j, 0), pairs[member](j, 1), pairs[member](j, 2)};
    }
    DEVICE void store(long long member, int j, Eigenpair pair) const {
        if (w) {
            const Real value = pair.value * power_of_two<Real>(exponents[member](0));
            w[member](j) = info.failed(member) ? not_a_number<Real>() : value;
        } else {
            pairs[member](j, 0) = pair.value;
            pairs[member](j, 1) = pair.first;
            pairs[member](j, 2) = pair.last;
        }
    }
};

// Where piece `index` starts, of 2^depth nearly equal ones. `boundary` in tridiagonal.py agrees.
DEVICE int boundary(int n, int depth, int index) { return (long long)index * n >> depth; }
