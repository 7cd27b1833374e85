// A multishift sweep (laqr5): a chain of BULGES bulges moves down the diagonal, a window at a time.
// Each window's reflectors are then applied to the rest of the active block, with one thread per
// row or column.

#include "eig/small_block.cuh"
#include "eig/window.cuh"

static_assert(2 * BULGES <= MAX_SMALL_ROWS &&
              MAX_SMALL_ROWS * (MAX_SMALL_ROWS + 3) / 2 <= WINDOW * WINDOW_PITCH);
static_assert(sizeof(Chain) == CHAIN_BYTES);

// Pairs up the trailing block's eigenvalues as shifts, with conjugates together. The shifts are
// exceptional ones if those are due, or if the eigenvalues were not `found`.
DEVICE void choose_shifts(ColumnMajor h, QrProgress progress, bool found, Chain& chain) {
    const int lane = threadIdx.x;
    if (is_exceptional(progress.stalled) || !found) {
        if (lane >= BULGES) return;
        chain.shifts[lane] = exceptional_shifts(h, progress.hi - 2 * lane, progress.stalled);
    } else if (!lane) {
        int count = 0, single = -1;
#pragma unroll 1
        for (int i = 0; i < 2 * BULGES; ++i) {
            const bool pair = !is_complex<T> && chain.values[i].im != 0;
            if (pair) chain.shifts[count++] = {chain.values[i], chain.values[i + 1]}, ++i;
            else if (single < 0) single = i;
            else chain.shifts[count++] = {chain.values[single], chain.values[i]}, single = -1;
        }
    }
}

// Deflates, finishes the blocks of at most MAX_SMALL_ROWS rows, and sets up the next sweep. Only
// the first warp calls it. It leaves chain.hi zero if no sweep remains, or the store is too full.
DEVICE void prepare_chain(ColumnMajor h, Value* w, QrProgress& progress, ReflectorStore& store,
                          Chain& chain) {
    if (!threadIdx.x) chain.hi = 0;
    while (true) {
        const int lo = deflate<WARP>(threadIdx.x, h, w, progress), hi = progress.hi;
        const bool large = hi - lo >= MAX_SMALL_ROWS;
        if (!progress.can_continue() || (large && !store.has_capacity(BULGES, hi - lo))) return;

        // One call finds shifts or finishes a block, since a second copy is slow to compile.
        const int first = large ? hi + 1 - 2 * BULGES : lo;
        store.paused = large;
        const QrProgress before = {hi, large ? 0 : progress.stalled};
        Value* const values = large ? chain.values : w + lo;
        const QrProgress after =
            iterate_on_copy(h, first, before, Packed(chain.window), values, store);
        store.paused = false;
        if (large) {
            if (!threadIdx.x) chain.lo = lo, chain.hi = hi, chain.offset = store.step_count;
#pragma unroll 1
            for (int bulge = 0; VECTORS && bulge < BULGES; ++bulge) store.open(lo, hi);
            ++progress.stalled;
            return choose_shifts(h, progress, after.hi < first, chain);
        }
        progress = after;
        if (progress.hi >= lo) return;
    }
}

// The rows above a window, from the active block's first, and the columns to its right.
struct OffWindow { int rows, first_column, end_column; };

// Applies the reflectors of the window whose last bulge starts at row `start`. The rows are padded
// to whole warps, so that no warp has both rows and columns.
DEVICE void update_off_window(ColumnMajor h, const Chain& chain, int start, OffWindow lines,
                              int first, int stride) {
    const int window_steps = chain.window_steps(start), end = chain.hi + 1;
    const int padded = (max(lines.rows, 0) + WARP - 1) / WARP * WARP;
    const int count = padded + max(lines.end_column - lines.first_column, 0);
    for (int line = first; line < count; line += stride) {
#pragma unroll 1
        for (int front = 0; front < BULGES; front += GROUP) {
            const int from = start + LAG * (BULGES - GROUP - front);
            const Reflector3* const steps = &chain.steps[0][front];
            if (line < lines.rows) {
                apply_steps<false, BULGES>(h, chain.lo + line, end, from, window_steps, steps);
            } else if (line >= padded) {
                const int column = lines.first_column + line - padded;
                apply_steps<true, BULGES>(h, column, end, from, window_steps, steps);
            }
        }
    }
}

DEVICE void chase_chain(ColumnMajor h, Chain& chain, StoredReflector* store) {
    const int hi = chain.hi;
    for (int start = chain.first_start(); start < hi; start += WINDOW_STEPS) {
        chase_window(h, chain, start, store);
        const OffWindow lines = {start - chain.lo, start + WINDOW, hi + 1};
        update_off_window(h, chain, start, lines, threadIdx.x, THREADS);
        __syncthreads();
    }
}
