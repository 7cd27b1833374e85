// LAPACK's latrd, for any order: reduces the first `width` columns of a Hermitian matrix towards
// tridiagonal form, and leaves the V and W with which GEMM then updates the rest. A member's blocks
// share its work, as core/grid.cuh describes.
//
// A column takes two phases. In the first, every block forms the column and its reflector v for
// itself, and the warps share the product A v, as symv.cuh describes. In the second, each block
// sums that product for its own rows, and corrects it and the next column for the earlier V and W.

#include "core/grid.cuh"
#include "core/team.cuh"
#include "eigh/symv.cuh"

constexpr int WARPS = THREADS / WARP;

// What passes between the phases.
struct Handover {
    Matrix<T> panel;  // the columns of V, of W, and of V again
    T* product;       // y = A v
    T* column;        // the next column, less tau y
    T* projections;   // of v on the panel's columns, and then tau
    T* dots;          // each block's share of vᴴ y
    int n, width;

    DEVICE T& tau() const { return projections[2 * width]; }
    DEVICE bool is_filled(int e, int j) const { return (e < width ? e : e - width) < j; }
};

// Forms column j in `x`, from row j down, and column j - 1 of W.
DEVICE void form_column(const Handover& state, Matrix<const T> a, int j, int length, T* x,
                        const Grid& grid) {
    Real dot = 0;
    for (int p = threadIdx.x % WARP; j && p < grid.parts; p += WARP) dot += real_part(state.dots[p]);
    const T tau = j ? state.tau() : T(0), y_head = j ? state.product[j] : T(0);
    const bool writes_w = j && grid.part() == (state.width + j - 1) % grid.parts;
    dot = group_sum<WARP>(dot);
    const T shift = conjugate(w_entry(tau, T(1), y_head, dot)) + w_entry(tau, T(1), T(0), dot);
#pragma unroll 4
    for (int i = threadIdx.x; i < length; i += THREADS) {
        const bool inside = i >= j && i < state.n;
        const T v = inside && j ? state.panel(i, j - 1) : T(0);
        x[i] = inside ? multiply_add(-v, shift, j ? state.column[i] : a(i, 0)) : T(0);
        if (writes_w && inside) {
            state.panel(i, state.width + j - 1) = w_entry(tau, v, state.product[i], dot);
        }
    }
}

// Turns `x` into column j's reflector, and records it.
DEVICE void form_reflector(const Handover& state, const Tridiagonalization& outputs, int j, T* x,
                           Real* partials, const Grid& grid) {
    Real squares = 0;
    for (int i = threadIdx.x; i < state.n; i += THREADS) squares += i > j + 1 ? abs2(x[i]) : 0;
    squares = team_sum<THREADS>(squares, partials);
    const Reflector reflector(x[j + 1], squares);
    const bool writes = grid.part() == j % grid.parts;
    if (writes && threadIdx.x == 0) outputs.record(grid.member(), j, real_part(x[j]), reflector);
    if (writes && threadIdx.x == 0) state.projections[2 * state.width + 1] = reflector.tau;
    __syncthreads();
    for (int i = threadIdx.x; i < state.n; i += THREADS) {
        const T v = x[i] = reflector_entry(reflector, j, i, x[i]);
        if (!writes || i <= j) continue;
        state.panel(i, j) = state.panel(i, 2 * state.width + j) = v;
        outputs.reflectors[grid.member()](i, j) = converted<Stored>(v);
    }
    __syncthreads();
}

// Each block takes the columns of V and W that it wrote.
DEVICE void project(const Handover& state, int j, const T* v, T* partials, const Grid& grid) {
    for (int e = grid.part(); e < 2 * state.width; e += grid.parts) {
        if (!state.is_filled(e, j)) continue;
        T sum = 0;
#pragma unroll 4
        for (int i = threadIdx.x; i < state.n; i += THREADS) {
            if (i > j) sum = multiply_add(conjugate(state.panel(i, e)), v[i], sum);
        }
        sum = team_sum<THREADS>(sum, partials);
        if (threadIdx.x == 0) state.projections[e] = sum;
    }
}

// A lane takes a row, and the warps share its terms.
DEVICE void finish_product(const Handover& state, Matrix<const T> a, const PartialSums& sums, int j,
                           T* partials, const Grid& grid) {
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    const T tau = state.projections[2 * state.width + 1];
    Real dot = 0;
    for (int top = grid.part() * WARP; top < state.n; top += grid.parts * WARP) {
        const int i = max(min(top + lane, state.n - 1), j + 1);
        const T v = state.panel(i, j);
        T y = sums.gather(i, warp, WARPS), x = warp ? T(0) : a(i, j + 1);
#pragma unroll 4
        for (int e = warp; e < 2 * state.width; e += WARPS) {
            if (!state.is_filled(e, j)) continue;
            const int partner = e < state.width ? e + state.width : e - state.width;
            y = multiply_add(-state.panel(i, e), state.projections[partner], y);
            x = multiply_add(-state.panel(i, e), conjugate(state.panel(j + 1, partner)), x);
        }
        partials[threadIdx.x] = y, partials[THREADS + threadIdx.x] = x;
        __syncthreads();
        if (warp == 0 && i == top + lane) {
#pragma unroll
            for (int other = WARP + lane; other < THREADS; other += WARP) {
                y += partials[other], x += partials[THREADS + other];
            }
            state.product[i] = y, state.column[i] = multiply_add(-tau, y, x);
            dot += real_part(conjugate(v) * y);
        }
        if (top + grid.parts * WARP < state.n) __syncthreads();
    }
    dot = group_sum<WARP>(dot);
    if (threadIdx.x == 0) state.dots[grid.part()] = dot;
    if (threadIdx.x == 0 && grid.part() == 0) state.tau() = tau;
}

// `work` is the lower triangle of order n, padded to `length`. `vectors` has four columns for the
// handover, and `spill` holds a block's v if that does not fit in shared memory.
extern "C" __global__ void __launch_bounds__(THREADS, 1)
reduce_panel(Stack<const T> work, Stack<T> panel, Stack<T> vectors, Stack<T> row_sums,
             Stack<T> column_sums, Stack<T> spill, Stack<Real> bands, Stack<Stored> reflectors,
             Stack<Stored> taus, int n, int length, int width, int run, int cached, Grid grid) {
    work.row_stride = panel.row_stride = reflectors.row_stride = 1;
    const long long member = grid.member();
    const auto own = vectors[member];
    const Handover state = {panel[member], &own(0, 0), &own(0, 1), &own(0, 2), &own(0, 3), n, width};
    const PartialSums sums = {row_sums[member].data, column_sums[member].data, length, run};
    T *const partials = shared_memory<T>(), *const cache = partials + 2 * THREADS;
    T* const v = SPILLED ? spill[blockIdx.x].data : cache + cached * GROUP * LANE_ROWS * THREADS;
    const int warp = threadIdx.x / WARP * grid.parts + grid.part();
    const Symv symv(work[member], sums, cache, warp, WARPS * grid.parts, cached);

    for (int phase = grid.begin; phase < grid.end; ++phase) {
        const int j = phase / 2;
        grid.start(phase);
        if (phase % 2) {
            finish_product(state, work[member], sums, j, partials, grid);
            continue;
        }
        form_column(state, work[member], j, sums.bands() * BAND, v, grid);
        if (j == width) return;
        form_reflector(state, {bands, reflectors, taus}, j, v, reinterpret_cast<Real*>(partials), grid);
        symv.multiply(v, cached);
        project(state, j, v, partials, grid);
    }
}
