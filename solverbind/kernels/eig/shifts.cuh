// The start of a sweep: the eigenvalues of a 2x2 block (lanv2), and the first column that a pair of
// shifts gives (laqr1).

#include "eig/reflector3.cuh"

constexpr int EXCEPTIONAL_PERIOD = 8;  // sweeps without a deflation

struct Shifts { Value first, second; };

DEVICE Value as_value(T x) { return {real_part(x), imag_part(x)}; }

// The vector scaled to about 1, so that its squares neither overflow nor underflow.
DEVICE Triple direction(T x0, T x1, T x2) {
    const auto exponent = [](T x) { return scaling_exponent(max_abs_part(x)); };
    const Real scale = power_of_two<Real>(-max(exponent(x0), max(exponent(x1), exponent(x2))));
    return {x0 * scale, x1 * scale, x2 * scale};
}

// The square root that points along p, so that their sum does not cancel.
template <class S> DEVICE S root_along(S square, S p) {
    if constexpr (is_complex<S>) {
        const Real larger = sqrt((magnitude(square) + fabs(square.re)) / 2);
        const Real smaller = larger > 0 ? square.im / (2 * larger) : 0;
        const S root = square.re >= 0 ? S(larger, smaller) : S(smaller, larger);
        return root.re * p.re + root.im * p.im < 0 ? -root : root;
    } else {
        return copysign(sqrt(square), p);
    }
}

// The block of rows and columns i - 1 and i.
struct Block2x2 {
    // `second` is the nearer to the last diagonal entry, or has the negative imaginary part.
    Shifts values;
    T gap, upper, lower;

    template <class H> DEVICE Block2x2(H h, int i) : upper(h(i - 1, i)), lower(h(i, i - 1)) {
        const T a = h(i - 1, i - 1), d = h(i, i), product = upper * lower;
        gap = (a - d) * Real(0.5);
        const T discriminant = multiply_add(gap, gap, product);
        const bool pair = !is_complex<T> && real_part(discriminant) < 0;
        const T root = root_along(pair ? -discriminant : discriminant, gap);
        if (pair) {
            const Real centre = real_part(d + gap), height = abs1(root);
            values = {{centre, height}, {centre, -height}};
        } else {
            gap += root;
            const T correction = gap == T(0) ? T(0) : divide(product, gap);
            values = {as_value(a + correction), as_value(d - correction)};
        }
    }

    // The column whose reflector brings the block to standard form: triangular, or for a conjugate
    // pair of a real matrix, with equal diagonal entries.
    DEVICE Triple standardising() const {
        if (is_complex<T> || values.first.im == 0) return direction(gap, lower, 0);
        const Real sum = real_part(upper + lower), difference = 2 * real_part(gap);
        const Real length = sqrt(sum * sum + difference * difference);
        return direction(sum + copysign(length, sum), -difference, 0);
    }
};

DEVICE bool is_exceptional(int stalled) { return stalled % EXCEPTIONAL_PERIOD == 0; }

// Shifts near row i that break a symmetry, and differ from one attempt to the next.
template <class H> DEVICE Shifts exceptional_shifts(H h, int i, int stalled) {
    const Real spread = abs1(h(i, i - 1)) + abs1(h(i - 1, i - 2));
    const int attempt = stalled / EXCEPTIONAL_PERIOD % 5;
    const Value centre = as_value(h(i, i)) + spread * (Real(1.08) - Real(0.33) * attempt);
    const Value height(0, Real(0.66) * spread);
    return {centre + height, centre - height};
}

// The first column of (H - first)(H - second), from row `lo` on. It is formed from differences, so
// that clustered eigenvalues keep their digits.
template <class H> DEVICE Triple first_column(H h, int lo, Shifts shifts) {
    const Value corner = as_value(h(lo, lo));
    const Value first = corner - shifts.first, second = corner - shifts.second;
    const Real scale = power_of_two<Real>(-scaling_exponent(abs1(second) + abs1(h(lo + 1, lo))));
    const T below = h(lo + 1, lo) * scale;
    const T trace = converted<T>(first + (as_value(h(lo + 1, lo + 1)) - shifts.second));
    const T head = multiply_add(T(h(lo, lo + 1)), below, converted<T>(first * (second * scale)));
    return direction(head, below * trace, below * h(lo + 2, lo + 1));
}
