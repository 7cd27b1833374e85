// One root of the secular equation 1 + sum(weight / (position - x)) = 0, found by LANES threads.
//
// The root is kept as an offset from the nearer pole, its origin. Each step keeps that pole's term
// exact, and stands in for all the others with one free pole that matches two derivatives, which
// converges cubically. A step that leaves the bracket, and any after FAST_STEPS, is a bisection.

#include "core/rough.cuh"

constexpr Real EPSILON = Precision<Real>::epsilon;
constexpr Real FAR = 1024;  // the position of a deflated pole, whose weight is zero
// Below every offset: weights exceed EPSILON² / 8, and distinct poles are EPSILON / 8 apart.
constexpr Real LEAST_OFFSET = EPSILON * EPSILON * EPSILON * EPSILON;
// A step this short, relative to the offset, leaves an error of its cube.
constexpr Real LAST_STEP = sizeof(Real) == 4 ? 0x1p-9 : 0x1p-19;
// Bisection settles the exponent in 10 steps, and then a bit in each.
constexpr int MAX_STEPS = FAST_STEPS + 10 + Precision<Real>::mantissa_bits;
constexpr int POLES = 4;  // that a thread works on at once

struct alignas(16) Pole {
    Real position, weight;
    Real z;    // its entry in the vector of the rank-one change
    Real end;  // the entry of its eigenvector at the far end of its half
};

// Each of a root's threads sums every LANES-th term, from this one.
DEVICE int first_term() { return threadIdx.x % LANES; }

// A float's estimate is within an ulp already.
DEVICE Real reciprocal(Real x) {
    return sizeof(Real) == 4 ? rough_reciprocal(x) : refined_reciprocal(x);
}

// The secular function at origin + offset, with the poles at the origin kept apart.
struct Sample {
    Real offset, near_weight = 0;
    Real rest = first_term() == 0;
    Real slope = 0, bend = 0;  // the first derivative of `rest`, and half its second
    Real noise = rest;         // the sum of the sizes of its terms

    DEVICE Sample(const Pole* poles, int count, Real origin, Real offset) : offset(offset) {
#pragma unroll POLES
        for (int k = first_term(); k < count; k += LANES) {
            const Real gap = poles[k].position - origin, weight = poles[k].weight;
            const Real inverse = reciprocal(gap - offset), term = weight * inverse;
            if (gap == 0) {
                near_weight += weight;
            } else {
                rest += term;
                noise += fabs(term);
                slope = fma(term, inverse, slope);
                bend = fma(term * inverse, inverse, bend);
            }
        }
        near_weight = group_sum<LANES>(near_weight);
        rest = group_sum<LANES>(rest), noise = group_sum<LANES>(noise);
        slope = group_sum<LANES>(slope), bend = group_sum<LANES>(bend);
    }

    // The function times the offset: positive when the root is nearer to the origin than that.
    DEVICE Real excess() const { return fma(rest, offset, -near_weight); }
    DEVICE bool within_noise() const { return fabs(excess()) <= EPSILON * noise * fabs(offset); }

    // The model's root on the same side of the origin. It may be anything, NaN included.
    DEVICE Real model_root() const {
        const Real nearness = slope > 0 ? bend * reciprocal(slope) : Real(0);  // of the free pole
        const Real reach = fma(nearness, offset, Real(1)), side = copysign(Real(1), offset);
        const Real a = fma(-rest, nearness, slope), c = near_weight * reach;
        const Real b = side * fma(rest, reach, fma(near_weight, nearness, -slope * offset));
        const Real discriminant = fma(b, b, 4 * a * c);
        const Real sum = fabs(b) + discriminant * refined_rsqrt(discriminant);
        return side * (b > 0 ? 2 * c : sum) * reciprocal(b > 0 ? sum : 2 * a);
    }
};

DEVICE Real bisect(Real low, Real high) {
    const int lower = exponent_of(low), upper = exponent_of(high);
    return upper - lower > 1 ? power_of_two<Real>((lower + upper) / 2) : (low + high) / 2;
}

// The root between the pole at `origin` and the `next` above it, which is FAR for the last.
// Returns its offset, and moves `origin` to `next` if that is nearer. Zero, unless it is `wanted`.
DEVICE Real secular_root(const Pole* poles, int count, bool wanted, Real& origin, Real next,
                         Real total_weight) {
    const bool last = next == FAR;
    const Real width = last ? 2 * total_weight : next - origin;
    Real low = LEAST_OFFSET, high = width, size = wanted ? width / 2 : Real(0), side = 1;
    // Returns whether another step is needed.
    const auto improve = [&](const Sample& sample, int step) {
        if (sample.within_noise()) return false;
        Real proposed = side * sample.model_root();
        if (fabs(proposed - size) <= LAST_STEP * size) {
            size = proposed;
            return false;
        }
        if (sample.excess() > 0) {
            high = size;
        } else if (step == 0 && !last) {
            origin = next, side = -1, high = size, proposed = width - proposed;
        } else {
            low = size;
        }
        if (high - low <= EPSILON * high) return false;
        const bool trusted = step < FAST_STEPS && low < proposed && proposed < high;
        size = trusted ? proposed : bisect(low, high);
        return true;
    };
#pragma unroll 1
    for (int step = 0; step < MAX_STEPS && any_in_step<LANES>(wanted); ++step) {
        const Sample sample(poles, count, origin, side * size);
        wanted = wanted && improve(sample, step);
    }
    return side * size;
}
