// One double-shift sweep by WIDTH lanes, on a Hessenberg matrix in shared memory.
//
// Every lane holds the bulge and the diagonal block next to it in registers, so the critical path
// from one step to the next touches no memory. A lane also owns LINES lines. Line j is column j
// until the bulge reaches it, and row j afterwards. The lane keeps the two entries of each line
// that the next step needs again.

#include "core/team.cuh"
#include "eig/reflector3.cuh"

struct SweepRange {
    int lo, hi;       // of the active block; equal for a group with nothing to do
    int first, last;  // of the rows and columns that are kept up to date
};

// A lane with no line reads the block's first row, which is quicker than a branch.
constexpr int NO_LINE = -1;

template <int WIDTH, int LINES, class H>
struct Chase {
    H h;
    int rank;
    Triple bulge;
    T block[3][3] = {}, carried[LINES][3] = {};
    int index[LINES] = {};                      // or NO_LINE
    int columns[LINES] = {}, rows[LINES] = {};  // where each line starts

    DEVICE T& at(int r, bool column, int k) const {
        return h.at(column ? columns[r] + h.down(k) : rows[r] + h.across(k));
    }

    DEVICE void begin(SweepRange range) {
        const int lo = range.lo;
        block[0][0] = h(lo, lo), block[0][1] = h(lo, lo + 1);
        block[1][0] = h(lo + 1, lo), block[1][1] = h(lo + 1, lo + 1);
        if (lo + 1 < range.hi) block[2][1] = h(lo + 2, lo + 1);
#pragma unroll
        for (int r = 0; r < LINES; ++r) {
            const int j = range.first + rank + r * WIDTH;
            const bool owned = j <= range.last;
            index[r] = owned ? j : NO_LINE;
            columns[r] = h.across(j), rows[r] = h.down(owned ? j : lo);
            if (!owned || j == lo || j == lo + 1) continue;
            carried[r][0] = at(r, j > lo, lo), carried[r][1] = at(r, j > lo, lo + 1);
        }
    }

    // Takes step k. A sweep's last step has no THIRD row, and writes back what is in registers.
    template <bool THIRD, class Observer>
    DEVICE void advance(int k, SweepRange range, Observer& observer) {
        const int edge = k + 1 + THIRD;  // the last index of the diagonal block
#pragma unroll
        for (int r = 0; r < LINES; ++r) {
            carried[r][2] = THIRD ? at(r, index[r] > edge, k + 2) : T(0);
        }
#pragma unroll
        for (int i = 0; i < 3; ++i) block[i][2] = THIRD ? h(k + i, k + 2) : T(0);
        const T subdiagonal = THIRD && k + 2 < range.hi ? h(k + 3, k + 2) : T(0);

        T beta;
        const Reflector3 step = Reflector3::annihilating(bulge, beta);
        reflect_block(block, step, step);
        const Triple below = reflect_below(subdiagonal, step);
        observer.record(k, THIRD, step);
#pragma unroll
        for (int r = 0; r < LINES; ++r) {
            const int j = index[r];
            const bool column = j > edge, outside = j != NO_LINE && unsigned(j - k) > 1 + THIRD;
            T done = carried[r][0], next = carried[r][1], last = carried[r][2];
            step.apply(column, done, next, last);
            T& place = at(r, column, k);
            if (outside) place = done;
            if (!THIRD && outside) at(r, column, k + 1) = next;
            if (THIRD && j == k + 3) h(k + 1, k + 3) = next, h(k + 2, k + 3) = last;
            carried[r][0] = j == k ? block[0][1] : next;
            carried[r][1] = j == k ? block[0][2] : last;
        }
        if (!rank) h(k, k) = block[0][0];
        if (!rank && k > range.lo) h(k, k - 1) = beta;
        if (!rank && !THIRD) {
            h(k, k + 1) = block[0][1], h(k + 1, k) = block[1][0], h(k + 1, k + 1) = block[1][1];
        }

        bulge = {block[1][0], block[2][0], below.x0};
        block[0][0] = block[1][1], block[0][1] = block[1][2];
        block[1][0] = block[2][1], block[1][1] = block[2][2];
        block[2][0] = below.x1, block[2][1] = below.x2;
    }
};

// `bulge` is the column that the first reflector annihilates.
template <int WIDTH, int LINES, class H, class Observer>
DEVICE void sweep(int rank, H h, SweepRange range, Triple bulge, Observer& observer) {
    if constexpr (WIDTH == WARP && LINES > 1) {
        if (range.last - range.first < (LINES - 1) * WIDTH) {
            return sweep<WIDTH, LINES - 1>(rank, h, range, bulge, observer);
        }
    }
    constexpr bool LOCKSTEP = WIDTH > 1 && WIDTH < WARP;  // with the warp's other groups
    const int lo = range.lo, hi = range.hi;
    Chase<WIDTH, LINES, H> chase = {h, rank, bulge};
    if (!LOCKSTEP || lo < hi) chase.begin(range);
    Team<WIDTH>::sync();
    const int end = LOCKSTEP ? lo + group_max<WARP>(hi - lo) : hi;
#pragma unroll 1
    for (int k = lo; k < end - 1; ++k) {
        if (!LOCKSTEP || k < hi - 1) chase.template advance<true>(k, range, observer);
        Team<WIDTH>::sync();
    }
    if (!LOCKSTEP || lo < hi) chase.template advance<false>(hi - 1, range, observer);
    Team<WIDTH>::sync();
}

// A matrix whose entry (i, j) lies at data + down(i) + across(j), in bytes.
template <class Offsets>
struct SharedMatrix : Offsets {
    char* data;

    DEVICE explicit SharedMatrix(T* data) : data(reinterpret_cast<char*>(data)) {}
    DEVICE T& at(int offset) const { return *reinterpret_cast<T*>(data + offset); }
    DEVICE T& operator()(int i, int j) const { return at(Offsets::down(i) + Offsets::across(j)); }
};
