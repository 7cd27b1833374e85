// One double-shift sweep by WIDTH lanes, on a Hessenberg matrix in shared memory.
//
// Every lane holds the bulge and the diagonal block beside it in registers, so the chain from one
// step to the next touches no memory. A lane also owns LINES indices j: column j until the bulge
// comes to it, and row j afterwards. It carries the two entries that the next step needs again.
// Entry (i, j) of a matrix lies at data + down(i) + across(j), in bytes.

#include "core/team.cuh"
#include "eig/step.cuh"

struct Span {
    int lo, hi;       // of the block; a group with nothing to do has them equal
    int first, last;  // of the lines that are kept up to date
};

// A lane with no line reads the block's first row, which is quicker than a branch.
constexpr int NO_LINE = -1;

template <int WIDTH, int LINES, class H>
struct Chase {
    H h;
    int rank;
    Triple bulge;
    T core[3][3] = {}, carried[LINES][3] = {};
    int index[LINES] = {};                      // or NO_LINE
    int columns[LINES] = {}, rows[LINES] = {};  // where each line starts

    DEVICE T& at(int r, bool column, int k) const {
        return h.at(column ? columns[r] + h.down(k) : rows[r] + h.across(k));
    }

    DEVICE void begin(Span span) {
        const int lo = span.lo;
        core[0][0] = h(lo, lo), core[0][1] = h(lo, lo + 1);
        core[1][0] = h(lo + 1, lo), core[1][1] = h(lo + 1, lo + 1);
        if (lo + 1 < span.hi) core[2][1] = h(lo + 2, lo + 1);
#pragma unroll
        for (int r = 0; r < LINES; ++r) {
            const int j = span.first + rank + r * WIDTH;
            const bool owned = j <= span.last;
            index[r] = owned ? j : NO_LINE;
            columns[r] = h.across(j), rows[r] = h.down(owned ? j : lo);
            if (!owned || j == lo || j == lo + 1) continue;
            carried[r][0] = at(r, j > lo, lo), carried[r][1] = at(r, j > lo, lo + 1);
        }
    }

    // The last step of a sweep has no THIRD line, and stores all that is carried.
    template <bool THIRD, class Observer>
    DEVICE void advance(int k, Span span, Observer& observer) {
        const int edge = k + 1 + THIRD;  // of the core
#pragma unroll
        for (int r = 0; r < LINES; ++r) {
            carried[r][2] = THIRD ? at(r, index[r] > edge, k + 2) : T(0);
        }
#pragma unroll
        for (int i = 0; i < 3; ++i) core[i][2] = THIRD ? h(k + i, k + 2) : T(0);
        const T subdiagonal = THIRD && k + 2 < span.hi ? h(k + 3, k + 2) : T(0);

        T beta;
        const Step step = Step::clearing(bulge, beta);
        reflect_block(core, step, step);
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
            carried[r][0] = j == k ? core[0][1] : next;
            carried[r][1] = j == k ? core[0][2] : last;
        }
        if (!rank) h(k, k) = core[0][0];
        if (!rank && k > span.lo) h(k, k - 1) = beta;
        if (!rank && !THIRD) {
            h(k, k + 1) = core[0][1], h(k + 1, k) = core[1][0], h(k + 1, k + 1) = core[1][1];
        }

        bulge = {core[1][0], core[2][0], below.x0};
        core[0][0] = core[1][1], core[0][1] = core[1][2];
        core[1][0] = core[2][1], core[1][1] = core[2][2];
        core[2][0] = below.x1, core[2][1] = below.x2;
    }
};

// `bulge` is the column that the first step clears.
template <int WIDTH, int LINES, class H, class Observer>
DEVICE void sweep(int rank, H h, Span span, Triple bulge, Observer& observer) {
    if constexpr (WIDTH == WARP && LINES > 1) {
        if (span.last - span.first < (LINES - 1) * WIDTH) {
            return sweep<WIDTH, LINES - 1>(rank, h, span, bulge, observer);
        }
    }
    constexpr bool IN_STEP = WIDTH > 1 && WIDTH < WARP;  // with other groups
    const int lo = span.lo, hi = span.hi;
    Chase<WIDTH, LINES, H> chase = {h, rank, bulge};
    if (!IN_STEP || lo < hi) chase.begin(span);
    Team<WIDTH>::sync();
    const int end = IN_STEP ? lo + group_max<WARP>(hi - lo) : hi;
#pragma unroll 1
    for (int k = lo; k < end - 1; ++k) {
        if (!IN_STEP || k < hi - 1) chase.template advance<true>(k, span, observer);
        Team<WIDTH>::sync();
    }
    if (!IN_STEP || lo < hi) chase.template advance<false>(hi - 1, span, observer);
    Team<WIDTH>::sync();
}

// The entries of a layout that gives `down` and `across`.
template <class Layout>
struct SharedMatrix : Layout {
    char* data;

    DEVICE explicit SharedMatrix(T* data) : data(reinterpret_cast<char*>(data)) {}
    DEVICE T& at(int offset) const { return *reinterpret_cast<T*>(data + offset); }
    DEVICE T& operator()(int i, int j) const { return at(Layout::down(i) + Layout::across(j)); }
};
