// Balancing: a permutation that isolates eigenvalues, then a diagonal similarity by powers of two.
// All lines move at once, where LAPACK moves one at a time. A thread takes every SIZE-th line.

#include "core/rough.cuh"
#include "core/team.cuh"
#include "eig/range.cuh"

// Row i and column i of the input. `line_bytes` in shapes.py is its size.
struct Line {
    Real scale, next_scale;
    int key;    // by which lines are sorted: negative at the top, 0 if not isolated
    int place;  // in the balanced matrix
    unsigned short row_witness, column_witness;  // the first entry that stops its isolation
};

constexpr int NO_ENTRY = -(1 << 20), NOT_FINITE = 1 << 20;  // in place of an exponent
constexpr int BALANCING_ROUNDS = 64;
constexpr Real TOLERATED_IMBALANCE = 3;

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

// Each line takes half of the step that would balance it alone, so that together they cannot
// overshoot. The norms count the diagonal, which keeps the eigenvectors' residuals small.
template <int SIZE, class A> DEVICE bool equalise(int rank, A a, int n, Line* lines, Real unit) {
    const Real limit = power_of_two<Real>(Precision<Real>::max_exponent / 2 - 4);
    int round = 0;
    for (; round < BALANCING_ROUNDS; ++round) {
        bool moved = false;
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            Real row = 0, column = 0;
#pragma unroll 4
            for (int j = 0; j < n; ++j) {
                const Real scale = lines[j].scale, weight = lines[j].key ? 0 : 1;
                row = fma(abs1(a(i, j) * unit), weight * scale, row);
                column = fma(abs1(a(j, i) * unit), weight * rough_reciprocal(scale), column);
            }
            Real scale = lines[i].scale;
            row *= rough_reciprocal(scale), column *= scale;
            const Real less = fmin(row, column), more = fmax(row, column);
            if (!lines[i].key && less > 0 && more > TOLERATED_IMBALANCE * less) {
                const Real step = sqrt(sqrt(row) / sqrt(column));
                scale = fmin(fmax(scale * step, 1 / limit), limit);
            }
            moved |= scale != lines[i].scale;
            lines[i].next_scale = scale;
        }
        if (!any_in_step<SIZE>(moved)) break;
        Team<SIZE>::sync();
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) lines[i].scale = lines[i].next_scale;
        Team<SIZE>::sync();
    }
    Team<SIZE>::sync();
#pragma unroll 1
    for (int i = rank; i < n; i += SIZE) {
        lines[i].scale = power_of_two<Real>(exponent_of(lines[i].scale * Real(1.41421356)));
    }
    Team<SIZE>::sync();
    return round;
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
        lines[j] = {1, 1, 0, j, 0, 0};
#pragma unroll 4
        for (int i = 0; i < n; ++i) largest = max(largest, entry_exponent(a(i, j)));
    }
    largest = team_max<SIZE>(largest);
    const bool finite = largest != NOT_FINITE;
    Team<SIZE>::sync();

    isolate<SIZE>(rank, a, n, lines);
    const int gain = min(TOP_EXPONENT - largest, Precision<Real>::max_exponent);
    const auto scaling = [&](int i, int j) {
        return exponent_of(lines[j].scale) - exponent_of(lines[i].scale);
    };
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
