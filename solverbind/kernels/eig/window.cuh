// Moves a train of bulges DURATION rows down, in a window of the diagonal in shared memory.
//
// The bulges lie LAG rows apart, so at each step the train's own rows and columns fall into 3x3
// blocks, which need one barrier between steps. A lane of the first warp takes a diagonal block and
// makes that bulge's next step. The next warps take a block above the diagonal a thread, and the
// others the window's remaining lines, a lane each. Outside the block in hand the window is zero.

#include "eig/pipeline.cuh"

constexpr int DURATION = WARP;
constexpr int WINDOW = DURATION + LAG * BULGES, WINDOW_PITCH = WINDOW + 1;
constexpr int COUPLINGS = BULGES * (BULGES - 1) / 2;
constexpr int FIRST_LINE_WARP = 1 + (COUPLINGS + WARP - 1) / WARP;
constexpr int LINE_WARPS = THREADS / WARP - FIRST_LINE_WARP;

// A train between windows.
struct Convoy {
    Step steps[DURATION + 1][BULGES];  // the last row is the next window's first
    Shifts shifts[BULGES];
    int lo, hi, offset;  // in the log, where each bulge has hi - lo steps
    int start, step_count, sweep_count;  // from one launch of eig_relay.cu to the next
};
static_assert(sizeof(Convoy) == CONVOY_BYTES);

struct Train : Convoy {
    Value values[2 * BULGES];
    T window[WINDOW * WINDOW_PITCH];  // also holds the packed copies of block.cuh

    // The row of the last bulge in the first window, where the first is still short of `lo`.
    DEVICE int first_start() const { return floor_to_quad(lo - 1 - LAG * (BULGES - 1)); }
    DEVICE int duration(int start) const { return min(DURATION, ceil_to_quad(hi - start)); }
    DEVICE T& operator()(int i, int j) { return window[i + j * WINDOW_PITCH]; }
};

DEVICE int place_of(int bulge, int time) { return LAG * (BULGES - 1 - bulge) + time; }

template <class Visit> DEVICE void for_block(Visit visit) {
#pragma unroll
    for (int entry = 0; entry < 9; ++entry) visit(entry % 3, entry / 3);
}

// `lo` and `hi` count from the window's corner.
DEVICE Step move_bulge(Train& h, int bulge, int time, int lo, int hi, Step step) {
    const int k = place_of(bulge, time);
    T x[3][3];
    for_block([&](int i, int j) { x[i][j] = h(k + i, k + j); });
    const T subdiagonal = h(k + 3, k + 2);
    reflect_block(x, step, step);
    const Triple below = reflect_below(subdiagonal, step);

    Triple column = {x[1][0], x[2][0], below.x0};
    if (k + 1 == lo) column = first_column<Train&>(h, lo, h.shifts[bulge]);
    T beta;
    step = Step::clearing(column, beta);
    if (k + 1 < lo || k + 1 >= hi) step = Step::identity();
    else if (k + 1 > lo) x[1][0] = beta, x[2][0] = 0;
    h.steps[time + 1][bulge] = step;
    for_block([&](int i, int j) { h(k + i, k + j) = x[i][j]; });
    h(k + 3, k + 1) = below.x1, h(k + 3, k + 2) = below.x2;
    return step;
}

DEVICE void couple_bulges(Train& h, int behind, int ahead, int time) {
    const int row = place_of(behind, time), column = place_of(ahead, time);
    T x[3][3];
    for_block([&](int i, int j) { x[i][j] = h(row + i, column + j); });
    reflect_block(x, h.steps[time][behind], h.steps[time][ahead]);
    for_block([&](int i, int j) { h(row + i, column + j) = x[i][j]; });
}

// A lane has a column until the train comes to it, and then the row that the train leaves.
DEVICE void reflect_lines(Train& h, int first_bulge, int lane, int time) {
    constexpr int COUNT = (BULGES + LINE_WARPS - 1) / LINE_WARPS;
    const bool column = lane >= time;
    T* const line = column ? &h(0, LAG * BULGES + lane) : &h(lane, 0);
    const int stride = column ? 1 : WINDOW_PITCH;
    const auto at = [&](int bulge, int i) -> T& {
        return line[(place_of(bulge, time) + i) * stride];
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

// The last bulge starts at row `start`. Leaves the steps in the train, and adds them to the log.
DEVICE void chase_window(Columns h, Train& train, int start, LoggedStep* log) {
    const int lo = train.lo - start, hi = train.hi - start, duration = train.duration(start);
    const auto corner = [&](int i, int j) -> T& { return h(start + i, start + j); };
    for_window(lo, hi, [&](int i, int j, bool inside) {
        train(i, j) = inside ? corner(i, j) : T(0);
    });
    Step step = Step::identity();
    if (threadIdx.x < BULGES) {
        if (start > train.first_start()) step = train.steps[DURATION][threadIdx.x];
        train.steps[0][threadIdx.x] = step;
    }
    int ahead = threadIdx.x - WARP, behind = 1;
    while (behind < BULGES && ahead >= behind) ahead -= behind++;
    __syncthreads();

    const int line_warp = threadIdx.x / WARP - FIRST_LINE_WARP;
#pragma unroll 1
    for (int time = 0; time < duration; ++time) {
        if (threadIdx.x < BULGES) step = move_bulge(train, threadIdx.x, time, lo, hi, step);
        else if (line_warp >= 0) reflect_lines(train, line_warp, threadIdx.x % WARP, time);
        else if (ahead >= 0 && behind < BULGES) couple_bulges(train, behind, ahead, time);
        __syncthreads();
    }

    for_window(lo, hi, [&](int i, int j, bool inside) {
        if (inside) corner(i, j) = train(i, j);
    });
    for (int bulge = threadIdx.x / WARP; VECTORS && bulge < BULGES; bulge += THREADS / WARP) {
        const int time = threadIdx.x % WARP, k = place_of(bulge, time);
        if (k < lo || k >= hi) continue;
        const Step& made = train.steps[time][bulge];
        log[train.offset + bulge * (hi - lo) + k - lo] = {made.v1, made.v2};
    }
}
