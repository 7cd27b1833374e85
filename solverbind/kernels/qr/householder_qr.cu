// LAPACK's geqrf, or with PIVOTING geqp3, and then orgqr, for matrices that fit in registers: from
// 1 x 1 in one thread to 128 x 128 or 1024 x 32 in a block. tile.cuh says who holds which entry. It
// also factors the panels and the TSQR pieces of larger matrices. The outputs are those of
// `Factors` in factors.py.

#include "qr/unblocked.cuh"
#include "qr/load_store.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT_BLOCKS))
householder_qr(long long batch, Stack<const T> a, int m, int n, Stack<T> r, int r_rows, int raw,
               Stack<T> tau, Stack<T> v, Stack<T> q, int q_columns, Stack<int> permutation,
               InfoArray info) {
    Tile tile;
    const long long first = (long long)blockIdx.x * TEAMS, member = first + tile.team;
    const int members = min(batch - first, (long long)TEAMS);
    const int steps = min(m, n), rank = threadIdx.x % TEAM;
    const bool live = tile.team < members;
    load(tile, {starting_at(a, first), members, m, n});

    ColumnState columns;
    const bool finite = tile.scale_columns(columns.exponents);
    if (info.status && live && rank == 0) info.set(member, finite ? OK : NON_FINITE);
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) columns.positions[c] = tile.column(c);
    triangularize(tile, steps, columns);
    finish(tile, steps, columns);
    if constexpr (PIVOTING) {
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            const int j = tile.column(c), position = finite ? columns.positions[c] : j;
            if (live && tile.down == 0 && j < n) permutation[member](position) = j;
        }
        move_columns(tile, columns.positions);
    }

    const T zero_or_nan = finite ? T(0) : not_a_number<T>();
    store(tile, {starting_at(r, first), members, r_rows, n},
          [&](T entry, int i, int c) { return raw || i <= tile.column(c) ? entry : zero_or_nan; });
    if (tau && live) {
#pragma unroll 1
        for (int j = rank; j < steps; j += TEAM) tau[member](j) = scalars_of(tile)[j].tau;
    }
    tile.transform([&](T entry, int i, int c) {
        return i > tile.column(c) ? entry : T(i == tile.column(c));
    });
    if constexpr (WITH_V) store(tile, {starting_at(v, first), members, m, steps});
    if constexpr (WITH_Q) {
        accumulate<WITH_V>(tile, steps);
        store(tile, {starting_at(q, first), members, m, q_columns});
    }
}
