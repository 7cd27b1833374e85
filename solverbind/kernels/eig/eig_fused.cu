// LAPACK's geev on a matrix in shared memory, by WIDTH lanes: balancing (gebal), Hessenberg
// reduction (gehd2), QR iteration (lahqr) and back-substitution (trevc). A lane takes every
// WIDTH-th row or column of each operation. The order n is at most N, which is at most about 32.

#include "eig/finish.cuh"
#include "eig/iterate.cuh"

constexpr int PITCH = N | 1, MEMBERS = WARP / WIDTH;
constexpr int ROWS = (N + WIDTH - 1) / WIDTH;  // per lane

// The matrices whose lanes access shared memory together are interleaved entry by entry, which
// avoids bank conflicts.
constexpr int INTERLEAVED = 128 / sizeof(T) > WIDTH ? 128 / sizeof(T) / WIDTH : 1;

struct SquareLayout {
    static DEVICE int down(int i) { return across(i) * PITCH; }
    static DEVICE int across(int j) { return j * int(INTERLEAVED * sizeof(T)); }
};
using Square = SharedMatrix<SquareLayout>;

DEVICE T* square_at(int slot) {
    return shared_memory<T>() + slot / INTERLEAVED * INTERLEAVED * N * PITCH + slot % INTERLEAVED;
}

// Z is padded to N rows, so that a step need not wait for a comparison with n.
DEVICE bool is_row_of_z(int i) { return N % WIDTH == 0 || i < N; }

// Applies each reflector to Z. A lane keeps the two entries of each row that the next step needs.
struct Accumulator {
    Square z;
    int rank;
    T carried[ROWS][2];

    DEVICE bool open(int lo, int) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = rank + r * WIDTH;
            if (is_row_of_z(i)) carried[r][0] = z(i, lo), carried[r][1] = z(i, lo + 1);
        }
        return true;
    }

    DEVICE void record(int k, bool third, Reflector3 step) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = rank + r * WIDTH;
            if (!is_row_of_z(i)) continue;
            T x0 = carried[r][0], x1 = carried[r][1], x2 = third ? z(i, k + 2) : T(0);
            step.apply(false, x0, x1, x2);
            z(i, k) = x0;
            if (!third) z(i, k + 1) = x1;
            carried[r][0] = x1, carried[r][1] = x2;
        }
    }
};

// The lines that a lane reflects at once: columns of H from the LEFT, or else rows of H and Z.
template <bool LEFT>
struct Lines {
    static constexpr int COUNT = LEFT || !VECTORS ? ROWS : 2 * ROWS;
    Square h, z;
    int first, n, k;

    DEVICE int index(int r) const { return first + r % ROWS * WIDTH; }
    DEVICE T& at(int r, int i) const {
        return LEFT ? h(i, index(r)) : (r < ROWS ? h : z)(index(r), i);
    }
    DEVICE T read(int r, int i) const { return index(r) < n ? at(r, i) : T(0); }
    DEVICE T u(int i) const { return Reflector3::for_side(LEFT, h(i, k)); }

    // A run's loads all come before its stores, since the compiler cannot move a load past a store.
    template <int RUN> DEVICE void add_run(int i, const T (&weights)[COUNT]) const {
        T x[RUN][COUNT];
#pragma unroll
        for (int e = 0; e < RUN * COUNT; ++e) {
            const int j = e / COUNT, r = e % COUNT;
            x[j][r] = multiply_add(u(i + j), weights[r], read(r, i + j));
        }
#pragma unroll
        for (int e = 0; e < RUN * COUNT; ++e) {
            const int j = e / COUNT, r = e % COUNT;
            if (index(r) < n) at(r, i + j) = x[j][r];
        }
    }

    // Subtracts factor * u * (uᴴ x) from each line x, where u is 1 at k + 1.
    DEVICE void reflect(T factor) const {
        constexpr int RUN = N > 8 && COUNT * sizeof(T) <= 32 ? 4 : 1;
        T sums[COUNT];
#pragma unroll
        for (int r = 0; r < COUNT; ++r) sums[r] = read(r, k + 1);
#pragma unroll 4
        for (int i = k + 2; i < n; ++i) {
            const T weight = conjugate(u(i));
#pragma unroll
            for (int r = 0; r < COUNT; ++r) sums[r] = multiply_add(weight, read(r, i), sums[r]);
        }
#pragma unroll
        for (int r = 0; r < COUNT; ++r) {
            sums[r] *= -factor;
            if (index(r) < n) at(r, k + 1) += sums[r];
        }
        int i = k + 2;
#pragma unroll 1
        for (; RUN > 1 && i + RUN <= n; i += RUN) add_run<RUN>(i, sums);
#pragma unroll 1
        for (; i < n; ++i) add_run<1>(i, sums);
    }
};

