// The QR iteration on a diagonal block of a matrix in global memory, by one warp in shared memory.

#include "eig/state.cuh"

// Keeps the steps for accumulate.cuh, and refuses sweeps once it is full.
struct Log {
    LoggedStep* steps;
    Sweep* sweeps;
    int step_room, sweep_room;
    int step_count = 0, sweep_count = 0;
    int origin = 0;  // the row that an observer's rows count from
    bool muted = false;  // while shifts are found
    LoggedStep* next = nullptr;

    DEVICE bool has_room(int count, int length) const {
        return !VECTORS || (sweep_count + count <= sweep_room &&
                            step_count + count * length <= step_room);
    }

    DEVICE bool open(int lo, int hi) {
        if (muted) return true;
        if (!has_room(1, hi - lo)) return false;
        if (VECTORS && !threadIdx.x) sweeps[sweep_count] = {origin + lo, origin + hi, step_count};
        if (VECTORS) next = steps + step_count, step_count += hi - lo, ++sweep_count;
        return true;
    }

    DEVICE void record(int, bool, Step step) {
        if (VECTORS && !muted && !threadIdx.x) *next = {step.v1, step.v2};
        next += VECTORS;
    }
};

// Column j has rows 0 to j + 1. Triangular numbers spread a row over the banks.
struct PackedLayout {
    static DEVICE int down(int i) { return i * int(sizeof(T)); }
    static DEVICE int across(int j) { return j * (j + 3) * int(sizeof(T) / 2); }
};
using Packed = SharedMatrix<PackedLayout>;

// Iterates on a copy of the rows and columns from `lo` to progress.hi, at most SMALL, until the log
// fills. Their eigenvalues go to `w`. Unless the log is muted, what is left goes back to `h`.
DEVICE Progress iterate_on_copy(Columns h, int lo, Progress progress, Packed copy, Value* w,
                                Log& log) {
    const int size = progress.hi - lo + 1;
#pragma unroll 1
    for (int i = threadIdx.x; i < size; i += WARP) {
#pragma unroll 8
        for (int j = max(i - 1, 0); j < size; ++j) copy(i, j) = h(lo + i, lo + j);
    }
    sync_warp();
    progress.hi -= lo, log.origin = lo;
    progress = iterate<WARP, SMALL, false>(threadIdx.x, copy, size, w, progress, log);
    log.origin = 0;
#pragma unroll 1
    for (int i = threadIdx.x; !log.muted && i <= progress.hi; i += WARP) {
#pragma unroll 1
        for (int j = max(i - 1, 0); j <= progress.hi; ++j) h(lo + i, lo + j) = copy(i, j);
    }
    sync_warp();
    return {lo + progress.hi, progress.stalled};
}
