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
// A phase takes as long as its chain of loads, so loops issue this many before they use any.
constexpr int AT_ONCE = 4, DOTS_AT_ONCE = 5;

// What passes between the phases.
struct Handover {
    Matrix<T> panel;  // the columns of V, of W, and of V again
    T* product;       // y = A v
    T* column;        // the next column, less tau y
    T* projections;   // of v on the panel's columns, and then two taus
    T* dots;          // each block's share of vᴴ y
    int n, width;

    DEVICE T& tau() const { return projections[2 * width]; }
    DEVICE T& next_tau() const { return projections[2 * width + 1]; }
    DEVICE bool is_filled(int e, int j) const { return (e < width ? e : e - width) < j; }

    DEVICE Real dot(int parts) const {
        Real sum = 0;
        for (int first = threadIdx.x % WARP; first < parts; first += DOTS_AT_ONCE * WARP) {
            Real found[DOTS_AT_ONCE];
#pragma unroll
            for (int e = 0, p = first; e < DOTS_AT_ONCE; ++e, p += WARP) {
                found[e] = p < parts ? real_part(dots[p]) : 0;
            }
#pragma unroll
            for (int e = 0; e < DOTS_AT_ONCE; ++e) sum += found[e];
        }
        return group_sum<WARP>(sum);
    }
};

// Forms column j in `x`, from row j down, and column j - 1 of W. Returns this thread's share of the
// squares of the column's tail.
DEVICE Real form_column(const Handover& state, Matrix<const T> a, int j, int length, T* x,
                        const Grid& grid) {
    const T tau = j ? state.tau() : T(0), y_head = j ? state.product[j] : T(0);
    const T *const column = j ? state.column : a.data, *const last_v = &state.panel(0, j - 1);
    const bool writes_w = j && grid.part() == (state.width + j - 1) % grid.parts;
    Real squares = 0;
    for (int top = 0; top < length; top += AT_ONCE * THREADS) {
        T u[AT_ONCE], v[AT_ONCE], y[AT_ONCE];
#pragma unroll
        for (int e = 0, i = top + threadIdx.x; e < AT_ONCE; ++e, i += THREADS) {
            const bool inside = i >= j && i < state.n;
            u[e] = inside ? column[i] : T(0), v[e] = inside && j ? last_v[i] : T(0);
            y[e] = inside && writes_w ? state.product[i] : T(0);
        }
        const Real dot = j ? state.dot(grid.parts) : 0;
        const T shift = conjugate(w_entry(tau, T(1), y_head, dot)) + w_entry(tau, T(1), T(0), dot);
#pragma unroll
        for (int e = 0, i = top + threadIdx.x; e < AT_ONCE; ++e, i += THREADS) {
            const T entry = multiply_add(-v[e], shift, u[e]);
            if (i > j + 1) squares += abs2(entry);
            if (i < length) x[i] = entry;
            if (writes_w && i < state.n) {
                state.panel(i, state.width + j - 1) = w_entry(tau, v[e], y[e], dot);
            }
        }
    }
    return squares;
}

// Turns `x` into column j's reflector, and records it.
DEVICE void form_reflector(const Handover& state, const Tridiagonalization& outputs, int j, T* x,
                           Real squares, const Grid& grid) {
    const Reflector reflector(x[j + 1], squares);
    const bool writes = grid.part() == j % grid.parts;
    if (writes && threadIdx.x == 0) {
        outputs.record(grid.member(), j, real_part(x[j]), reflector);
        state.next_tau() = reflector.tau;
    }
    __syncthreads();
#pragma unroll 4
    for (int i = threadIdx.x; i < state.n; i += THREADS) {
        const T v = x[i] = reflector_entry(reflector, j, i, x[i]);
        if (!writes || i <= j) continue;
        state.panel(i, j) = state.panel(i, 2 * state.width + j) = v;
        outputs.reflectors[grid.member()](i, j) = converted<Stored>(v);
    }
    __syncthreads();
}

