// Moves a chain of bulges WINDOW_STEPS rows down, in a window of the diagonal in shared memory.
//
// The bulges lie LAG rows apart, so at each step the chain's own rows and columns fall into 3x3
// blocks, which need one barrier between steps. A lane of the first warp takes a diagonal block and
// makes that bulge's next reflector. In the next warps, a thread takes a block above the diagonal,
// which couples two bulges. In the others, a lane takes one of the window's remaining rows or
// columns. Outside the active block the window is zero.

#include "eig/pipeline.cuh"

constexpr int WINDOW_STEPS = WARP;
constexpr int WINDOW = WINDOW_STEPS + LAG * BULGES, WINDOW_PITCH = WINDOW + 1;
constexpr int COUPLINGS = BULGES * (BULGES - 1) / 2;
constexpr int FIRST_LINE_WARP = 1 + (COUPLINGS + WARP - 1) / WARP;
constexpr int LINE_WARPS = THREADS / WARP - FIRST_LINE_WARP;

// The state of a chain that is kept from one window to the next.
struct ChainState {
    Reflector3 steps[WINDOW_STEPS + 1][BULGES];  // the last row is the next window's first
    Shifts shifts[BULGES];
    int lo, hi, offset;  // `offset` is into the store, where each bulge has hi - lo reflectors.
    int start, step_count, sweep_count;  // kept between launches of eig_multiblock_sweep.cu
};
static_assert(sizeof(ChainState) == CHAIN_STATE_BYTES);

struct Chain : ChainState {
    Value values[2 * BULGES];
    T window[WINDOW * WINDOW_PITCH];  // also holds the packed copies of small_block.cuh

    // The row of the last bulge in the first window, where the first bulge is still above `lo`.
    DEVICE int first_start() const { return floor_to_quad(lo - 1 - LAG * (BULGES - 1)); }
    DEVICE int window_steps(int start) const { return min(WINDOW_STEPS, ceil_to_quad(hi - start)); }
    DEVICE T& operator()(int i, int j) { return window[i + j * WINDOW_PITCH]; }
};

DEVICE int row_of(int bulge, int time) { return LAG * (BULGES - 1 - bulge) + time; }

template <class Visit> DEVICE void for_block(Visit visit) {
#pragma unroll
    for (int entry = 0; entry < 9; ++entry) visit(entry % 3, entry / 3);
}

// Applies `step`, and returns the bulge's next reflector. `lo` and `hi` are relative to the window.
DEVICE Reflector3 move_bulge(Chain& h, int bulge, int time, int lo, int hi, Reflector3 step) {
    const int k = row_of(bulge, time);
    T x[3][3];
    for_block([&](int i, int j) { x[i][j] = h(k + i, k + j); });
    const T subdiagonal = h(k + 3, k + 2);
    reflect_block(x, step, step);
    const Triple below = reflect_below(subdiagonal, step);

    Triple column = {x[1][0], x[2][0], below.x0};
    if (k + 1 == lo) column = first_column<Chain&>(h, lo, h.shifts[bulge]);
    T beta;
    step = Reflector3::annihilating(column, beta);
    if (k + 1 < lo || k + 1 >= hi) step = Reflector3::identity();
    else if (k + 1 > lo) x[1][0] = beta, x[2][0] = 0;
    h.steps[time + 1][bulge] = step;
    for_block([&](int i, int j) { h(k + i, k + j) = x[i][j]; });
    h(k + 3, k + 1) = below.x1, h(k + 3, k + 2) = below.x2;
    return step;
}

DEVICE void couple_bulges(Chain& h, int behind, int ahead, int time) {
    const int row = row_of(behind, time), column = row_of(ahead, time);
    T x[3][3];
    for_block([&](int i, int j) { x[i][j] = h(row + i, column + j); });
    reflect_block(x, h.steps[time][behind], h.steps[time][ahead]);
    for_block([&](int i, int j) { h(row + i, column + j) = x[i][j]; });
}

