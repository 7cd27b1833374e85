// Householder QR, as LAPACK's geqr2 and org2r, with their signs.

#include "group.h"

typedef struct {
    Job job;
    Stack a, q, r, tau;  // `q` and `tau` may be null. With `tau`, `r` also takes the reflectors.
    int n, q_columns, r_rows;
} QrArguments;

// Replaces the first column by beta and the rest of v, and returns tau. The column is scaled to
// order 1 first, so no square that matters underflows.
INLINE Scalars larfg(Matrix x, int rows) {
    const Reals power = column_power(x, rows, 0), scale = 1 / power;
    const Scalars alpha = times_real(AT(x, 0, 0), scale);
    Mask reflects = imag_part(AT(x, 0, 0)) != 0;
    Reals squares = splat(0);
    for (int i = 1; i < rows; i++) {
        reflects |= abs1(AT(x, i, 0)) != 0;
        AT(x, i, 0) = times_real(AT(x, i, 0), scale);
        squares += abs2(AT(x, i, 0));
    }
    const Reals norm = square_root(abs2(alpha) + squares);
    const Reals minus_beta = (Reals)((Integers)norm | sign_bit(real_part(alpha)));
    const Scalars head = choose(reflects, add(alpha, from_real(minus_beta)), from_real(splat(1)));
    const Divisor divisor = as_divisor(head);
    for (int i = 1; i < rows; i++) AT(x, i, 0) = divide(AT(x, i, 0), divisor);
    AT(x, 0, 0) = choose(reflects, from_real(-minus_beta * power), AT(x, 0, 0));
    return choose(reflects, over_real(head, minus_beta), from_real(splat(0)));
}

// As `larf`, for at most BLOCK columns.
INLINE void larf_block(Matrix v, Scalars tau, Matrix c, int rows, int columns) {
    Scalars w[BLOCK];
    for (int j = 0; j < columns; j++) w[j] = AT(c, 0, j);
    for (int i = 1; i < rows; i++)
        for (int j = 0; j < columns; j++)
            w[j] = add(w[j], multiply(conjugate(AT(v, i, 0)), AT(c, i, j)));
    for (int j = 0; j < columns; j++) {
        w[j] = multiply(tau, w[j]);
        AT(c, 0, j) = subtract(AT(c, 0, j), w[j]);
    }
    for (int i = 1; i < rows; i++) {
        const Scalars factor = AT(v, i, 0);
        for (int j = 0; j < columns; j++)
            AT(c, i, j) = subtract(AT(c, i, j), multiply(factor, w[j]));
    }
}

// Applies I - tau v vᴴ to the columns after the first. That one holds v, whose 1 is implied.
INLINE void larf(Matrix a, Scalars tau, int rows, int columns) {
    int j = 1;
    for (; j + BLOCK <= columns; j += BLOCK) larf_block(a, tau, corner(a, 0, j), rows, BLOCK);
    for (; j < columns; j++) larf_block(a, tau, corner(a, 0, j), rows, 1);
}

// Replaces `steps` reflectors by the leading columns of their product.
INLINE void org2r(Matrix a, const Scalars* tau, int m, int columns, int steps) {
    const Scalars zero = from_real(splat(0));
    fill_identity(a, m, steps, columns);
    for (int k = steps - 1; k >= 0; k--) {
        larf(corner(a, k, k), tau[k], m - k, columns - k);
        for (int i = 0; i < k; i++) AT(a, i, k) = zero;
        AT(a, k, k) = subtract(from_real(splat(1)), tau[k]);
        for (int i = k + 1; i < m; i++) AT(a, i, k) = subtract(zero, multiply(tau[k], AT(a, i, k)));
    }
}

INLINE void qr_group(const QrArguments* p, Group* group) {
    const int m = p->job.rows, n = p->n, steps = m < n ? m : n, q_columns = p->q_columns;
    Scalars* tau = group->tau;
    load_scaled(group, p->a, m, n, MAX_FOR_PRODUCTS);
    for (int k = 0; k < steps; k++) {
        tau[k] = larfg(corner(group->a, k, k), m - k);
        larf(corner(group->a, k, k), conjugate(tau[k]), m - k, n - k);
        if (p->tau.data) store(group, p->tau, k, 0, tau[k]);
    }
    store_upper(group, p->r, p->r_rows, n, p->tau.data);
    if (p->q.data) {
        org2r(group->a, tau, m, q_columns, steps);
        store_matrix(group, p->q, group->a, m, q_columns);
    }
}
