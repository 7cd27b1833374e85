// The QR iteration on a diagonal block of a matrix in global memory, by one warp in shared memory.

#include "eig/state.cuh"

// An observer that stores the reflectors for accumulate.cuh, and refuses sweeps once it is full.
struct ReflectorStore {
    StoredReflector* steps;
    StoredSweep* sweeps;
    int step_capacity, sweep_capacity;
    int step_count = 0, sweep_count = 0;
    int origin = 0;       // the row of H from which `open` counts its rows
    bool paused = false;  // Nothing is stored while shifts are found.
    StoredReflector* next = nullptr;

    DEVICE bool has_capacity(int count, int length) const {
        return !VECTORS || (sweep_count + count <= sweep_capacity &&
                            step_count + count * length <= step_capacity);
    }

    DEVICE bool open(int lo, int hi) {
        if (paused) return true;
        if (!has_capacity(1, hi - lo)) return false;
        if (VECTORS && !threadIdx.x) sweeps[sweep_count] = {origin + lo, origin + hi, step_count};
        if (VECTORS) next = steps + step_count, step_count += hi - lo, ++sweep_count;
        return true;
    }

    DEVICE void record(int, bool, Reflector3 step) {
        if (VECTORS && !paused && !threadIdx.x) *next = {step.v1, step.v2};
        next += VECTORS;
    }
};

// Column j has rows 0 to j + 1. Triangular numbers spread a row over the banks.
struct PackedLayout {
    static DEVICE int down(int i) { return i * int(sizeof(T)); }
    static DEVICE int across(int j) { return j * (j + 3) * int(sizeof(T) / 2); }
};
using Packed = SharedMatrix<PackedLayout>;

// Iterates on a copy of the rows and columns from `lo` to progress.hi, at most MAX_SMALL_ROWS,
// until the store fills. Their eigenvalues go to `w`. Unless the store is paused, the unconverged
// part goes back to `h`.
DEVICE QrProgress iterate_on_copy(ColumnMajor h, int lo, QrProgress progress, Packed copy, Value* w,
                                  ReflectorStore& store) {
    const int size = progress.hi - lo + 1;
#pragma unroll 1
    for (int i = threadIdx.x; i < size; i += WARP) {
#pragma unroll 8
        for (int j = max(i - 1, 0); j < size; ++j) copy(i, j) = h(lo + i, lo + j);
    }
    sync_warp();
    progress.hi -= lo, store.origin = lo;
    progress = iterate<WARP, MAX_SMALL_ROWS, false>(threadIdx.x, copy, size, w, progress, store);
    store.origin = 0;
#pragma unroll 1
    for (int i = threadIdx.x; !store.paused && i <= progress.hi; i += WARP) {
#pragma unroll 1
        for (int j = max(i - 1, 0); j <= progress.hi; ++j) h(lo + i, lo + j) = copy(i, j);
    }
    sync_warp();
    return {lo + progress.hi, progress.stalled};
}
