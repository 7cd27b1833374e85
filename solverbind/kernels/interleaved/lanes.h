// Arithmetic on vectors that hold one number of each member of a group, a member to a lane.
//
// No operation here but `any` combines lanes, so a member's bits never depend on its neighbours.

#pragma once

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <tgmath.h>

#include "target.h"

#if REAL_BITS == 32
typedef float Real;
typedef int32_t Integer;
#define LIMIT(name) FLT_##name
#else
typedef double Real;
typedef int64_t Integer;
#define LIMIT(name) DBL_##name
#endif

enum {
    LANES = VECTOR_BYTES / sizeof(Real),
    FRACTION_BITS = LIMIT(MANT_DIG) - 1,
    EXPONENT_BIAS = LIMIT(MAX_EXP) - 1,
};

typedef Real Reals __attribute__((vector_size(VECTOR_BYTES)));
typedef Integer Integers __attribute__((vector_size(VECTOR_BYTES)));
typedef Integers Mask;  // A comparison sets all of a lane's bits, or none.

// The real parts, and for a complex dtype the imaginary parts.
typedef struct {
    Reals part[PARTS];
} Scalars;

#define EACH_LANE(lane) for (int lane = 0; lane < LANES; lane++)
#define EACH_PART(p) for (int p = 0; p < PARTS; p++)

INLINE Reals splat(Real x) { return x - (Reals){0}; }

INLINE bool any(Mask mask) {
    typedef int64_t Words __attribute__((vector_size(VECTOR_BYTES)));
    int64_t found = 0;
    for (int i = 0; i < VECTOR_BYTES / 8; i++) found |= ((Words)mask)[i];
    return found;
}

INLINE Integers choose_integers(Mask mask, Integers x, Integers y) {
    return (mask & x) | (~mask & y);
}

INLINE Reals choose_reals(Mask mask, Reals x, Reals y) {
    return (Reals)choose_integers(mask, (Integers)x, (Integers)y);
}

INLINE Reals maximum(Reals x, Reals y) { return choose_reals(x > y, x, y); }
INLINE Reals minimum(Reals x, Reals y) { return choose_reals(x < y, x, y); }
INLINE Integers sign_bit(Reals x) { return (Integers)x & (Integers)splat(-0.0); }
INLINE Reals absolute(Reals x) { return (Reals)((Integers)x & ~(Integers)splat(-0.0)); }

INLINE Reals square_root(Reals x) {
    EACH_LANE(lane) x[lane] = sqrt(x[lane]);
    return x;
}

// The exponent of a normal power of two.
INLINE Integers exponent_of(Reals power) {
    return ((Integers)power >> FRACTION_BITS) - EXPONENT_BIAS;
}

INLINE Scalars from_real(Reals x) { return (Scalars){{x}}; }
INLINE Reals real_part(Scalars x) { return x.part[0]; }

INLINE Scalars choose(Mask mask, Scalars x, Scalars y) {
    EACH_PART(p) x.part[p] = choose_reals(mask, x.part[p], y.part[p]);
    return x;
}

INLINE Scalars add(Scalars x, Scalars y) {
    EACH_PART(p) x.part[p] += y.part[p];
    return x;
}

INLINE Scalars subtract(Scalars x, Scalars y) {
    EACH_PART(p) x.part[p] -= y.part[p];
    return x;
}

INLINE Scalars times_real(Scalars x, Reals y) {
    EACH_PART(p) x.part[p] *= y;
    return x;
}

INLINE Scalars over_real(Scalars x, Reals y) {
    EACH_PART(p) x.part[p] /= y;
    return x;
}

// As ldexp, which is called only if a power of two is not a normal number.
INLINE Scalars times_power_of_two(Scalars x, Integers exponent) {
    const Integers biased = exponent + EXPONENT_BIAS;
    if (!any((biased < 1) | (biased > 2 * EXPONENT_BIAS)))
        return times_real(x, (Reals)(biased << FRACTION_BITS));
    EACH_PART(p) EACH_LANE(lane) x.part[p][lane] = ldexp(x.part[p][lane], exponent[lane]);
    return x;
}

// The larger of `power` and x's largest part rounded down to a power of two. A subnormal part
// counts as zero, and NaN as Inf.
INLINE Reals max_power(Reals power, Scalars x) {
    EACH_PART(p) power = maximum((Reals)((Integers)x.part[p] & (Integers)splat(INFINITY)), power);
    return power;
}

#if PARTS == 1

typedef Reals Divisor;

INLINE Reals imag_part(Scalars x) { return splat(0); }
INLINE Reals abs1(Scalars x) { return absolute(real_part(x)); }
INLINE Scalars conjugate(Scalars x) { return x; }
INLINE Scalars multiply(Scalars x, Scalars y) { return times_real(x, real_part(y)); }
INLINE Divisor as_divisor(Scalars y) { return real_part(y); }
INLINE Scalars divide(Scalars x, Divisor by) { return over_real(x, by); }

#else

// Smith's division: x / y is x w / (y w), where w is a multiple of conj(y) with parts of at most 1.
typedef struct {
    Scalars y, w;
    Reals denominator;
} Divisor;

INLINE Reals imag_part(Scalars x) { return x.part[1]; }
INLINE Reals abs1(Scalars x) { return absolute(real_part(x)) + absolute(imag_part(x)); }
INLINE Scalars conjugate(Scalars x) { return (Scalars){{real_part(x), -imag_part(x)}}; }

INLINE Scalars multiply(Scalars x, Scalars y) {
    const Reals a = real_part(x), b = imag_part(x), c = real_part(y), d = imag_part(y);
    return (Scalars){{a * c - b * d, a * d + b * c}};
}

INLINE Divisor as_divisor(Scalars y) {
    const Reals size = maximum(absolute(real_part(y)), absolute(imag_part(y)));
    // With w halved for a large y, x w overflows only if the quotient does.
    const Reals half = choose_reals(size > splat(0.5), splat(0.5), splat(1));
    const Scalars w = times_real(over_real(conjugate(y), size), half);
    return (Divisor){y, w, real_part(multiply(y, w))};
}

// The formula can leave y / y a small imaginary part, which would hide a repeated row from LU.
INLINE Scalars divide(Scalars x, Divisor by) {
    const Mask equal = (real_part(x) == real_part(by.y)) & (imag_part(x) == imag_part(by.y));
    Scalars quotient = over_real(multiply(x, by.w), by.denominator);
    quotient.part[1] = choose_reals(equal, splat(0), imag_part(quotient));
    return quotient;
}

#endif

INLINE Reals abs2(Scalars x) { return real_part(multiply(x, conjugate(x))); }
