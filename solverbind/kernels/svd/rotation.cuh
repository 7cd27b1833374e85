// The Jacobi rotation that makes two columns orthogonal, and the sweeps' stopping criterion.

#include "core/approx.cuh"

constexpr Real EPSILON = Precision<Real>::epsilon;

// A matrix is scaled so that its largest entry is about SCALED_MAX. A column shorter than NULL_NORM
// counts as null, and its direction is taken from noise of size NOISE_SIZE, far below the rounding
// errors of the rest. The square of the ratio of any two norms is in range.
constexpr Real SCALED_MAX = 0x1p40;
constexpr Real NULL_NORM = SCALED_MAX * Real(sizeof(Real) == 4 ? 0x1p-56 : 0x1p-200);
constexpr Real NOISE_SIZE = NULL_NORM * (1 << Precision<Real>::mantissa_bits * 2 / 5);

// A matrix that has not converged in the fast sweeps goes on with careful ones: norms are
// recomputed in every round rather than updated, and the tolerance is above the errors of the inner
// products.
struct SweepMode {
    bool recompute_norms;
    Real tolerance;

    DEVICE SweepMode(bool careful, int rows) : recompute_norms(careful) {
        tolerance = recompute_norms ? EPSILON * (1 + sqrt(Real(rows))) : EPSILON;
    }
};

// The largest cosine and sine in a sweep, both squared.
struct SweepMaxima {
    Real cosine = 0;  // of the angle between two columns
    Real sine = 0;    // of a rotation

    // Whether the sweeps can stop. A rotation disturbs other pairs by the largest cosine and sine
    // times the cosine that it removes, and leaves behind as much of that cosine as its angle has
    // relative error. So a last sweep that would only confirm convergence is not needed.
    DEVICE bool converged(SweepMode mode) const {
        const Real tolerance = mode.tolerance;
        return cosine * fmax(fmax(cosine, sine), Real(0x1p-40)) <= 4 * tolerance * tolerance;
    }
};

// A plane rotation as three shears, which cost three multiply-adds a row. They make an exact
// rotation whatever the angle, so only the step from `half_tangent` to `sine` needs full precision.
struct ShearRotation {
    T half_tangent, sine;

    // Takes xᴴy, and the squared norms of x and y, which it updates. The rotation is the identity
    // unless it is `wanted` and |xᴴy| is above the tolerance times the smaller squared norm. That
    // test makes the small entries of a graded matrix's vectors accurate.
    DEVICE ShearRotation(T product, Real& x_squares, Real& y_squares, bool wanted, Real tolerance,
                         SweepMaxima& maxima) {
        wanted &= abs1(product) > tolerance * fmin(x_squares, y_squares);
        const Real scale = approx_rsqrt(x_squares) * approx_rsqrt(y_squares);
        const T scaled = product * scale;
        const Real cosine = abs2(scaled), gap = (y_squares - x_squares) * scale;

        const Real inverse_spread = approx_rsqrt(fma(gap, gap, 4 * cosine));
        const Real cosine_squared = fma(fabs(gap), inverse_spread, Real(1)) / 2;
        const Real secant = approx_rsqrt(cosine_squared);
        const Real weight = copysign(inverse_spread * secant, gap);
        const Real half_weight = weight * approx_reciprocal(fma(cosine_squared, secant, Real(1)));
        half_tangent = scaled * (wanted ? half_weight : 0);
        sine = half_tangent * (2 * refined_reciprocal(1 + abs2(half_tangent)));

        const Real moved = wanted ? real_part(conjugate(scaled) * product) * weight * secant : 0;
        x_squares = fmax(x_squares - moved, NULL_NORM * NULL_NORM);
        y_squares = fmax(y_squares + moved, NULL_NORM * NULL_NORM);
        const bool counts = wanted && cosine > tolerance * tolerance;
        maxima.cosine = fmax(maxima.cosine, counts ? cosine : 0);
        maxima.sine = fmax(maxima.sine, abs2(sine));
    }

    DEVICE void apply(T& x, T& y) const {
        x = multiply_add(-conjugate(half_tangent), y, x);
        y = multiply_add(sine, x, y);
        x = multiply_add(-conjugate(half_tangent), y, x);
    }
};
