// LAPACK's getrf: right-looking blocked LU with partial pivoting. One thread block factors each
// matrix, which may have any shape.
//
// The matrix stays in global memory, and mostly in cache. While a panel of WIDTH columns is
// factored, each warp holds 32 * SLOTS neighbouring rows of it, distributed cyclically over its
// lanes. Then one thread per column swaps rows (laswp) and solves for U (trsm), and the warps share
// the trailing update (gemm).

#include "core/determinant.cuh"
#include "lu/elimination.cuh"
#include "lu/panels.cuh"
#include "lu/substitution.cuh"
#include "auxiliary/parts.cuh"

struct alignas(16) PivotState {
    unsigned long long warp_keys[WARP];  // each warp's best key
    int pivots[WIDTH];
    int origin[WIDTH];       // the row that moves to each of the panel's first positions
    int destination[WIDTH];  // where the row that was there moves to
};
static_assert(sizeof(PivotState) <= PIVOT_STATE_BYTES);

struct BlockTeam {
    using Key = unsigned long long;
    using Keys = PivotKeys<Key, 16>;

    PivotState& state;
    bool has_rows;  // With SKIP_EMPTY_WARPS, a warp below the last row only joins the barriers.

    DEVICE void sync() const {
        if constexpr (ONE_WARP) sync_warp();
        else __syncthreads();
    }

    DEVICE int find_pivot(Key key, int k) const {
        if (has_rows) {
            key = max_key<WARP>(key);
            if (!ONE_WARP && threadIdx.x % WARP == 0) state.warp_keys[threadIdx.x / WARP] = key;
        }
        if constexpr (!ONE_WARP) {
            __syncthreads();
            if (!has_rows) return k;
            key = max_key<WARP>(state.warp_keys[threadIdx.x % WARP]);
        }
        if (threadIdx.x == 0) state.pivots[k] = Keys::position(key);
        return Keys::position(key);
    }
};

// Factors the first `width` columns of `a`, and leaves them in `panel` too.
DEVICE void factor_panel(Matrix<T> a, int rows, int width, T* panel, PivotState& state) {
    if (threadIdx.x < WARP) state.warp_keys[threadIdx.x] = 0;
    for_each_entry<WIDTH>(a, rows, width, [&](int i, int j, T x) { panel[i * PITCH + j] = x; });
    __syncthreads();
    const int top = threadIdx.x / WARP * WARP * SLOTS;
    BlockTeam team{state, ONE_WARP || !SKIP_EMPTY_WARPS || warp_ballot(top < rows)};
    Row held[SLOTS];
    int position[SLOTS];
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        const int i = top + WARP * r + threadIdx.x % WARP;
        position[r] = i < rows ? i : NO_ROW;
        load_run(held[r], panel + min(i, rows - 1) * PITCH);
    }
    if constexpr (ONE_WARP) sync_warp();
    eliminate(team, held, position, min(rows, width), panel);
#pragma unroll
    for (int r = 0; r < SLOTS; ++r) {
        if (position[r] == NO_ROW) continue;
        const int i = top + WARP * r + threadIdx.x % WARP;
        store_run(held[r], panel + position[r] * PITCH);
        if (position[r] < WIDTH) state.origin[position[r]] = i;
        if (i < WIDTH) state.destination[i] = position[r];
    }
    __syncthreads();
    const int j = threadIdx.x % WIDTH, down = blockDim.x / WIDTH;
    if (j >= width) return;
#pragma unroll 4
    for (int i = threadIdx.x / WIDTH; i < rows; i += down) a(i, j) = panel[i * PITCH + j];
}