// Each block takes the columns of V and W that it wrote, and its warps take parts of a column.
DEVICE void project(const Handover& state, int j, const T* v, T* partials, const Grid& grid) {
    for (int e = grid.part(); e < 2 * state.width; e += grid.parts) {
        if (!state.is_filled(e, j)) continue;
        T sum = 0;
        for (int top = j + 1 + threadIdx.x; top < state.n; top += 2 * AT_ONCE * THREADS) {
            T found[2 * AT_ONCE];
#pragma unroll
            for (int k = 0, i = top; k < 2 * AT_ONCE; ++k, i += THREADS) {
                found[k] = i < state.n ? state.panel(i, e) : T(0);
            }
#pragma unroll
            for (int k = 0, i = top; k < 2 * AT_ONCE; ++k, i += THREADS) {
                if (i < state.n) sum = multiply_add(conjugate(found[k]), v[i], sum);
            }
        }
        sum = group_sum<WARP>(sum);
        if (threadIdx.x % WARP == 0) partials[e * WARPS + threadIdx.x / WARP] = sum;
    }
    __syncthreads();
    const int e = grid.part() + threadIdx.x * grid.parts;
    if (e >= 2 * state.width || !state.is_filled(e, j)) return;
    T sum = 0;
#pragma unroll
    for (int warp = 0; warp < WARPS; ++warp) sum += partials[e * WARPS + warp];
    state.projections[e] = sum;
}

// A lane takes a row, and the warps share its terms.
DEVICE void finish_product(const Handover& state, Matrix<const T> a, const PartialSums& sums, int j,
                           T* partials, const Grid& grid) {
    constexpr int TERMS = 2 * PANEL / WARPS;
    const int lane = threadIdx.x % WARP, warp = threadIdx.x / WARP;
    const T tau = state.next_tau();
    T projections[TERMS], heads[TERMS];  // of the partners of this warp's columns of V and W
#pragma unroll
    for (int k = 0, e = warp; k < TERMS; ++k, e += WARPS) {
        const int partner = e < state.width ? e + state.width : e - state.width;
        projections[k] = state.is_filled(e, j) ? state.projections[partner] : T(0);
        heads[k] = state.is_filled(e, j) ? state.panel(j + 1, partner) : T(0);
    }
    Real dot = 0;
    for (int top = grid.part() * WARP; top < state.n; top += grid.parts * WARP) {
        const int i = max(min(top + lane, state.n - 1), j + 1);
        const T v = state.panel(i, j);
        T x = warp ? T(0) : a(i, j + 1), entries[TERMS];
#pragma unroll
        for (int k = 0, e = warp; k < TERMS; ++k, e += WARPS) {
            entries[k] = state.is_filled(e, j) ? state.panel(i, e) : T(0);
        }
        T y = sums.gather(i, warp, WARPS);
#pragma unroll
        for (int k = 0; k < TERMS; ++k) {
            y = multiply_add(-entries[k], projections[k], y);
            x = multiply_add(-entries[k], conjugate(heads[k]), x);
        }
        partials[threadIdx.x] = y, partials[THREADS + threadIdx.x] = x;
        __syncthreads();
        if (warp == 0 && i == top + lane) {
#pragma unroll
            for (int other = 1; other < WARPS; ++other) {
                y += partials[other * WARP + lane], x += partials[THREADS + other * WARP + lane];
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
    const Handover state =
        {panel[member], &own(0, 0), &own(0, 1), &own(0, 2), &own(0, 3), n, width};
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
        Real squares = form_column(state, work[member], j, sums.bands() * BAND, v, grid);
        if (j == width) return;
        squares = team_sum<THREADS>(squares, reinterpret_cast<Real*>(partials));
        form_reflector(state, {bands, reflectors, taus}, j, v, squares, grid);
        symv.multiply(v, cached);
        project(state, j, v, partials, grid);
    }
}
