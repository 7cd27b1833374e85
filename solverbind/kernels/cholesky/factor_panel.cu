// LAPACK's potrf for one panel of a left-looking factorization, or for all of a matrix that fits in
// one panel. It computes columns [start, start + width) of `lower` from those of `a` minus
// `product`, the earlier panels' contribution. panel.cuh says who holds which entry.
//
// Each of a member's `parts` teams factors the diagonal block for itself, and solves for its own
// rows below on the way (trsm). The last panel has no rows below, and sets the member's status.
// With `partial`, a failed member keeps the factor of the leading minors that are definite.

#include "cholesky/panel.cuh"

// Sets the status, and with `fill` writes NaN over a failed factor. Every kind of breakdown leaves
// NaN in the last pivot, so only then is the input checked for NaN and Inf.
DEVICE void set_status(const ThreadGrid& grid, bool failed, bool fill, Matrix<const T> a,
                       Matrix<T> lower, int n, InfoArray info) {
    bool finite = true;
    if (failed) {
#pragma unroll 1
        for (int i = grid.rank / SIDE; i < n; i += SIDE) {
#pragma unroll 1
            for (int j = grid.rank % SIDE; j < n; j += SIDE) {
                if (j <= i) finite &= j < i ? is_finite(a(i, j)) : is_finite(real_part(a(i, i)));
                if (fill && grid.live) lower(i, j) = not_a_number<T>();
            }
        }
    }
    const int status = ThreadGrid::any(!finite) ? NON_FINITE : failed ? INDEFINITE : OK;
    if (grid.rank == 0 && grid.live) info.set(grid.task, status);
}

// A view of this thread's entry in each tile of a matrix.
template <class S>
struct TileView {
    S* data;
    long long down, across;

    DEVICE TileView(Matrix<S> matrix, int row, int column)
        : data(&matrix(row, column)), down(SIDE * matrix.row_stride),
          across(SIDE * matrix.column_stride) {}
    DEVICE S& operator()(int i, int j) const { return (data + i * down)[j * across]; }
};

// Stores a warp's factors through shared memory, for teams whose rows are shorter than a sector.
// They are laid out there as in the contiguous `lower`, with a skew that avoids bank conflicts.
DEVICE void store_staged(const Panel& panel, bool failed, Stack<T> lower, long long batch, int n) {
    constexpr int teams = WARP / (SIDE * SIDE);
    const auto skewed = [](unsigned index) { return index + index / WARP * SIDE; };
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    T* const staged = shared_memory<T>() + warp * teams * SHARED_ENTRIES;
    const int down = lower.row_stride, across = lower.column_stride;
    const int corner = lane / (SIDE * SIDE) * n * n + panel.p * down + panel.q * across;
    sync_warp();
#pragma unroll
    for (int i = 0; i < TILES; ++i) {
#pragma unroll
        for (int j = 0; j < TILES; ++j) {
            if (i == TILES - 1 && i * SIDE + panel.p >= n) continue;
            if (j == TILES - 1 && j * SIDE + panel.q >= n) continue;
            const T entry = failed ? not_a_number<T>() : j <= i ? panel.x[i][j] : T(0);
            staged[skewed(corner + (i * down + j * across) * SIDE)] = entry;
        }
    }
    sync_warp();
    const long long first = ((long long)blockIdx.x * (THREADS / WARP) + warp) * teams;
    const int count = int(max(min(batch - first, (long long)teams), 0LL)) * n * n;
    T* const target = lower.data + first * n * n + lane;
#pragma unroll
    for (int round = 0; round < TILES * TILES; ++round) {
        if (round * WARP + lane < count) target[round * WARP] = staged[skewed(round * WARP) + lane];
    }
}

extern "C" __global__ void __launch_bounds__(THREADS, 1)
factor_panel(long long batch, Stack<const T> a, Stack<const T> product, Stack<T> lower, int n,
             int start, int parts, int partial, InfoArray info) {
    // Known strides turn most of the address arithmetic into constant offsets.
    if constexpr (ROW_MAJOR) a.column_stride = lower.column_stride = 1;
    product.column_stride = 1;
    const ThreadGrid grid(BELOW ? batch * parts : batch);
    const long long member = BELOW ? grid.task / parts : grid.task;
    const int skipped = BELOW ? grid.task % parts * BELOW : 0;  // other teams' rows of tiles
    const int height = n - start;

    Panel panel;
    const bool row_major = ROW_MAJOR || lower[0].row_major();
    const int p = panel.p = row_major ? grid.rank / SIDE : grid.rank % SIDE;
    const int q = panel.q = row_major ? grid.rank % SIDE : grid.rank / SIDE;
    const auto tile_row = [&](int i) { return i < TILES ? i : i + skipped; };
    const auto inside = [&](int i, int offset) {
        return i < (BELOW ? TILES : TILES - 1) || tile_row(i) * SIDE + offset < height;
    };

    const TileView<const T> input(a[member], start + p, start + q), update(product[member], p, q);
#pragma unroll
    for (int i = 0; i < Panel::ROWS; ++i) {
#pragma unroll
        for (int j = 0; j <= min(i, TILES - 1); ++j) {
            const bool read = inside(i, p) && (j < i || q <= p);
            panel.x[i][j] = read ? input(tile_row(i), j) : T(0);
            if constexpr (UPDATED) panel.x[i][j] -= read ? update(tile_row(i), j) : T(0);
        }
    }

    panel.factor(BELOW ? TILES * SIDE : height, shared_memory<T>() + grid.slot * SHARED_ENTRIES);

    const bool failed = !BELOW && ThreadGrid::any(panel.broke_down), fill = failed && !partial;
    if constexpr (STAGED) {
        store_staged(panel, fill, lower, batch, n);
    } else if (grid.live && !fill) {
        const TileView<T> output(lower[member], start + p, start + q);
#pragma unroll
        for (int i = 0; i < Panel::ROWS; ++i) {
            if (i < TILES && skipped) continue;
#pragma unroll
            for (int j = 0; j <= min(i, TILES - 1); ++j) {
                if (inside(i, p) && (j < i || inside(i, q))) output(tile_row(i), j) = panel.x[i][j];
                if (j < i && inside(i, q)) output(j, tile_row(i)) = 0;
            }
        }
    }
    if constexpr (!BELOW) {
        set_status(grid, failed, fill && !STAGED, a[member], lower[member], n, info);
    }
}
