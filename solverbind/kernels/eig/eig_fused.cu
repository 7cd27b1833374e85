// The whole eigenproblem of a matrix in shared memory, by WIDTH lanes: balancing, Hessenberg
// reduction, QR iteration and back-substitution. A lane takes every WIDTH-th row or column of each
// operation. For n up to N, which is at most about 32.

#include "eig/finish.cuh"
#include "eig/iterate.cuh"

constexpr int PITCH = N | 1, MEMBERS = WARP / WIDTH;
constexpr int ROWS = (N + WIDTH - 1) / WIDTH;  // that a lane takes

// The matrices whose lanes reach memory together alternate entry by entry, and so share no bank.
constexpr int TOGETHER = 128 / sizeof(T) > WIDTH ? 128 / sizeof(T) / WIDTH : 1;

struct SquareLayout {
    static DEVICE int down(int i) { return across(i) * PITCH; }
    static DEVICE int across(int j) { return j * int(TOGETHER * sizeof(T)); }
};
using Square = SharedMatrix<SquareLayout>;

DEVICE T* square_at(int slot) {
    return shared_memory<T>() + slot / TOGETHER * TOGETHER * N * PITCH + slot % TOGETHER;
}

// Multiplies Z by each step. A lane carries the two entries of each row that the next step needs.
struct Accumulator {
    Square z;
    int rank, n;
    T carried[ROWS][2];

    DEVICE bool open(int lo, int) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = rank + r * WIDTH;
            if (i < n) carried[r][0] = z(i, lo), carried[r][1] = z(i, lo + 1);
        }
        return true;
    }

    DEVICE void record(int k, bool third, Step step) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = rank + r * WIDTH;
            if (i >= n) continue;
            T x0 = carried[r][0], x1 = carried[r][1], x2 = third ? z(i, k + 2) : T(0);
            step.apply(false, x0, x1, x2);
            z(i, k) = x0;
            if (!third) z(i, k + 1) = x1;
            carried[r][0] = x1, carried[r][1] = x2;
        }
    }
};

// Takes factor * u * (uᴴ x) from each line x, where u is 1 at `head`, and at(line, i) is x[i].
template <class At, class U>
DEVICE void reflect(int first, int head, int n, T factor, At at, U u) {
    T x[ROWS] = {}, sums[ROWS];
    const auto load = [&](int i) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            if (first + r * WIDTH < n) x[r] = at(first + r * WIDTH, i);
        }
    };
    const auto update = [&](int i, T weight) {
        load(i);
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const T entry = multiply_add(weight, sums[r], x[r]);
            if (first + r * WIDTH < n) at(first + r * WIDTH, i) = entry;
        }
    };

    load(head);
#pragma unroll
    for (int r = 0; r < ROWS; ++r) sums[r] = x[r];
#pragma unroll 4
    for (int i = head + 1; i < n; ++i) {
        load(i);
#pragma unroll
        for (int r = 0; r < ROWS; ++r) sums[r] = multiply_add(conjugate(u(i)), x[r], sums[r]);
    }
#pragma unroll
    for (int r = 0; r < ROWS; ++r) sums[r] *= -factor;
    update(head, 1);
#pragma unroll 2
    for (int i = head + 1; i < n; ++i) update(i, u(i));
}

DEVICE void reduce(int rank, int n, Square h, Square z) {
#pragma unroll 1
    for (int k = 0; k < n - 2; ++k) {
        Real squares = 0;
#pragma unroll 1
        for (int i = k + 2 + rank; i < n; i += WIDTH) squares += abs2(h(i, k));
        const Reflector reflector(h(k + 1, k), group_sum<WIDTH>(squares));
#pragma unroll 1
        for (int i = k + 2 + rank; i < n; i += WIDTH) h(i, k) *= reflector.scale;
        Team<WIDTH>::sync();
        const auto v = [&](int i) { return h(i, k); };
        const auto v_conjugate = [&](int i) { return conjugate(h(i, k)); };
        const auto columns = [&](int j, int i) -> T& { return h(i, j); };
        reflect(k + 1 + rank, k + 1, n, conjugate(reflector.tau), columns, v);
        Team<WIDTH>::sync();
        reflect(rank, k + 1, n, reflector.tau, h, v_conjugate);
        if (VECTORS) reflect(rank, k + 1, n, reflector.tau, z, v_conjugate);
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
        back_substitute<1>(0, h, values, x, j, min(j + rank, n - 1));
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

extern "C" __global__ void __launch_bounds__(WARP)
eig_fused(long long batch, Stack<const T> a, int n, Stack<Value> w, Stack<Value> v, Report report) {
    if (EXACT) n = N;
    const Team<WIDTH> team(batch);
    const int rank = team.rank;
    const Square h(square_at(team.slot)), z(square_at(team.slot) + MEMBERS * N * PITCH);
    Value* const all_values = reinterpret_cast<Value*>(square_at((1 + VECTORS) * MEMBERS));
    Value* const values = all_values + team.slot * PITCH;
    Line* const lines = reinterpret_cast<Line*>(all_values + MEMBERS * PITCH) + team.slot * PITCH;

    const auto input = a[team.task];
    const auto store = [&](int i, int j, T x) { h(i, j) = x; };
    Balanced balanced;
    Progress progress = {n - 1, 0};
    if constexpr (VECTORS) {
#pragma unroll 1
        for (int j = rank; j < n; j += WIDTH) {
#pragma unroll 8
            for (int i = 0; i < n; ++i) z(i, j) = input(i, j);
        }
        balanced = balance_entries<WIDTH>(rank, z, n, lines, store);
#pragma unroll 1
        for (int i = rank; i < n; i += WIDTH) {
            for (int j = 0; j < n; ++j) z(i, j) = Real(i == j);
        }
        reduce(rank, n, h, z);
        Accumulator accumulator = {z, rank, n, {}};
        progress = iterate<WIDTH, N, true>(rank, h, n, values, progress, accumulator);
        form_vectors(rank, n, h, z, values, progress.converged());
    } else {
        balanced = balance_entries<WIDTH>(rank, input, n, lines, store);
        reduce(rank, n, h, z);
        NoObserver nobody;
        progress = iterate<WIDTH, N, false>(rank, h, n, values, progress, nobody);
    }

    if (!team.live) return;
    const int status = !balanced.finite ? NON_FINITE : progress.converged() ? OK : UNCONVERGED;
    if (!rank) report.set(team.task, status);
#pragma unroll 1
    for (int j = rank; j < n; j += WIDTH) {
        store_pair(z, n, lines, values[j], balanced.shift, status != OK, j, w[team.task],
                   v[team.task]);
    }
}
