// With BOTH_SIDES, X = L⁻¹ A L⁻ᴴ from the lower triangle of a Hermitian A (sygst, hegst). Without
// it, X = L⁻¹ A (trsm). The Cholesky factor L has a positive diagonal, and X may be A.
//
// A team keeps both matrices in shared memory, which bounds their order. A thread solves for one
// column, and then for one row, WIDTH entries at a time in its registers, while all read the same
// entries of L. NaN or Inf in an entry of A leaves that entry of X non-finite.

#include "core/runs.cuh"
#include "core/team.cuh"
#include "eigh/input.cuh"

// L in panels of WIDTH rows that end at the diagonal. A column of a panel is contiguous.
struct FactorPanels {
    T* entries;

    DEVICE T& operator()(unsigned row, unsigned column) const {
        const unsigned panel = row / WIDTH, before = panel * (panel + 1) / 2 * WIDTH;
        return entries[(before + column) * PITCH + row % WIDTH];
    }
};

// The column or row that one thread copies, whichever makes the accesses coalesce.
template <class S>
struct Line {
    bool is_column;
    int index;
    S* first;
    long long stride;

    DEVICE Line(Matrix<S> a, int index) : is_column(a.row_major()), index(index) {
        first = is_column ? &a(0, index) : &a(index, 0);
        stride = is_column ? a.row_stride : a.column_stride;
    }
    DEVICE int row(int step) const { return is_column ? step : index; }
    DEVICE int column(int step) const { return is_column ? index : step; }
    DEVICE S& operator[](int step) const { return first[step * stride]; }
};

// Calls keep(entry, row, column) along a line, or its LOWER part, padded with zeros.
template <bool LOWER, class Keep>
DEVICE void read(Line<const T> line, int n, int padded, Keep keep) {
    const auto wanted = [&](int step) { return !LOWER || line.row(step) >= line.column(step); };
#pragma unroll 1
    for (int start = 0; start < padded; start += WIDTH) {
        T run[WIDTH] = {};
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) {
            if (wanted(start + i) && max(start + i, line.index) < n) run[i] = line[start + i];
        }
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) {
            if (wanted(start + i)) keep(run[i], line.row(start + i), line.column(start + i));
        }
    }
}

// x = L⁻¹ x, or the same with L's CONJUGATE. The diagonal of `l` holds reciprocals.
template <bool CONJUGATE> DEVICE void substitute(FactorPanels l, int padded, T* x, int stride) {
#pragma unroll 1
    for (int top = 0; top < padded; top += WIDTH) {
        const T* panel = &l(top, 0);
        T held[WIDTH], factors[WIDTH] = {};
        const auto eliminate = [&](T solved, int first) {
#pragma unroll
            for (int i = 0; i < WIDTH; ++i) {
                const T factor = CONJUGATE ? conjugate(factors[i]) : factors[i];
                if (i >= first) held[i] = multiply_add(-factor, solved, held[i]);
            }
        };
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) held[i] = x[(top + i) * stride];
#pragma unroll 4
        for (int k = 0; k < top; ++k) {
            load_run(factors, panel + k * PITCH);
            eliminate(x[k * stride], 0);
        }
#pragma unroll
        for (int k = 0; k < WIDTH; ++k) {
            load_run(factors, panel + (top + k) * PITCH, k);
            held[k] *= real_part(factors[k]);
            eliminate(held[k], k + 1);
        }
#pragma unroll
        for (int i = 0; i < WIDTH; ++i) x[(top + i) * stride] = held[i];
    }
}

extern "C" __global__ void __launch_bounds__(MAX_THREADS)
sygst(long long batch, Stack<const T> l_factors, Stack<const T> a, Stack<T> result, int n,
      int conjugate_l, int shared_entries) {
    const Team<TEAM> team(batch);
    const int rank = team.rank, padded = (n + WIDTH - 1) / WIDTH * WIDTH;
    const int pitch = padded + 1;  // odd, so that neither rows nor columns have bank conflicts
    const FactorPanels l{shared_memory<T>() + team.slot * shared_entries};
    T* const x = &l(padded, 0);

    if (rank < padded) {
        read<true>({l_factors[team.task], rank}, n, padded, [&](T entry, int i, int j) {
            l(i, j) = conjugate_l ? conjugate(entry) : entry;
        });
        read<BOTH_SIDES>({a[team.task], rank}, n, padded, [&](T entry, int i, int j) {
            x[i * pitch + j] = entry;
            if (BOTH_SIDES) x[j * pitch + i] = oriented(entry, j, i);  // makes the diagonal real
        });
        l(rank, rank) = rank < n ? 1 / real_part(l(rank, rank)) : 0;
    }
    team.sync();
    if (rank < n) substitute<false>(l, padded, x + rank, pitch);
    team.sync();
    if constexpr (BOTH_SIDES) {
        if (rank < n) substitute<true>(l, padded, x + rank * pitch, 1);
        team.sync();
    }
    if (rank >= n || !team.live) return;
    const Line<T> line(result[team.task], rank);
#pragma unroll 8
    for (int step = 0; step < n; ++step) line[step] = x[line.row(step) * pitch + line.column(step)];
}
