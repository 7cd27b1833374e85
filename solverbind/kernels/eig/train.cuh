// A multishift sweep: a train of BULGES bulges moves down the diagonal, a window at a time.
// Each window's steps then reach the rest of the block, a thread a line.

#include "eig/block.cuh"
#include "eig/window.cuh"

static_assert(2 * BULGES <= SMALL && SMALL * (SMALL + 3) / 2 <= WINDOW * WINDOW_PITCH);
static_assert(sizeof(Train) == TRAIN_BYTES);

// From the trailing block's eigenvalues if they were `found`, with conjugates together.
DEVICE void choose_shifts(Columns h, Progress progress, bool found, Train& train) {
    const int lane = threadIdx.x;
    if (is_exceptional(progress.stalled) || !found) {
        if (lane >= BULGES) return;
        train.shifts[lane] = exceptional_shifts(h, progress.hi - 2 * lane, progress.stalled);
    } else if (!lane) {
        int count = 0, single = -1;
#pragma unroll 1
        for (int i = 0; i < 2 * BULGES; ++i) {
            const bool pair = !is_complex<T> && train.values[i].im != 0;
            if (pair) train.shifts[count++] = {train.values[i], train.values[i + 1]}, ++i;
            else if (single < 0) single = i;
            else train.shifts[count++] = {train.values[single], train.values[i]}, single = -1;
        }
    }
}

// Deflates, finishes the blocks of at most SMALL rows, and sets up the next sweep. By the first
// warp. Leaves train.hi zero when there is none, or no room for it in the log.
DEVICE void prepare_train(Columns h, Value* w, Progress& progress, Log& log, Train& train) {
    if (!threadIdx.x) train.hi = 0;
    while (true) {
        const int lo = deflate<WARP>(threadIdx.x, h, w, progress), hi = progress.hi;
        const bool large = hi - lo >= SMALL;
        if (!progress.hopeful() || (large && !log.has_room(BULGES, hi - lo))) return;

        // One call serves both purposes, since a second copy is slow to compile.
        const int first = large ? hi + 1 - 2 * BULGES : lo;
        log.muted = large;
        const Progress before = {hi, large ? 0 : progress.stalled};
        Value* const values = large ? train.values : w + lo;
        const Progress after = iterate_on_copy(h, first, before, Packed(train.window), values, log);
        log.muted = false;
        if (large) {
            if (!threadIdx.x) train.lo = lo, train.hi = hi, train.offset = log.step_count;
#pragma unroll 1
            for (int bulge = 0; VECTORS && bulge < BULGES; ++bulge) log.open(lo, hi);
            ++progress.stalled;
            return choose_shifts(h, progress, after.hi < first, train);
        }
        progress = after;
        if (progress.hi >= lo) return;
    }
}

struct Outside { int rows, first_column, end_column; };  // the rows count from the block's first

// For the window whose last bulge starts at row `start`. Columns begin at a whole warp.
DEVICE void update_outside(Columns h, const Train& train, int start, Outside lines, int first,
                           int stride) {
    const int duration = train.duration(start), end = train.hi + 1;
    const int padded = (max(lines.rows, 0) + WARP - 1) / WARP * WARP;
    const int count = padded + max(lines.end_column - lines.first_column, 0);
    for (int line = first; line < count; line += stride) {
#pragma unroll 1
        for (int front = 0; front < BULGES; front += GROUP) {
            const int from = start + LAG * (BULGES - GROUP - front);
            const Step* const steps = &train.steps[0][front];
            if (line < lines.rows) {
                apply_steps<false, BULGES>(h, train.lo + line, end, from, duration, steps);
            } else if (line >= padded) {
                const int column = lines.first_column + line - padded;
                apply_steps<true, BULGES>(h, column, end, from, duration, steps);
            }
        }
    }
}

DEVICE void chase_train(Columns h, Train& train, LoggedStep* log) {
    const int hi = train.hi;
    for (int start = train.first_start(); start < hi; start += DURATION) {
        chase_window(h, train, start, log);
        const Outside lines = {start - train.lo, start + WINDOW, hi + 1};
        update_outside(h, train, start, lines, threadIdx.x, THREADS);
        __syncthreads();
    }
}
