// Balancing, as in LAPACK's gebal: a permutation that isolates eigenvalues, then a diagonal
// similarity by powers of two. Index i stands for row i and column i of the input, and a thread
// takes every SIZE-th index.

#include "core/team.cuh"
#include "eig/range.cuh"

// How one index is permuted and scaled. BALANCE_ENTRY_BYTES in shapes.py is its size.
struct BalanceEntry {
    int exponent;  // The column is multiplied by this power of two, and the row divided.
    int key;       // the sort key: negative at the top, 0 if not isolated
    unsigned short position;  // in the balanced matrix
    unsigned short row_nonzero, column_nonzero;  // the first entries that prevent its isolation
    bool unbalanced;
};

constexpr int NO_ENTRY = -(1 << 20), NOT_FINITE = 1 << 20;  // in place of an exponent
// Every change lowers the norm, so this limit only bounds the time.
constexpr int MAX_BALANCING_SWEEPS = 4096;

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
    return !is_finite(x) ? NOT_FINITE : x == T(0) ? NO_ENTRY : exponent_of(max_abs_part(x));
}

template <int SIZE, class A> DEVICE void isolate(int rank, A a, int n, BalanceEntry* balance) {
    for (int round = 0; round <= n; ++round) {
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            if (balance[i].key) continue;
            int j = balance[i].row_nonzero, k = balance[i].column_nonzero;
            while (j < n && (j == i || balance[j].key || a(i, j) == T(0))) ++j;
            while (k < n && (k == i || balance[k].key || a(k, i) == T(0))) ++k;
            balance[i].row_nonzero = j, balance[i].column_nonzero = k;
        }
        Team<SIZE>::sync();
        bool found = false;
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            const bool bottom = balance[i].row_nonzero == n, top = balance[i].column_nonzero == n;
            if (balance[i].key || !(top || bottom)) continue;
            balance[i].key = bottom ? n - round : round - n;
            found = true;
        }
        Team<SIZE>::sync();
        if (any_in_lockstep<SIZE>(found)) continue;
#pragma unroll 1
        for (int i = rank; round && i < n; i += SIZE) {
            const int key = balance[i].key;
            int position = 0;
            for (int j = 0; j < n; ++j) position += balance[j].key < key + (j < i);
            balance[i].position = position;
        }
        break;
    }
}

// The 1-norms of an index's row and column. They count the diagonal, as LAPACK's do, which keeps
// the eigenvectors' residuals small.
struct Norms {
    Real row = 0, column = 0;

    // Sums every `stride`-th term from `first` on, times `unit`.
    template <class A>
    DEVICE Norms(A a, int n, const BalanceEntry* balance, Real unit, int i, int first, int stride) {
        const int own = balance[i].exponent;
#pragma unroll 4
        for (int j = first; j < n; j += stride) {
            const int relative = normal_exponent<Real>(balance[j].exponent - own);
            const Real weight = balance[j].key ? 0 : unit;
            row = fma(max_abs_part(T(a(i, j))) * weight, power_of_two<Real>(relative), row);
            column = fma(max_abs_part(T(a(j, i))) * weight, power_of_two<Real>(-relative), column);
        }
    }

    // The change of exponent that balances the two, or 0 if that would gain less than 5%.
    DEVICE int change() const {
        const Real less = fmin(row, column), more = fmax(row, column);
        if (!(less >= Precision<Real>::tiny && more > Real(7) / 3 * less)) return 0;
        const int apart = exponent_of(more) - exponent_of(less);
        const bool whole = less * power_of_two<Real>(-exponent_of(less)) <=
                           more * power_of_two<Real>(-exponent_of(more));
        const int size = (apart + whole) / 2;
        return row > column ? size : -size;
    }
};

// Scales the indices until all are balanced, and returns whether any changed. They change one at a
// time, since together they would overshoot. But all are tested at once, so a balanced matrix costs
// one pass.
template <int SIZE, class A>
DEVICE bool equilibrate(int rank, A a, int n, BalanceEntry* balance, Real unit) {
    bool moved = false;
#pragma unroll 1
    for (int sweep = 0; sweep < MAX_BALANCING_SWEEPS; ++sweep) {
        bool unbalanced = false;
#pragma unroll 1
        for (int i = rank; i < n; i += SIZE) {
            const int change = balance[i].key ? 0 : Norms(a, n, balance, unit, i, 0, 1).change();
            if constexpr (SIZE == 1) balance[i].exponent += change;
            balance[i].unbalanced = change, unbalanced |= change != 0;
        }
        if (!any_in_lockstep<SIZE>(unbalanced)) break;
        moved = true;
        Team<SIZE>::sync();
#pragma unroll 1
        for (int i = 0; SIZE > 1 && i < n; ++i) {
            const bool wanted = balance[i].unbalanced;
            if (!(SIZE < WARP ? any_in_lockstep<SIZE>(wanted) : wanted)) continue;
            Norms norms(a, n, balance, unit, i, rank, SIZE);
            norms.row = team_sum<SIZE>(norms.row, shared_memory<Real>());
            norms.column = team_sum<SIZE>(norms.column, shared_memory<Real>());
            if constexpr (SIZE <= WARP) Team<SIZE>::sync();
            if (wanted && !rank) balance[i].exponent += norms.change();
            Team<SIZE>::sync();
        }
        Team<SIZE>::sync();
    }
    return moved;
}

struct Balanced {
    bool finite;
    int scale_exponent;  // Eigenvalues come out 2^scale_exponent times too large.
};

// Calls store(i, j, x) with every entry of the balanced matrix, which is zero if `a` is not finite.
template <int SIZE, class A, class Store>
DEVICE Balanced balance_matrix(int rank, A a, int n, BalanceEntry* balance, Store store) {
    int largest = NO_ENTRY;
#pragma unroll 1
    for (int j = rank; j < n; j += SIZE) {
        balance[j] = {0, 0, (unsigned short)j, 0, 0, false};
#pragma unroll 4
        for (int i = 0; i < n; ++i) largest = max(largest, entry_exponent(a(i, j)));
    }
    largest = team_max<SIZE>(largest);
    const bool finite = largest != NOT_FINITE;
    Team<SIZE>::sync();

    isolate<SIZE>(rank, a, n, balance);
    // With this gain, the sum of all entries just avoids overflow. A member that is not finite gets
    // zero norms, and so no scaling.
    const int gain = normal_exponent<Real>(Precision<Real>::max_exponent - 34 - largest);
    const auto scaling = [&](int i, int j) { return balance[j].exponent - balance[i].exponent; };
    if (equilibrate<SIZE>(rank, a, n, balance, finite ? power_of_two<Real>(gain) : 0)) {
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

    const int scale_exponent = SCALED_MAX_EXPONENT - largest;
#pragma unroll 1
    for (int i = rank; i < n; i += SIZE) {
#pragma unroll 4
        for (int j = 0; j < n; ++j) {
            const T x =
                finite ? times_power_of_two(T(a(i, j)), scale_exponent + scaling(i, j)) : T(0);
            store(balance[i].position, balance[j].position, x);
        }
    }
    Team<SIZE>::sync();
    return {finite, scale_exponent};
}
