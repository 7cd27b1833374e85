// One panel of a left-looking Cholesky factorization, or all of a matrix that fits in one: columns
// [start, start + width) of `lower`, from those of `a` less `product`, the earlier panels' share.
//
// Each of a member's `parts` teams factors the diagonal block for itself, which solves for its own
// rows below on the way. The last panel has none below, and settles the member's status.

#include "cholesky/panel.cuh"
#include "core/tiny_stores.cuh"

// A breakdown leaves NaN in the last pivot whatever its cause, so only then is the input screened.
DEVICE void settle(const Grid& grid, bool failed, Matrix<const T> a, Matrix<T> lower, int n,
                   Report report) {
    bool finite = true;
    if (failed) {
#pragma unroll 1
        for (int i = grid.rank / SIDE; i < n; i += SIDE) {
#pragma unroll 1
            for (int j = grid.rank % SIDE; j < n; j += SIDE) {
                if (j <= i) finite &= j < i ? is_finite(a(i, j)) : is_finite(real_part(a(i, i)));
                if (SIDE > 1 && grid.live) lower(i, j) = not_a_number<T>();
            }
        }
    }
    const int status = Grid::any(!finite) ? NON_FINITE : failed ? INDEFINITE : OK;
    if (grid.rank == 0 && grid.live) report.set(grid.task, status);
}

extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS)
factor_panel(long long batch, Stack<const T> a, Stack<const T> product, Stack<T> lower, int n,
             int start, int parts, Report report) {
    const Grid grid(BELOW ? batch * parts : batch);
    const long long member = BELOW ? grid.task / parts : grid.task;
    const int part = BELOW ? grid.task % parts : 0;
    if constexpr (!UPDATED) start = 0;
    const int height = n - start, width = BELOW ? TILES * SIDE : height;

    Panel panel;
    const bool row_major = lower[0].row_major();
    const int p = panel.p = row_major ? grid.rank / SIDE : grid.rank % SIDE;
    const int q = panel.q = row_major ? grid.rank % SIDE : grid.rank / SIDE;
    const auto top = [&](int i) { return (i < TILES ? i : i + part * BELOW) * SIDE; };

#pragma unroll
    for (int i = 0; i < Panel::ROWS; ++i) {
        const int row = top(i) + p;
#pragma unroll
        for (int j = 0; j <= min(i, TILES - 1); ++j) {
            const int column = j * SIDE + q;
            T& x = panel.x[i][j] = 0;
            if (row < height && (j < i || q <= p)) {
                x = a[member](start + row, start + column);
                if constexpr (UPDATED) x -= product[member](row, column);
            }
        }
    }

    panel.factor(width, shared_memory<T>() + grid.slot * 2 * SIDE * PITCH);

    const bool failed = !BELOW && panel.broke_down;
    if constexpr (SIDE == 1) {
        store_tiny<TILES, TILES>(lower, batch, [&](int i, int j) {
            return failed ? not_a_number<T>() : j <= i ? panel.x[i][j] : T(0);
        });
    } else if (grid.live && !failed) {
        const Matrix<T> corner = {&lower[member](start, start), lower.row_stride,
                                  lower.column_stride};
#pragma unroll
        for (int i = 0; i < Panel::ROWS; ++i) {
            if (i < TILES && part) continue;
#pragma unroll
            for (int j = 0; j <= min(i, TILES - 1); ++j) {
                if (top(i) + p < height && (j < i || top(i) + q < height)) {
                    corner(top(i) + p, j * SIDE + q) = panel.x[i][j];
                }
                if (j < i && top(i) + q < height) corner(j * SIDE + p, top(i) + q) = 0;
            }
        }
    }
    if constexpr (!BELOW) settle(grid, failed, a[member], lower[member], n, report);
}
