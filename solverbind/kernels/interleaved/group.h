// A group of LANES members: its loads, stores, scaling and statuses.

#pragma once

#include "matrix.h"

enum { NON_FINITE = 1, SINGULAR = 2, INDEFINITE = 3 };  // as `Status`

// The bounds of `auxiliary.find_scale_exponents`.
#define MAX_FOR_PRODUCTS ((Real)ldexp(1.0, LIMIT(MAX_EXP) / 8))
#define MAX_FOR_GROWTH ((Real)ldexp(1.0, LIMIT(MAX_EXP) - 1 - 16))

// These two are those of core/stack.cuh.
typedef struct {
    void* data;
    int64_t batch_step, row_step, column_step;
} Stack;

typedef struct {
    int *status, *flag;
} InfoArray;

// One thread's members and scratch, and the sizes of the matrix that it factors.
typedef struct {
    int64_t start, stop;
    char* scratch;
    InfoArray info;
    int rows, columns;
} Job;

typedef struct {
    int64_t members[LANES];
    Integers status;
    Matrix a;
    Reals* scales;  // what each column was multiplied by
    union {         // one for each step of the factorization
        Integers* pivots;
        Scalars* tau;
    };
} Group;

// The spare lanes of the last group repeat its last member, and store the same results again.
// `_record` in __init__.py sizes the scratch for this layout.
INLINE Group open_group(const Job* job, int64_t first) {
    Group group;
    EACH_LANE(lane) group.members[lane] = first + lane < job->stop ? first + lane : job->stop - 1;
    group.status = (Integers){0};
    // An odd pitch spreads a column over the cache's sets.
    const int pitch = job->columns | 1;
    Scalars* aligned = (Scalars*)(job->scratch + -(uintptr_t)job->scratch % sizeof(Scalars));
    group.a = (Matrix){aligned, pitch, 1};
    group.scales = (Reals*)&AT(group.a, job->rows, 0);
    group.tau = &AT(group.a, job->rows + 1, 0);
    return group;
}

// A member keeps its first failure.
INLINE void fail(Group* group, Mask members, int code) {
    group->status |= members & (group->status == 0) & code;
}

INLINE void store_statuses(const Group* group, InfoArray info) {
    EACH_LANE(lane) info.status[group->members[lane]] = group->status[lane];
    if (any(group->status)) *info.flag = 1;
}

INLINE int64_t offset(const Group* group, Stack s, int lane, int i, int j) {
    return group->members[lane] * s.batch_step + (i * s.row_step + j * s.column_step);
}

INLINE Real* entry(const Group* group, Stack s, int lane, int i, int j) {
    return (Real*)s.data + PARTS * offset(group, s, lane, i, j);
}

INLINE Scalars load(const Group* group, Stack source, int i, int j) {
    Scalars x;
    EACH_PART(p) {
        Reals part = {0};
        EACH_LANE(lane) part[lane] = entry(group, source, lane, i, j)[p];
        x.part[p] = part;
    }
    return x;
}

// Stores x, or NaN for the `spoiled` members.
INLINE void store_unless(const Group* group, Mask spoiled, Stack target, int i, int j, Scalars x) {
    EACH_PART(p) x.part[p] = choose_reals(spoiled, splat(NAN), x.part[p]);
    EACH_LANE(lane) EACH_PART(p) entry(group, target, lane, i, j)[p] = x.part[p][lane];
}

// Stores x, or NaN for the members that have failed.
INLINE void store(const Group* group, Stack target, int i, int j, Scalars x) {
    store_unless(group, group->status != 0, target, i, j, x);
}

INLINE void load_matrix(const Group* group, Stack source, Matrix a, int rows, int columns) {
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) AT(a, i, j) = load(group, source, i, j);
}

INLINE void store_matrix(const Group* group, Stack target, Matrix a, int rows, int columns) {
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < columns; j++) store(group, target, i, j, AT(a, i, j));
}

// Loads the group's matrices, and fails those with NaN or Inf. Each column is scaled by the power
// of two that brings its largest entry between 1 / MAX_FOR_PRODUCTS and `ceiling`. An ordinary
// column's scale is exactly 1.
INLINE void load_scaled(Group* group, Stack source, int rows, int columns, Real ceiling) {
    load_matrix(group, source, group->a, rows, columns);
    for (int j = 0; j < columns; j++) {
        const Reals power = column_power(group->a, rows, j);
        const Reals wanted = minimum(maximum(power, splat(1 / MAX_FOR_PRODUCTS)), splat(ceiling));
        group->scales[j] = splat(1);
        if (any(wanted != power)) {
            fail(group, power == splat(INFINITY), NON_FINITE);
            group->scales[j] = wanted / power;
            scale_column(group->a, rows, j, group->scales[j]);
        }
    }
}

// Stores the upper triangle with its scaling undone, and below it zeros or what the matrix has.
INLINE void store_upper(const Group* group, Stack target, int rows, int columns, bool keep_rest) {
    for (int i = 0; i < rows; i++) {
        int j = 0;
        for (; j < i && j < columns; j++)
            store(group, target, i, j, keep_rest ? AT(group->a, i, j) : from_real(splat(0)));
        for (; j < columns; j++)
            store(group, target, i, j, over_real(AT(group->a, i, j), group->scales[j]));
    }
}
