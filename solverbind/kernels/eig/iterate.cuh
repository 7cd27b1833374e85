// Francis's double-shift QR iteration (lahqr) on a real or complex Hessenberg matrix, by a group of
// lanes. The active block is the last unreduced diagonal block, from row `lo` to row `hi`.

#include "eig/shifts.cuh"
#include "eig/sweep.cuh"

// A block that does not deflate in so many sweeps continues with more robust methods: a repeated
// shift, exceptional shifts, and then a normwise deflation test. That test costs small eigenvalues
// their digits, and it comes late because a graded block can take dozens of sweeps.
constexpr int REPEAT_SHIFT_AFTER = 4, NORMWISE_AFTER = 100, GIVE_UP_AFTER = 300;

struct QrProgress {
    int hi;       // the last row whose eigenvalue is not known, or -1
    int stalled;  // sweeps since the last deflation

    DEVICE bool converged() const { return hi < 0; }
    DEVICE bool can_continue() const { return hi >= 0 && stalled < GIVE_UP_AFTER; }
};

// Whether h(k, k - 1) can be deflated: it is small relative to the diagonal and, by the criterion
// of Ahues and Tisseur (1997), too small to move an eigenvalue.
template <class H> DEVICE bool negligible(H h, int k, int stalled) {
    constexpr Real epsilon = Precision<Real>::epsilon;
    const Real below = abs1(h(k, k - 1));
    const T previous = h(k - 1, k - 1), last = h(k, k);
    const Real rounding = epsilon * abs1(last);
    const Real allowed = rounding * (abs1(previous - last) + rounding);
    const bool normwise = stalled >= NORMWISE_AFTER;
    const bool ahues_tisseur = normwise | (below * abs1(h(k - 1, k)) <= allowed);
    const bool small = below <= epsilon * (abs1(previous) + abs1(last));
    return (small & ahues_tisseur) | (below <= (normwise ? epsilon * SCALED_MAX : SAFE_MIN));
}

// Whether row k stays coupled to the row above. If not, the subdiagonal entry becomes zero.
template <class H> DEVICE bool stays_coupled(H h, int k, int stalled) {
    if (!negligible(h, k, stalled)) return true;
    h(k, k - 1) = 0;
    return false;
}

constexpr int ANY_SIZE = 1 << 30;

DEVICE int highest_bit(unsigned bits) { return 31 - __clz(bits); }

// Zeroes the negligible subdiagonal entries, stores the eigenvalues of the 1x1 blocks that deflate,
// and returns the first row of the active block. Up to 32 rows fit a bit mask, which saves a pass.
template <int WIDTH, int MAX_ROWS = ANY_SIZE, class H>
DEVICE int deflate(int rank, H h, Value* w, QrProgress& progress) {
    int hi = 0, lo = 0;
    if constexpr (MAX_ROWS <= 32) {
        unsigned coupled = 0;
#pragma unroll
        for (int first = 1; first < MAX_ROWS; first += WIDTH) {
            const int k = first + rank;
            const bool vote = k <= progress.hi && stays_coupled(h, k, progress.stalled);
            coupled |= group_ballot<WIDTH>(vote) << first;
        }
        hi = highest_bit(coupled);
        if (coupled) lo = highest_bit(~coupled & ((1u << hi) - 1));
    } else {
#pragma unroll 1
        for (int k = 1 + rank; k <= progress.hi; k += WIDTH) {
            if (stays_coupled(h, k, progress.stalled)) hi = k;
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

// An observer's `open` is called before each sweep and may refuse it. `record` gets each reflector.
struct NoObserver {
    DEVICE bool open(int, int) { return true; }
    DEVICE void record(int, bool, Reflector3) {}
};

// Iterates until it converges, gives up or is refused a sweep, for n up to MAX_ROWS. With
// WANT_SCHUR, `h` ends as the Schur form. Otherwise only the active block is kept up to date.
template <int WIDTH, int MAX_ROWS, bool WANT_SCHUR, class H, class Observer>
DEVICE QrProgress iterate(int rank, H h, int n, Value* w, QrProgress progress, Observer& observer) {
    while (true) {
        const int lo = deflate<WIDTH, MAX_ROWS>(rank, h, w, progress), hi = progress.hi;
        const bool active = progress.can_continue() && observer.open(lo, hi);
        if (!any_in_lockstep<WIDTH>(active)) return progress;

        Triple x = {0, 0, 0};
        if (active) {
            const Block2x2 block(h, hi);
            Shifts shifts = block.values;
            if (lo + 1 == hi) {
                x = block.standardising();
                if (!rank) w[lo] = shifts.first, w[hi] = shifts.second;
                progress = {hi - 2, 0};
            } else {
                const int stalled = ++progress.stalled;
                const bool can_repeat = is_complex<T> || shifts.first.im == 0;
                if (can_repeat && stalled > REPEAT_SHIFT_AFTER) shifts.first = shifts.second;
                if (is_exceptional(stalled)) shifts = exceptional_shifts(h, hi, stalled);
                x = first_column(h, lo, shifts);
            }
        }
        const SweepRange range = {lo, active ? hi : lo,
                                  WANT_SCHUR ? 0 : lo, WANT_SCHUR ? n - 1 : hi};
        sweep<WIDTH, (MAX_ROWS + WIDTH - 1) / WIDTH>(rank, h, range, x, observer);
    }
}
