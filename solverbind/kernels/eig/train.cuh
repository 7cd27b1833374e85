// A multishift sweep: a train of BULGES bulges moves down the diagonal, a window at a time.
// Each window's steps then reach the rest of the block, a thread a line.

#include "eig/block.cuh"
#include "eig/window.cuh"

// The eigenvalues of the trailing block, with conjugates together. By the first warp.
DEVICE void choose_shifts(Columns h, Progress progress, Train& train) {
    const int lane = threadIdx.x, lo = progress.hi + 1 - 2 * BULGES;
    NoObserver nobody;
    if (is_exceptional(progress.stalled) ||
        !iterate_on_copy<2 * BULGES>(h, lo, {progress.hi, 0}, Packed(train.window), train.values, nobody).converged()) {
        if (lane >= BULGES) return;
        train.shifts[lane] = exceptional_shifts(h, progress.hi - 2 * lane, progress.stalled);
    } else if (!lane) {
        int count = 0, single = -1;
        for (int i = 0; i < 2 * BULGES; ++i) {
            const bool pair = !is_complex<T> && train.values[i].im != 0;
            if (pair) train.shifts[count++] = {train.values[i], train.values[i + 1]}, ++i;
            else if (single < 0) single = i;
            else train.shifts[count++] = {train.values[single], train.values[i]}, single = -1;
        }
    }
}

// The lines outside the window whose last bulge starts at row `start`: the rows above it, then
// from the next whole warp on, the columns to its right.
DEVICE void update_outside(Columns h, const Train& train, int start, int first, int stride) {
    const int lo = train.lo, hi = train.hi, duration = train.duration(start);
    const int above = max(start - lo, 0), padded = (above + WARP - 1) / WARP * WARP;
    for (int line = first; line < padded + max(hi + 1 - start - WINDOW, 0); line += stride) {
#pragma unroll 1
        for (int front = 0; front < BULGES; front += GROUP) {
            const int from = start + LAG * (BULGES - GROUP - front);
            const Step* const steps = &train.steps[0][front];
            if (line < above) {
                apply_steps<false, BULGES>(h, lo + line, hi + 1, from, duration, steps);
            } else if (line >= padded) {
                const int column = start + WINDOW + line - padded;
                apply_steps<true, BULGES>(h, column, hi + 1, from, duration, steps);
            }
        }
    }
}

DEVICE void chase_train(Columns h, Train& train, LoggedStep* log) {
    const int hi = train.hi;
    for (int start = train.first_start(); start < hi; start += DURATION) {
        chase_window(h, train, start, log);
        update_outside(h, train, start, threadIdx.x, THREADS);
        __syncthreads();
    }
}
