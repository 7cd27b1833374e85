// The plane rotation that makes two columns orthogonal, and the rule that ends the sweeps.

#include "core/rough.cuh"

constexpr Real EPSILON = Precision<Real>::epsilon;

// A matrix is scaled so that its largest entry is about PEAK. A column shorter than FLOOR counts as
// null, and its direction is taken from noise of size REFILL, far below the rounding errors of the
// rest. The square of the ratio of any two norms is in range.
constexpr Real PEAK = 0x1p40, FLOOR = PEAK * Real(sizeof(Real) == 4 ? 0x1p-56 : 0x1p-200);
constexpr Real REFILL = FLOOR * (1 << Precision<Real>::mantissa_bits * 2 / 5);

// A matrix that the fast sweeps do not settle goes on by a sturdier rule: norms are measured in
// every round rather than updated, and the tolerance is above the errors of the inner products.
struct Care {
    bool measuring;
    Real tolerance;

    DEVICE Care(bool careful, int rows) : measuring(careful) {
        tolerance = measuring ? EPSILON * (1 + sqrt(Real(rows))) : EPSILON;
    }
};

// What a sweep has met. Both are squared.
struct Progress {
    Real cosine = 0;  // the largest between two columns
    Real sine = 0;    // the largest of a rotation

    // A rotation disturbs other pairs by these two times the cosine that it removes, and leaves as
    // much behind as its angle is rough. So the sweep that would only confirm is not needed.
    DEVICE bool settled(Care care) const {
        const Real tolerance = care.tolerance;
        return cosine * fmax(fmax(cosine, sine), Real(0x1p-40)) <= 4 * tolerance * tolerance;
    }
};

// Three shears, which cost three multiply-adds a row. They make an exact rotation whatever the
// angle, so only the step from `half_tangent` to `sine` needs full precision.
struct Rotation {
    T half_tangent, sine;

    // From xᴴy, and the squared norms of x and y, which it updates. It is the identity unless
    // `wanted`. The product must also be above the tolerance beside the shorter column's square,
    // which makes the small entries of a graded matrix's vectors accurate.
    DEVICE Rotation(T product, Real& x_squares, Real& y_squares, bool wanted, Real tolerance,
                    Progress& progress) {
        wanted &= abs1(product) > tolerance * fmin(x_squares, y_squares);
        const Real scale = rough_rsqrt(x_squares) * rough_rsqrt(y_squares);
        const T scaled = product * scale;
        const Real cosine = abs2(scaled), gap = (y_squares - x_squares) * scale;

        const Real inverse_spread = rough_rsqrt(fma(gap, gap, 4 * cosine));
        const Real cosine_squared = fma(fabs(gap), inverse_spread, Real(1)) / 2;
        const Real secant = rough_rsqrt(cosine_squared);
        const Real weight = copysign(inverse_spread * secant, gap);
        const Real half_weight = weight * rough_reciprocal(fma(cosine_squared, secant, Real(1)));
        half_tangent = scaled * (wanted ? half_weight : 0);
        sine = half_tangent * (2 * refined_reciprocal(1 + abs2(half_tangent)));

        const Real moved = wanted ? real_part(conjugate(scaled) * product) * weight * secant : 0;
        x_squares = fmax(x_squares - moved, FLOOR * FLOOR);
        y_squares = fmax(y_squares + moved, FLOOR * FLOOR);
        const bool counts = wanted && cosine > tolerance * tolerance;
        progress.cosine = fmax(progress.cosine, counts ? cosine : 0);
        progress.sine = fmax(progress.sine, abs2(sine));
    }

    DEVICE void apply(T& x, T& y) const {
        x = multiply_add(-conjugate(half_tangent), y, x);
        y = multiply_add(sine, x, y);
        x = multiply_add(-conjugate(half_tangent), y, x);
    }
};
