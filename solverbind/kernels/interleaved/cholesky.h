// Cholesky, left-looking, as LAPACK's potf2. It reads the lower triangle and a real diagonal.

#include "group.h"

typedef struct {
    Job job;
    Stack a, lower;
} CholeskyArguments;

INLINE void load_lower(Group* group, Stack source, int n) {
    Reals power = splat(0);
    for (int i = 0; i < n; i++) {
        Reals row_power = splat(0);
        for (int j = 0; j < i; j++)
            row_power = max_power(row_power, AT(group->a, i, j) = load(group, source, i, j));
        AT(group->a, i, i) = from_real(real_part(load(group, source, i, i)));
        power = maximum(power, max_power(row_power, AT(group->a, i, i)));
    }
    fail(group, power == splat(INFINITY), NON_FINITE);
}

INLINE void potf2(Group* group, int n) {
    const Matrix a = group->a;
    for (int k = 0; k < n; k++) {
        const Matrix left = corner(a, k, 0);
        gemv(transpose(corner(a, k, k)), left, true, transpose(left), k, n - k);
        const Reals pivot = real_part(AT(a, k, k)), root = square_root(pivot);
        fail(group, ~(pivot > 0), INDEFINITE);
        AT(a, k, k) = from_real(root);
        for (int i = k + 1; i < n; i++) AT(a, i, k) = over_real(AT(a, i, k), root);
    }
}

INLINE void cholesky_group(const CholeskyArguments* p, Group* group) {
    const int n = p->job.rows;
    load_lower(group, p->a, n);
    potf2(group, n);
    for (int i = 0; i < n; i++) {
        for (int j = 0; j <= i; j++) store(group, p->lower, i, j, AT(group->a, i, j));
        for (int j = i + 1; j < n; j++) store(group, p->lower, i, j, from_real(splat(0)));
    }
}
