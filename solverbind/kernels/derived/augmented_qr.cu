// Reduces a tall least-squares problem to a square one in one pass, as LAPACK's gelsd does with
// geqrf and ormqr: n steps of Householder QR on [A | B], in registers. qr/tile.cuh says who holds
// which entry. `r` takes R. `c` takes the first n rows of Qᴴ B, and then a row with the norms of
// the rest. R has one scale exponent, and each column of `c` its own. Only A can fail a member.

#include "derived/least_squares.cuh"
#include "qr/unblocked.cuh"
#include "qr/load_store.cuh"

extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT_BLOCKS))
augmented_qr(long long batch, Stack<const T> a, Stack<const T> b, int m, int n, int nrhs,
             Stack<T> r, Stack<int> r_exponents, Stack<T> c, Stack<int> c_exponents,
             InfoArray info) {
    Tile tile;
    const long long first = (long long)blockIdx.x * TEAMS, member = first + tile.team;
    const int members = min(batch - first, (long long)TEAMS);
    const bool live = tile.team < members;
    load(tile, {starting_at(a, first), members, m, n});
    tile.transform([&](T entry, int i, int slot) {
        const int j = tile.column(slot) - n;
        return live && i < m && j >= 0 && j < nrhs ? b[member](i, j) : entry;
    });

    ColumnState columns;
    int sizes[COLUMNS], a_size = -NON_FINITE_EXPONENT;
#pragma unroll
    for (int slot = 0; slot < COLUMNS; ++slot) {
        LargestEntry largest;
#pragma unroll
        for (int i = 0; i < ROWS; ++i) largest.add(tile.entries[i][slot]);
        sizes[slot] = group_max<DOWN>(largest.exponent());
        columns.exponents[slot] = group_max<DOWN>(column_exponent(largest.size));
        columns.positions[slot] = tile.column(slot);
        if (tile.column(slot) < n) a_size = max(a_size, sizes[slot]);
    }
    a_size = team_max<TEAM>(a_size, shared_memory<int>() + MAXIMA_OFFSET);
    const int r_exponent = excess(a_size, MATRIX_BOUND);
    if (live && threadIdx.x % TEAM == 0) {
        info.set(member, a_size == NON_FINITE_EXPONENT ? NON_FINITE : OK);
        r_exponents[member](0) = EXPONENT_BIAS + r_exponent;
    }
    tile.transform([&](T entry, int, int slot) {
        return entry * power_of_two<Real>(-columns.exponents[slot]);
    });

    triangularize(tile, n, columns);
    Team<TEAM>::sync();

#pragma unroll
    for (int slot = 0; slot < COLUMNS; ++slot) {
        Real rest = 0;
#pragma unroll
        for (int i = 0; i < ROWS; ++i) rest += tile.row(i) < n ? 0 : abs2(tile.entries[i][slot]);
        rest = group_sum<DOWN>(rest);

        const int j = tile.column(slot);
        if (!live || j >= n + nrhs) continue;
        const int exponent = j < n ? r_exponent : excess(sizes[slot], RHS_BOUND);
        const int shift = columns.exponents[slot] - exponent;
        // Both are column-major.
        T* const target = j < n ? &r[member](0, j) : &c[member](0, j - n);
#pragma unroll
        for (int i = 0; i < ROWS; ++i) {
            const int row = tile.row(i);
            if (i * DOWN >= WIDTH || row >= n) continue;
            const T diagonal_or_zero = row == j ? scalars_of(tile)[j].beta : T(0);
            const T entry = row < j ? tile.entries[i][slot] : diagonal_or_zero;
            target[row] = times_power_of_two(entry, shift);
        }
        if (j >= n && tile.down == 0) {
            target[n] = ldexp(sqrt(rest), shift);
            c_exponents[member](0, j - n) = EXPONENT_BIAS + exponent;
        }
    }
}
