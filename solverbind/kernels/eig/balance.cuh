// Balancing, as in LAPACK's gebal: a permutation that isolates eigenvalues, then a diagonal
// similarity by powers of two. A thread takes every SIZE-th line.

#include "core/team.cuh"
#include "eig/range.cuh"

// Row i and column i of the input. LINE_BYTES in shapes.py is its size.
struct Line {
    int exponent;  // The column is multiplied by this power of two, and the row divided.
    int key;       // by which lines are sorted: negative at the top, 0 if not isolated
    unsigned short place;  // in the balanced matrix
    unsigned short row_witness, column_witness;  // the first entry that stops its isolation
    bool unbalanced;
};

constexpr int NO_ENTRY = -(1 << 20), NOT_FINITE = 1 << 20;  // in place of an exponent
constexpr int MAX_BALANCING_SWEEPS = 4096;  // Every step lowers the norm, so this only bounds time.

template <int SIZE> DEVICE int team_max(int x) {
    x = group_max<(SIZE > WARP ? WARP : SIZE)>(x);
    if constexpr (SIZE > WARP) {
        int* const maxima = shared_memory<int>();
        __syncthreads();
        if (threadIdx.x % WARP == 0) maxima[threadIdx.x / WARP] = x;
        __syncthreads();
        x = group_max<WARP>(maxima[threadIdx.x % (SIZE / WARP)]);
    }
    return x;
}

DEVICE int entry_exponent(T x) {
    return !is_finite(x) ? NOT_FINITE : x == T(0) ? NO_ENTRY : exponent_of(peak(x));
}

template <int SIZE, class A> DEVICE void isolate(int rank, A a, int n, Line* lines) {
    for (int round = 0; round <= n; ++round) {
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            if (lines[i].key) continue;
            int j = lines[i].row_witness, k = lines[i].column_witness;
            while (j < n && (j == i || lines[j].key || a(i, j) == T(0))) ++j;
            while (k < n && (k == i || lines[k].key || a(k, i) == T(0))) ++k;
            lines[i].row_witness = j, lines[i].column_witness = k;
        }
        Team<SIZE>::sync();
        bool found = false;
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            const bool bottom = lines[i].row_witness == n, top = lines[i].column_witness == n;
            if (lines[i].key || !(top || bottom)) continue;
            lines[i].key = bottom ? n - round : round - n;
            found = true;
        }
        Team<SIZE>::sync();
        if (any_in_step<SIZE>(found)) continue;
#pragma unroll 1
        for (int i = rank; round && i < n; i += SIZE) {
            const int key = lines[i].key;
            int place = 0;
            for (int j = 0; j < n; ++j) place += lines[j].key < key + (j < i);
            lines[i].place = place;
        }
        break;
    }
}

// The 1-norms of a line's row and column. They count the diagonal, as LAPACK's do, which keeps
// the eigenvectors' residuals small.
struct Norms {
    Real row = 0, column = 0;

    // Sums every `stride`-th term from `first` on, times `unit`.
    template <class A>
    DEVICE Norms(A a, int n, const Line* lines, Real unit, int i, int first, int stride) {
        const int own = lines[i].exponent;
#pragma unroll 4
        for (int j = first; j < n; j += stride) {
            const int relative = normal_exponent<Real>(lines[j].exponent - own);
            const Real weight = lines[j].key ? 0 : unit;
            row = fma(peak(T(a(i, j))) * weight, power_of_two<Real>(relative), row);
            column = fma(peak(T(a(j, i))) * weight, power_of_two<Real>(-relative), column);
        }
    }

    // The power of two that balances the line, or 0 if that would gain less than 5%.
    DEVICE int step() const {
        const Real less = fmin(row, column), more = fmax(row, column);
        if (!(less >= Precision<Real>::tiny && more > Real(7) / 3 * less)) return 0;
        const int apart = exponent_of(more) - exponent_of(less);
        const bool whole = less * power_of_two<Real>(-exponent_of(less)) <=
                           more * power_of_two<Real>(-exponent_of(more));
        const int size = (apart + whole) / 2;
        return row > column ? size : -size;
    }
};

// Lines move one at a time, since together they would overshoot. But all are tested at once, so a
// balanced matrix costs one pass. Returns whether any line moved.
template <int SIZE, class A> DEVICE bool equalise(int rank, A a, int n, Line* lines, Real unit) {
    bool moved = false;
#pragma unroll 1
    for (int sweep = 0; sweep < MAX_BALANCING_SWEEPS; ++sweep) {
        bool unbalanced = false;
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            const int step = lines[i].key ? 0 : Norms(a, n, lines, unit, i, 0, 1).step();
            if constexpr (SIZE == 1) lines[i].exponent += step;
            lines[i].unbalanced = step, unbalanced |= step != 0;
        }
        if (!any_in_step<SIZE>(unbalanced)) break;
        moved = true;
        Team<SIZE>::sync();
#pragma unroll 1
        for (int i = 0; SIZE > 1 && i < n; ++i) {
            const bool wanted = lines[i].unbalanced;
            if (!(SIZE < WARP ? any_in_step<SIZE>(wanted) : wanted)) continue;
            Norms norms(a, n, lines, unit, i, rank, SIZE);
            norms.row = team_sum<SIZE>(norms.row, shared_memory<Real>());
            norms.column = team_sum<SIZE>(norms.column, shared_memory<Real>());
            if constexpr (SIZE <= WARP) Team<SIZE>::sync();
            if (wanted && !rank) lines[i].exponent += norms.step();
            Team<SIZE>::sync();
        }
        Team<SIZE>::sync();
    }
    return moved;
}

struct Balanced {
    bool finite;
    int shift;  // eigenvalues come out 2^shift times too large
};

// Calls store(i, j, x) with every entry of the balanced matrix, which is zero if `a` is not finite.
template <int SIZE, class A, class Store>
DEVICE Balanced balance_entries(int rank, A a, int n, Line* lines, Store store) {
    int largest = NO_ENTRY;
#pragma unroll 1
    for (int j = rank; j < n; j += SIZE) {
        lines[j] = {0, 0, (unsigned short)j, 0, 0, false};
#pragma unroll 4
        for (int i = 0; i < n; ++i) largest = max(largest, entry_exponent(a(i, j)));
    }
    largest = team_max<SIZE>(largest);
    const bool finite = largest != NOT_FINITE;
    Team<SIZE>::sync();

    isolate<SIZE>(rank, a, n, lines);
    // The sum of all entries just fits. Those of a member that is not finite give no step.
    const int gain = normal_exponent<Real>(Precision<Real>::max_exponent - 34 - largest);
    const auto scaling = [&](int i, int j) { return lines[j].exponent - lines[i].exponent; };
    if (equalise<SIZE>(rank, a, n, lines, finite ? power_of_two<Real>(gain) : 0)) {
        int scaled = NO_ENTRY;
#pragma unroll 1
        for (int j = rank; j < n; j += SIZE) {
#pragma unroll 4
            for (int i = 0; i < n; ++i) {
                scaled = max(scaled, entry_exponent(a(i, j)) + scaling(i, j));
            }
        }
        largest = team_max<SIZE>(scaled);
    }

    const int shift = TOP_EXPONENT - largest;
#pragma unroll 1
    for (int i = rank; i < n; i += SIZE) {
#pragma unroll 4
        for (int j = 0; j < n; ++j) {
            const T x = finite ? shifted(T(a(i, j)), shift + scaling(i, j)) : T(0);
            store(lines[i].place, lines[j].place, x);
        }
    }
    Team<SIZE>::sync();
    return {finite, shift};
}
