// Householder QR of matrices that fit in registers, from 1 x 1 in one thread to 128 x 128 or
// 1024 x 32 in a block. tile.cuh says who holds which entry. It also factors the panels and the
// pieces of larger matrices.
//
// Outputs but `r` may be null. With `tau`, the reflectors are kept below R. With `v`, they are
// written out in full, and `q` takes the Y of Q = I - Y Vᴴ. `r` may be `a`.

#include "qr/reflections.cuh"
#include "qr/transfer.cuh"

// Brings the largest entry of each column to about 1. A NaN or an Inf turns the whole
// matrix to NaN, which every result inherits, and gives false.
DEVICE bool scale_columns(Tile& tile, Real (&sizes)[COLUMNS]) {
    bool finite = true;
    Real inverses[COLUMNS];
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        Real largest = 0;
        T probe = 0;  // turns to NaN
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            largest = fmax(largest, peak(tile.entries[r][c]));
            probe += tile.entries[r][c] * Real(0);
        }
        finite &= probe == T(0);
        const int exponent = group_max<DOWN>(scaling_exponent(largest));
        sizes[c] = power_of_two<Real>(exponent);
        inverses[c] = power_of_two<Real>(-exponent);
    }
    finite = !team_any(!finite);
    const Real poison = finite ? Real(0) : not_a_number<Real>();
    tile.transform([&](T entry, int, int c) { return entry * (inverses[c] + poison); });
    return finite;
}

extern "C" __global__ void __launch_bounds__(THREADS, BLOCKS)
householder_qr(long long batch, Stack<const T> a, int m, int n, Stack<T> r, int r_rows,
               Stack<T> tau, Stack<T> v, Stack<T> q, int q_columns, Report report) {
    Tile tile;
    const long long member = (long long)blockIdx.x * TEAMS + tile.team;
    const int steps = min(m, n), rank = threadIdx.x % TEAM;
    load(tile, {a, batch, m, n});

    Real sizes[COLUMNS];
    const bool finite = scale_columns(tile, sizes);
    if (report.status && member < batch && rank == 0) report.set(member, finite ? OK : NON_FINITE);

    T scales[COLUMNS] = {};
    triangularize(tile, steps, scales);
    store(tile, {r, batch, r_rows, n}, [&](T entry, int i, int c) {
        const T below = tau ? scales[c] : T(0);
        return multiply_add(entry, i <= tile.column(c) ? T(sizes[c]) : below, T(0));  // never -0
    });
    if (tau && member < batch) {
        for (int j = rank; j < steps; j += TEAM) tau[member](j) = scalars(tile)[j];
    }
    if (!q) return;

    tile.transform([&](T entry, int i, int c) {
        return i > tile.column(c) ? entry * scales[c] : T(i == tile.column(c));
    });
    const auto unchanged = [](T entry, int, int) { return entry; };
    if constexpr (PANEL) store(tile, {v, batch, m, steps}, unchanged);
    accumulate(tile, steps);
    store(tile, {q, batch, m, q_columns}, unchanged);
}
