// Factors each matrix as small.cuh says, and solves with it, for n up to 32.
// With BY_COLUMN a lane takes whole right-hand sides, and otherwise the group takes one at a time.
// With INVERT they are the identity.

#include "lu/small.cuh"
#include "lu/substitution.cuh"

DEVICE void screen_sides(Group& group, Matrix<const T> b, int across, int along) {
    for (int i = group.lane; i < across; i += LANES) {
        for (int j = 0; j < along; ++j) group.finite &= is_finite(b(i, j));
    }
}

DEVICE void solve_by_row(const Group& group, Matrix<const T> b, Matrix<T> x, int n, int sides,
                         bool failed) {
    Row rows[SLOTS];
    Divisor diagonal[SLOTS];
    int origin[SLOTS];
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int i = min(group.index(r), WIDTH - 1);
        load_run(rows[r], group.factors.tile + i * PITCH);
        diagonal[r] = Divisor(group.pivot(i));
        origin[r] = group.factors.origin[i];
    }
#pragma unroll 1
    for (int side = 0; side < sides; ++side) {
        T entry[SLOTS];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) entry[r] = group.index(r) < n ? b(origin[r], side) : T(0);
        substitute_across_lanes<FORWARD, LANES>(rows, UnitDiagonal(), entry);
        substitute_across_lanes<BACKWARD, LANES>(rows, diagonal, entry);
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            if (!group.present || group.index(r) >= n) continue;
            x(group.index(r), side) = failed ? not_a_number<T>() : entry[r];
        }
    }
}

// A narrow group's own stores would cover parts of sectors, so the warp stores its members in turn.
DEVICE void store_through_tiles(const Group& group, const T (&columns)[SLOTS][WIDTH], Stack<T> x,
                                int n, long long batch) {
    group.sync();
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        if (group.index(r) >= WIDTH) continue;
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) group.factors.tile[i * PITCH + group.index(r)] = columns[r][i];
    }
    sync_warp();
    const unsigned first = threadIdx.x / WARP * (WARP / LANES), area = WIDTH * WIDTH;
    const long long base = (long long)blockIdx.x * (THREADS / LANES) + first;
    const unsigned count = min(batch - base, (long long)WARP / LANES) * area * (base < batch);
#pragma unroll 4
    for (unsigned e = threadIdx.x % WARP; e < count; e += WARP) {
        const int local = e / area, i = e % area / WIDTH, j = e % WIDTH;
        if (i >= n || j >= n) continue;
        x[base + local](i, j) = Group::factors_of(first + local).tile[i * PITCH + j];
    }
}

DEVICE void solve_by_column(const Group& group, Matrix<const T> b, Stack<T> x, int n, int sides,
                            bool failed, long long batch) {
    Factors& factors = group.factors;
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int i = group.index(r);
        if (i < WIDTH) factors.diagonal[i] = Divisor(group.pivot(i));
    }
#pragma unroll 1
    for (int first = 0; first < (INVERT ? 1 : sides); first += LANES * SLOTS) {
        group.sync();
        T columns[SLOTS][WIDTH];
#pragma unroll
        for (int r = 0; r < SLOTS; ++r) {
            const int side = first + group.index(r);
#pragma unroll
            for (int i = 0; i < WIDTH; ++i) {
                if constexpr (INVERT) columns[r][i] = factors.origin[i] == side ? T(1) : T(0);
                else columns[r][i] = i < n && side < sides ? b(factors.origin[i], side) : T(0);
            }
            // Substitution spreads this over the column.
            if (failed) columns[r][0] = not_a_number<T>();
        }
        substitute_in_thread<FORWARD>(factors.tile, UnitDiagonal(), columns);
        substitute_in_thread<BACKWARD>(factors.tile, factors.diagonal, columns);
        if constexpr (INVERT && LANES * sizeof(T) < 32) {
            store_through_tiles(group, columns, x, n, batch);
        } else {
#pragma unroll
            for (int r = 0; r < SLOTS; ++r) {
                const int side = first + group.index(r);
                const int length = group.present && side < sides ? n : 0;
                write_column(columns[r], &x[group.member](0, side), int(x.row_stride), length);
            }
        }
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
lu_small_solve(long long batch, Stack<const T> a, Stack<const T> b, Stack<T> x, int order,
               int sides, Report report) {
    const int n = known_order(order);
    Group group(batch);
    const auto given = b[group.member];
    group.factor(a[group.member], n, n);
    if constexpr (!BY_COLUMN) screen_sides(group, given, n, sides);
    else if constexpr (!INVERT) screen_sides(group, transposed(given), sides, n);

    bool zero = false;
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) zero |= group.index(r) < n && group.pivot(group.index(r)) == T(0);
    const bool singular = group.any(zero), non_finite = group.any(!group.finite);
    const int status = non_finite ? NON_FINITE : singular ? SINGULAR : OK;
    if (group.present && group.lane == 0) report.set(group.member, status);

    if constexpr (BY_COLUMN) solve_by_column(group, given, x, n, sides, status != OK, batch);
    else solve_by_row(group, given, x[group.member], n, sides, status != OK);
}