DEVICE void reduce_to_hessenberg(int rank, int n, Square h, Square z) {
#pragma unroll 1
    for (int k = 0; k < n - 2; ++k) {
        Real squares = 0;
#pragma unroll 1
        for (int i = k + 2 + rank; i < n; i += WIDTH) squares += abs2(h(i, k));
        const Reflector reflector(h(k + 1, k), group_sum<WIDTH>(squares));
#pragma unroll 1
        for (int i = k + 2 + rank; i < n; i += WIDTH) h(i, k) *= reflector.scale;
        Team<WIDTH>::sync();
        Lines<true>{h, z, k + 1 + rank, n, k}.reflect(conjugate(reflector.tau));
        Team<WIDTH>::sync();
        Lines<false>{h, z, rank, n, k}.reflect(reflector.tau);
        Team<WIDTH>::sync();
#pragma unroll 1
        for (int i = k + 2 + rank; i < n; i += WIDTH) h(i, k) = 0;
        if (!rank) h(k + 1, k) = reflector.beta;
    }
    Team<WIDTH>::sync();
}

// Z = Z X in place, where X is upper triangular and lies transposed in the lower triangle of H.
DEVICE void form_vectors(int rank, int n, Square h, Square z, const Value* values, bool converged) {
    const auto x = [&](int i, int j) -> T& { return h(j, i); };
#pragma unroll 1
    for (int j = n - 1 - rank; converged && j >= 0; j -= WIDTH) {
        back_substitute<1>(0, h, values, x, j, min(j + rank, n - 1), 0);
    }
    Team<WIDTH>::sync();
#pragma unroll 1
    for (int j = n - 1; converged && j >= 0; --j) {
        T sums[ROWS] = {};
        const int skipped = closes_pair(values[j]) ? j - 1 : -1;
#pragma unroll 4
        for (int k = 0; k <= j; ++k) {
            const T factor = k == skipped ? T(0) : x(k, j);
#pragma unroll
            for (int r = 0; r < ROWS; ++r) {
                const int i = rank + r * WIDTH;
                if (i < n) sums[r] = multiply_add(z(i, k), factor, sums[r]);
            }
        }
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            if (rank + r * WIDTH < n) z(rank + r * WIDTH, j) = sums[r];
        }
    }
    Team<WIDTH>::sync();
}

extern "C" __global__ void __launch_bounds__(WARP, MIN_BLOCKS(OCCUPANCY))
eig_fused(long long batch, Stack<const T> a, int n, Stack<Value> w, Stack<Value> v,
          InfoArray info) {
    if (EXACT) n = N;
    const Team<WIDTH> team(batch);
    const int rank = team.rank, slot = MEMBERS > 1 ? team.slot : 0;
    const Square h(square_at(slot)), z(square_at(slot) + MEMBERS * N * PITCH);
    Value* const all_values = reinterpret_cast<Value*>(square_at((1 + VECTORS) * MEMBERS));
    Value* const values = all_values + slot * PITCH;
    BalanceEntry* const balance =
        reinterpret_cast<BalanceEntry*>(all_values + MEMBERS * PITCH) + slot * PITCH;

    const auto input = a[team.task];
    const auto store = [&](int i, int j, T x) { h(i, j) = x; };
    Balanced balanced;
    QrProgress progress = {n - 1, 0};
    if constexpr (VECTORS) {
#pragma unroll 1
        for (int j = rank; j < n; j += WIDTH) {
#pragma unroll 8
            for (int i = 0; i < n; ++i) z(i, j) = input(i, j);
        }
        balanced = balance_matrix<WIDTH>(rank, z, n, balance, store);
#pragma unroll 1
        for (int i = rank; i < N; i += WIDTH) {
            for (int j = 0; j < n; ++j) z(i, j) = Real(i == j);
        }
        reduce_to_hessenberg(rank, n, h, z);
        Accumulator accumulator = {z, rank, {}};
        progress = iterate<WIDTH, N, true>(rank, h, n, values, progress, accumulator);
        form_vectors(rank, n, h, z, values, progress.converged());
    } else {
        balanced = balance_matrix<WIDTH>(rank, input, n, balance, store);
        reduce_to_hessenberg(rank, n, h, z);
        NoObserver no_observer;
        progress = iterate<WIDTH, N, false>(rank, h, n, values, progress, no_observer);
    }

    if (!team.live) return;
    const int status = !balanced.finite ? NON_FINITE : progress.converged() ? OK : UNCONVERGED;
    if (!rank) info.set(team.task, status);
#pragma unroll 1
    for (int j = rank; j < n; j += WIDTH) {
        store_eigenpair(z, n, balance, values[j], balanced.scale_exponent, status != OK, j,
                        w[team.task], v[team.task]);
    }
}
