// The interleaved matrices of one group, and the BLAS on them.

#pragma once

#include "lanes.h"

// This many sums are formed together, which hides the latency of an addition.
enum { BLOCK = 4 };

typedef struct {
    Scalars* data;
    ptrdiff_t row_step, column_step;
} Matrix;

#define AT(a, i, j) (a).data[(i) * (a).row_step + (j) * (a).column_step]

INLINE Matrix corner(Matrix a, int i, int j) {
    return (Matrix){&AT(a, i, j), a.row_step, a.column_step};
}

INLINE Matrix transpose(Matrix a) { return (Matrix){a.data, a.column_step, a.row_step}; }

// As `gemv`, for at most BLOCK columns, whose sums stay in registers.
INLINE void gemv_block(Matrix y, Matrix x, bool conjugated, Matrix a, int rows, int columns) {
    Scalars sums[BLOCK];
    for (int j = 0; j < columns; j++) sums[j] = AT(y, 0, j);
    for (int i = 0; i < rows; i++) {
        const Scalars factor = conjugated ? conjugate(AT(x, 0, i)) : AT(x, 0, i);
        for (int j = 0; j < columns; j++)
            sums[j] = subtract(sums[j], multiply(factor, AT(a, i, j)));
    }
    for (int j = 0; j < columns; j++) AT(y, 0, j) = sums[j];
}

// y -= x a, or conj(x) a, on the first rows of `y` and `x`. The terms are subtracted in order.
INLINE void gemv(Matrix y, Matrix x, bool conjugated, Matrix a, int rows, int columns) {
    if (!rows) return;
    int j = 0;
    for (; j + BLOCK <= columns; j += BLOCK)
        gemv_block(corner(y, 0, j), x, conjugated, corner(a, 0, j), rows, BLOCK);
    for (; j < columns; j++) gemv_block(corner(y, 0, j), x, conjugated, corner(a, 0, j), rows, 1);
}

// Sets the columns from `first` up to `last` to those of the identity.
INLINE void fill_identity(Matrix a, int rows, int first, int last) {
    for (int i = 0; i < rows; i++)
        for (int j = first; j < last; j++) AT(a, i, j) = from_real(splat(i == j));
}

// The largest power of two in a column, as `max_power`, and at least the least normal number.
INLINE Reals column_power(Matrix a, int rows, int j) {
    Reals power = splat(LIMIT(MIN));
    for (int i = 0; i < rows; i++) power = max_power(power, AT(a, i, j));
    return power;
}

INLINE void scale_column(Matrix a, int rows, int j, Reals factor) {
    for (int i = 0; i < rows; i++) AT(a, i, j) = times_real(AT(a, i, j), factor);
}