// Applies the reflectors to the window's rows and columns outside the chain. Each lane updates a
// column to the right of the chain until the chain reaches it, and from then on a row above it.
DEVICE void reflect_lines(Chain& h, int first_bulge, int lane, int time) {
    constexpr int COUNT = (BULGES + LINE_WARPS - 1) / LINE_WARPS;
    const bool column = lane >= time;
    T* const line = column ? &h(0, LAG * BULGES + lane) : &h(lane, 0);
    const int stride = column ? 1 : WINDOW_PITCH;
    const auto at = [&](int bulge, int i) -> T& {
        return line[(row_of(bulge, time) + i) * stride];
    };
    T x[COUNT][3];
#pragma unroll
    for (int r = 0; r < COUNT; ++r) {
        const int bulge = first_bulge + r * LINE_WARPS;
        if (bulge >= BULGES) continue;
        x[r][0] = at(bulge, 0), x[r][1] = at(bulge, 1), x[r][2] = at(bulge, 2);
        h.steps[time][bulge].apply_once(column, x[r][0], x[r][1], x[r][2]);
    }
#pragma unroll
    for (int r = 0; r < COUNT; ++r) {
        const int bulge = first_bulge + r * LINE_WARPS;
        if (bulge < BULGES) at(bulge, 0) = x[r][0], at(bulge, 1) = x[r][1], at(bulge, 2) = x[r][2];
    }
}

// Visits the entries of the window that a bulge can fill.
template <class Visit> DEVICE void for_window(int lo, int hi, Visit visit) {
#pragma unroll 8
    for (int entry = threadIdx.x; entry < WINDOW * WINDOW; entry += THREADS) {
        const int i = entry % WINDOW, j = entry / WINDOW;
        if (i <= j + 2) visit(i, j, min(i, j) >= lo && max(i, j) <= hi);
    }
}

// Chases the chain through the window whose last bulge starts at row `start`. The reflectors stay
// in `chain`, and are also written to `store`.
DEVICE void chase_window(ColumnMajor h, Chain& chain, int start, StoredReflector* store) {
    const int lo = chain.lo - start, hi = chain.hi - start;
    const int window_steps = chain.window_steps(start);
    const auto corner = [&](int i, int j) -> T& { return h(start + i, start + j); };
    for_window(lo, hi, [&](int i, int j, bool inside) {
        chain(i, j) = inside ? corner(i, j) : T(0);
    });
    Reflector3 step = Reflector3::identity();
    if (threadIdx.x < BULGES) {
        if (start > chain.first_start()) step = chain.steps[WINDOW_STEPS][threadIdx.x];
        chain.steps[0][threadIdx.x] = step;
    }
    int ahead = threadIdx.x - WARP, behind = 1;
    while (behind < BULGES && ahead >= behind) ahead -= behind++;
    __syncthreads();

    const int line_warp = threadIdx.x / WARP - FIRST_LINE_WARP;
#pragma unroll 1
    for (int time = 0; time < window_steps; ++time) {
        if (threadIdx.x < BULGES) step = move_bulge(chain, threadIdx.x, time, lo, hi, step);
        else if (line_warp >= 0) reflect_lines(chain, line_warp, threadIdx.x % WARP, time);
        else if (ahead >= 0 && behind < BULGES) couple_bulges(chain, behind, ahead, time);
        __syncthreads();
    }

    for_window(lo, hi, [&](int i, int j, bool inside) {
        if (inside) corner(i, j) = chain(i, j);
    });
    for (int bulge = threadIdx.x / WARP; VECTORS && bulge < BULGES; bulge += THREADS / WARP) {
        const int time = threadIdx.x % WARP, k = row_of(bulge, time);
        if (k < lo || k >= hi) continue;
        const Reflector3& made = chain.steps[time][bulge];
        store[chain.offset + bulge * (hi - lo) + k - lo] = {made.v1, made.v2};
    }
}
