// One root of the secular equation 1 + sum(weight / (position - x)) = 0, found by LANES threads.
// LAPACK's analogue is laed4.
//
// The root is kept as an offset from the nearer pole, its origin. Each step keeps that pole's term
// exact, and models all the others by one free pole that matches two derivatives, which converges
// cubically. A step that leaves the bracket, and any after FAST_STEPS, is a bisection.

#include "core/approx.cuh"

constexpr Real EPSILON = Precision<Real>::epsilon;

// A merge is scaled so that its largest entry is about 2^UNIT_EXPONENT. Poles down to POLE_FLOOR
// keep all their digits, and smaller ones are rounded to a grid of EPSILON * POLE_FLOOR.
constexpr int UNIT_EXPONENT = 90;
constexpr Real UNIT = 0x1p90, POLE_FLOOR = UNIT * Real(sizeof(Real) == 4 ? 0x1p-54 : 0x1p-340);
constexpr Real FAR = 1024 * UNIT;  // the position of a deflated pole, whose weight is zero
// This is below every offset, since weights exceed EPSILON² POLE_FLOOR / 4 and poles are apart.
constexpr Real MIN_OFFSET =
    POLE_FLOOR * EPSILON * EPSILON * EPSILON * EPSILON * (POLE_FLOOR / UNIT);
// A step this short, relative to the offset, leaves an error of its cube.
constexpr Real LAST_STEP = sizeof(Real) == 4 ? 0x1p-9 : 0x1p-19;
// Bisection settles the exponent in 10 steps, and then a bit in each.
constexpr int MAX_STEPS = FAST_STEPS + 10 + Precision<Real>::mantissa_bits;
constexpr int POLE_UNROLL = 4;  // poles that a thread works on at once

struct alignas(16) Pole {
    Real position, weight;
    Real z;    // its entry in the vector of the rank-one change
    Real end;  // the entry of its eigenvector at the far end of its half
};

// Each of a root's threads sums every LANES-th term, from this one.
DEVICE int first_term() { return threadIdx.x % LANES; }

// In single precision, the hardware's estimate is already within an ulp.
DEVICE Real reciprocal(Real x) {
    return sizeof(Real) == 4 ? approx_reciprocal(x) : refined_reciprocal(x);
}

// The secular function at origin + offset, with the poles at the origin kept apart.
// Lengths are in units of the offset, so that no power of one can overflow.
struct SecularSample {
    Real offset, near_weight = 0;
    Real rest = first_term() == 0 ? offset : 0;
    Real slope = 0, curvature = 0;  // the first derivative of `rest`, and half its second
    Real abs_sum = fabs(rest);      // the sum of the magnitudes of its terms

    DEVICE SecularSample(const Pole* poles, int count, Real origin, Real offset) : offset(offset) {
        const Real per_offset = reciprocal(offset);
#pragma unroll POLE_UNROLL
        for (int k = first_term(); k < count; k += LANES) {
            const Real gap = poles[k].position - origin, weight = poles[k].weight;
            const Real inverse = reciprocal(fma(gap, per_offset, Real(-1)));
            const Real term = weight * inverse;
            if (gap == 0) {
                near_weight += weight;
            } else {
                rest += term;
                abs_sum += fabs(term);
                slope = fma(term, inverse, slope);
                curvature = fma(term * inverse, inverse, curvature);
            }
        }
        near_weight = group_sum<LANES>(near_weight);
        rest = group_sum<LANES>(rest), abs_sum = group_sum<LANES>(abs_sum);
        slope = group_sum<LANES>(slope), curvature = group_sum<LANES>(curvature);
    }

    // The function times the offset: positive when the root is nearer to the origin than that.
    DEVICE Real excess() const { return rest - near_weight; }
    DEVICE bool within_rounding() const { return fabs(excess()) <= EPSILON * abs_sum; }

    // The model's root on the same side, as a multiple of the offset. It may be anything, NaN too.
    DEVICE Real model_root() const {
        const bool sloped = slope >= Precision<Real>::tiny;
        const Real nearness = sloped ? curvature * reciprocal(slope) : Real(0);  // of the free pole
        const Real reach = 1 + nearness, scale = approx_reciprocal(abs_sum + near_weight);
        const Real a = scale * fma(-rest, nearness, slope), c = scale * near_weight * reach;
        const Real b = scale * fma(rest, reach, fma(near_weight, nearness, -slope));
        const Real discriminant = fma(b, b, 4 * a * c);
        const Real sum = fabs(b) + discriminant * refined_rsqrt(discriminant);
        return (b > 0 ? 2 * c : sum) * reciprocal(b > 0 ? sum : 2 * a);
    }
};

DEVICE Real bisect(Real low, Real high) {
    const int lower = exponent_of(low), upper = exponent_of(high);
    return upper - lower > 1 ? power_of_two<Real>((lower + upper) / 2) : (low + high) / 2;
}

// Finds the root between the pole at `origin` and the `next` above it, which is FAR for the last.
// Returns its offset, or zero if not `wanted`, and moves `origin` to `next` if that is nearer.
DEVICE Real secular_root(const Pole* poles, int count, bool wanted, Real& origin, Real next,
                         Real total_weight) {
    const bool last = next == FAR;
    const Real width = last ? 2 * total_weight : next - origin;
    Real low = MIN_OFFSET, high = width, size = wanted ? width / 2 : Real(0), side = 1;
    // Returns whether another step is needed.
    const auto improve = [&](const SecularSample& sample, int step) {
        if (sample.within_rounding()) return false;
        Real proposed = size * sample.model_root();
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
    for (int step = 0; step < MAX_STEPS && any_in_lockstep<LANES>(wanted); ++step) {
        const SecularSample sample(poles, count, origin, side * size);
        wanted = wanted && improve(sample, step);
    }
    return side * size;
}
