// A multishift sweep: a train of BULGES bulges, a warp each, moves down the diagonal through a
// window in shared memory. Each window's steps then reach the rest of the block, a thread a line.

#include "eig/block.cuh"
#include "eig/pipeline.cuh"

constexpr int WINDOW = DURATION + LAG * BULGES + 1;

struct Train {
    Shifts shifts[BULGES];
    Value values[2 * BULGES];
    Step steps[DURATION][BULGES];
    int lo, hi, offset;  // in the log, where each bulge has hi - lo steps
    T window[WINDOW * WINDOW];  // also holds the packed copies of block.cuh
};

struct Window {
    T* data;
    int origin;

    DEVICE T& operator()(int i, int j) const { return data[i - origin + (j - origin) * WINDOW]; }
};

// The eigenvalues of the trailing block, with conjugates together. By the first warp.
DEVICE void choose_shifts(Columns h, Progress progress, Train& train) {
    const int lane = threadIdx.x, lo = progress.hi + 1 - 2 * BULGES;
    NoObserver nobody;
    if (is_exceptional(progress.stalled) ||
        !iterate_on_copy(h, lo, {progress.hi, 0}, {train.window}, train.values, nobody).converged()) {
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

template <class From, class To> DEVICE void copy_window(From from, To to, int first, int last) {
    for (int i = first + threadIdx.x % WARP; i <= last; i += WARP) {
#pragma unroll 4
        for (int j = max(first, i - LAG) + threadIdx.x / WARP; j <= last; j += THREADS / WARP) {
            to(i, j) = from(i, j);
        }
    }
}

// The last bulge starts at row `start`. The window holds rows and columns `first` to `last`.
DEVICE void chase_in_window(Train& train, Window h, int start, int duration, int first, int last,
                            LoggedStep* log) {
    const int lane = threadIdx.x % WARP, bulge = threadIdx.x / WARP;
    const int lo = train.lo, hi = train.hi;
#pragma unroll 1
    for (int time = 0; time < duration; ++time) {
        const int k = start + LAG * (BULGES - 1 - bulge) + time;
        const bool active = bulge < BULGES && k >= lo && k < hi, third = k + 1 < hi;
        Step step = Step::identity();
        if (active) {
            const Column x =
                k > lo ? read_bulge(h, k, third) : first_column(h, lo, train.shifts[bulge]);
            T beta;
            step = Step::clearing(x.x0, x.x1, x.x2, beta);
            sync_warp();
            reflect_lines<WARP, true>(lane, h, step, k, third, k, last);
            if (k > lo && !lane) clear_bulge(h, k, third, beta);
        }
        __syncthreads();
        if (active) reflect_lines<WARP, false>(lane, h, step, k, third, first, min(k + 3, hi));
        if (!lane && bulge < BULGES) train.steps[time][bulge] = step;
        if (VECTORS && !lane && active) {
            log[train.offset + bulge * (hi - lo) + k - lo] = {step.v1, step.v2};
        }
        __syncthreads();
    }
}

DEVICE void chase_train(Columns h, Train& train, LoggedStep* log) {
    const int lo = train.lo, hi = train.hi;
    for (int start = floor_to_quad(lo - LAG * (BULGES - 1)); start < hi; start += DURATION) {
        const int duration = min(DURATION, ceil_to_quad(hi - start));
        const int first = max(start - 1, lo), last = min(start + WINDOW - 2, hi);
        const Window window = {train.window, start - 1};
        copy_window(h, window, first, last);
        __syncthreads();
        chase_in_window(train, window, start, duration, first, last, log);
        copy_window(window, h, first, last);

        const int above = first - lo, padded = (above + WARP - 1) / WARP * WARP;
        for (int line = threadIdx.x; line < padded + hi - last; line += THREADS) {
#pragma unroll 1
            for (int front = 0; front < BULGES; front += GROUP) {
                const int from = start + LAG * (BULGES - GROUP - front);
                const Step* const steps = &train.steps[0][front];
                if (line < above) {
                    apply_steps<false, BULGES>(h, lo + line, hi + 1, from, duration, steps);
                } else if (line >= padded) {
                    const int column = last + 1 + line - padded;
                    apply_steps<true, BULGES>(h, column, hi + 1, from, duration, steps);
                }
            }
        }
        __syncthreads();
    }
}
