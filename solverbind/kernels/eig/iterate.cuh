// Francis's double-shift QR iteration on a Hessenberg matrix, real or complex, by a lane group.

#include "eig/shifts.cuh"
#include "eig/sweep.cuh"

// A block that will not split passes to sturdier methods, which carry on from the same matrix:
// a repeated shift, exceptional shifts, and a test against the whole matrix's rounding error.
// The last costs small eigenvalues their digits, and a graded block can take dozens of sweeps.
constexpr int REPEAT_SHIFT_AFTER = 4, NORMWISE_AFTER = 100, GIVE_UP_AFTER = 300;

struct Progress {
    int hi;       // the last row whose eigenvalue is not known, or -1
    int stalled;  // sweeps since it last moved

    DEVICE bool converged() const { return hi < 0; }
    DEVICE bool hopeful() const { return hi >= 0 && stalled < GIVE_UP_AFTER; }
};

// Small beside the diagonal and, as Ahues and Tisseur ask, too small to move an eigenvalue.
template <class H> DEVICE bool negligible(H h, int k, int stalled) {
    constexpr Real epsilon = Precision<Real>::epsilon;
    const Real below = abs1(h(k, k - 1));
    const T previous = h(k - 1, k - 1), last = h(k, k);
    const Real rounding = epsilon * abs1(last);
    const Real allowed = rounding * (abs1(previous - last) + rounding);
    const bool normwise = stalled >= NORMWISE_AFTER;
    const bool harmless = normwise | (below * abs1(h(k - 1, k)) <= allowed);
    const bool small = below <= epsilon * (abs1(previous) + abs1(last));
    return (small & harmless) | (below <= (normwise ? epsilon * TOP : FLOOR));
}

// Whether row k stays joined to the row above. If not, the entry between them becomes zero.
template <class H> DEVICE bool joined(H h, int k, int stalled) {
    if (!negligible(h, k, stalled)) return true;
    h(k, k - 1) = 0;
    return false;
}

constexpr int ANY_SIZE = 1 << 30;

DEVICE int highest_bit(unsigned bits) { return 31 - __clz(bits); }

// Zeroes what is negligible, stores the eigenvalues that split off singly, and returns the first
// row of the last block that remains. Up to 32 rows have a bit each, which spares a second pass.
template <int WIDTH, int LARGEST = ANY_SIZE, class H>
DEVICE int deflate(int rank, H h, Value* w, Progress& progress) {
    int hi = 0, lo = 0;
    if constexpr (LARGEST <= 32) {
        unsigned joins = 0;
#pragma unroll
        for (int first = 1; first < LARGEST; first += WIDTH) {
            const int k = first + rank;
            const bool vote = k <= progress.hi && joined(h, k, progress.stalled);
            joins |= group_ballot<WIDTH>(vote) << first;
        }
        hi = highest_bit(joins);
        if (joins) lo = highest_bit(~joins & ((1u << hi) - 1));
    } else {
#pragma unroll 1
        for (int k = 1 + rank; k <= progress.hi; k += WIDTH) {
            if (joined(h, k, progress.stalled)) hi = k;
        }
        hi = group_max<WIDTH>(hi);
#pragma unroll 1
        for (int k = 1 + rank; k < hi; k += WIDTH) lo = h(k, k - 1) == T(0) ? k : lo;
        lo = group_max<WIDTH>(lo), hi = hi ? hi : -1;
    }
#pragma unroll 1
    for (int k = hi + 1 + rank; k <= progress.hi; k += WIDTH) w[k] = as_value(h(k, k));
    if (hi != progress.hi) progress = {hi, 0};
    Team<WIDTH>::sync();
    return lo;
}

// An observer hears of each sweep, which it may refuse, and then of its steps.
struct NoObserver {
    DEVICE bool open(int, int) { return true; }
    DEVICE void record(int, bool, Step) {}
};

// For n up to LARGEST. With WHOLE, `h` ends as the Schur form, and otherwise only the block in hand
// is kept up to date.
template <int WIDTH, int LARGEST, bool WHOLE, class H, class Observer>
DEVICE Progress iterate(int rank, H h, int n, Value* w, Progress progress, Observer& observer) {
    while (true) {
        const int lo = deflate<WIDTH, LARGEST>(rank, h, w, progress), hi = progress.hi;
        const bool going = progress.hopeful() && observer.open(lo, hi);
        if (!any_in_step<WIDTH>(going)) return progress;

        Triple x = {0, 0, 0};
        if (going) {
            const Block block(h, hi);
            Shifts shifts = block.values;
            if (lo + 1 == hi) {
                x = block.standardising();
                if (!rank) w[lo] = shifts.first, w[hi] = shifts.second;
                progress = {hi - 2, 0};
            } else {
                const int stalled = ++progress.stalled;
                const bool free = is_complex<T> || shifts.first.im == 0;
                if (free && stalled > REPEAT_SHIFT_AFTER) shifts.first = shifts.second;
                if (is_exceptional(stalled)) shifts = exceptional_shifts(h, hi, stalled);
                x = first_column(h, lo, shifts);
            }
        }
        const Span span = {lo, going ? hi : lo, WHOLE ? 0 : lo, WHOLE ? n - 1 : hi};
        sweep<WIDTH, (LARGEST + WIDTH - 1) / WIDTH>(rank, h, span, x, observer);
    }
}