// Applies the panel's interchanges to one column, and if it is right of the panel, solves with L.
DEVICE void finish_column(T* column, int pitch, int steps, bool right, const T* panel,
                          const PivotState& state) {
    constexpr int AT_ONCE = WIDTH < 64 / sizeof(T) ? WIDTH : 64 / sizeof(T);
    constexpr int UNROLLED = 500;  // a longer substitution spills registers
    T top[1][WIDTH];
#pragma unroll
    for (int i = 0; i < WIDTH; ++i) top[0][i] = i < steps ? column[state.origin[i] * pitch] : T(0);
#pragma unroll 1
    for (int first = 0; first < steps; first += AT_ONCE) {
        T displaced[AT_ONCE];
        read_column(displaced, column + first * pitch, pitch, steps - first);
#pragma unroll
        for (int i = 0; i < AT_ONCE; ++i) {
            const int row = state.destination[first + i];
            if (first + i < steps && row >= steps) column[row * pitch] = displaced[i];
        }
    }
    if (right) substitute_in_thread<FORWARD, UNROLLED>(panel, UnitDiagonal(), top);
    write_column(top[0], column, pitch, steps);
}

// Copies `a` to `lu`, and returns whether every entry is finite. With `scale_exponents`, a matrix
// near overflow is scaled down.
DEVICE bool copy_checked(Matrix<const T> a, Matrix<T> lu, int rows, int columns,
                         Stack<int> scale_exponents) {
    const Real shrink = power_of_two<Real>(-GROWTH_EXPONENT);
    bool finite = true, large = false;
    for_each_entry<WARP>(a, rows, columns, [&](int i, int j, T x) {
        finite &= is_finite(x), large |= max_abs_part(x) > Precision<Real>::huge * shrink;
        lu.data[i * int(lu.row_stride) + j] = x;
    });
    if (scale_exponents) {
        large = __syncthreads_or(large);
        if (threadIdx.x == 0) {
            scale_exponents[blockIdx.x](0) = large ? EXPONENT_BIAS + GROWTH_EXPONENT : 0;
        }
        for (int e = threadIdx.x; large && e < rows * columns; e += blockDim.x) {
            lu(e / columns, e % columns) *= shrink;
        }
    }
    return __syncthreads_and(finite);
}

// With no `source`, `factors` is a finite panel of a larger matrix that starts at row `offset`.
// `spilled` holds the panel where shared memory cannot. The panel starts `panel_offset` packets
// into shared memory. That is an argument, or the compiler would recompute its address in every
// step.
extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
lu_block(Stack<const T> source, Stack<T> factors, Stack<int> all_pivots, Stack<T> spilled, int rows,
         int columns, int offset, int panel_offset, Stack<int> scale_exponents, InfoArray info) {
    const int pitch = factors.row_stride, diagonal = min(rows, columns);
    const Matrix<T> lu{factors[blockIdx.x].data, pitch, 1};
    const auto pivots = all_pivots[blockIdx.x];
    T* const on_chip = reinterpret_cast<T*>(shared_memory<RunPacket<T>>() + panel_offset);
    PivotState& state = reinterpret_cast<PivotState*>(on_chip)[-1];
    T* const panel = ON_CHIP ? on_chip : spilled[blockIdx.x].data;

    if (source) {
        const bool finite = copy_checked(source[blockIdx.x], lu, rows, columns, scale_exponents);
        if (threadIdx.x == 0) info.set(blockIdx.x, finite ? OK : NON_FINITE);
        if (!finite) {
            for (int i = threadIdx.x; i < diagonal; i += blockDim.x) pivots(i) = i + 1;
            for (int e = threadIdx.x; e < rows * columns; e += blockDim.x) {
                lu(e / columns, e % columns) = not_a_number<T>();
            }
            return;
        }
    }
#pragma unroll 1
    for (int k = 0; k < diagonal; k += WIDTH) {
        const int width = min(columns - k, WIDTH), steps = min(diagonal - k, WIDTH);
        factor_panel(corner(lu, k, k), rows - k, width, panel, state);
        if (int(threadIdx.x) < steps) {
            pivots(k + threadIdx.x) = offset + k + state.pivots[threadIdx.x] + 1;
        }
#pragma unroll 1
        for (int j = threadIdx.x; j < columns - width; j += blockDim.x) {
            finish_column(&lu(k, j < k ? j : j + width), pitch, steps, j >= k, panel, state);
        }
        __syncthreads();
        subtract_product(panel, corner(lu, k, k + width), rows - k, columns - k - width);
        __syncthreads();
    }
}
