// Householder's two sweeps over a tile: down the diagonal to factor, and back up to form Q.
//
// The steps come in phases, within which the diagonal stays in one row slot and one column slot.
// A phase is a loop, so the code is short, and it leaves out the slots that are finished.

#include "core/householder.cuh"
#include "core/rough.cuh"
#include "qr/tile.cuh"

struct QuickReflector {
    Real beta;
    T tau;
    T scale;

    DEVICE QuickReflector(T head, Real tail_squares) {
        const Real re = real_part(head), im = imag_part(head);
        const bool identity = fma(im, im, tail_squares) < NEGLIGIBLE_SQUARES;
        const Real squares = abs2(head) + tail_squares;
        Real inverse = rough_rsqrt(squares);
        Real norm = squares * inverse;
        const Real error = fma(-norm, inverse, Real(1));
        const Real step = sizeof(Real) == 8 ? error * fma(error, Real(0.375), Real(0.5)) : error / 2;
        norm = fma(norm, step, norm);
        inverse = fma(inverse, step, inverse);
        norm = fma(fma(-norm, norm, squares), inverse / 2, norm);
        const Real signed_norm = copysign(norm, re);
        const T pivot = head + signed_norm;
        beta = identity ? re : -signed_norm;
        tau = identity ? T(0) : head * copysign(inverse, re) + Real(1);
        if constexpr (is_complex<T>) scale = conjugate(pivot) * refined_reciprocal(abs2(pivot));
        else scale = refined_reciprocal(real_part(pivot));
        if (identity) scale = 0;
    }
};

constexpr int PHASE = DOWN < ACROSS ? DOWN : ACROSS;
constexpr int DIAGONAL = ROWS * DOWN < WIDTH ? ROWS * DOWN : WIDTH;

constexpr int PACKED = 16 / sizeof(T);
struct alignas(16) Packet { T entries[PACKED]; };

// Hands column j from the threads that hold it to the rest of their rows, from row slot TOP on.
// Odd and even steps have their own buffers, so that one barrier a step is enough.
template <int TOP, int LEFT> DEVICE void share_column(const Tile& tile, unsigned j, T (&x)[ROWS]) {
#pragma unroll
    for (int r = TOP; r < ROWS; ++r) x[r] = tile.entries[r][LEFT];
    if constexpr (ACROSS > 1) {
        const int line = (j % 2 * TEAMS + tile.team) * DOWN + tile.down;
        Packet* packets = shared_memory<Packet>() + line * LANE_PITCH;
        if (tile.across == j % ACROSS) {
#pragma unroll
            for (int first = TOP; first < ROWS; first += PACKED) {
                Packet packet;
#pragma unroll
                for (int k = 0; k < PACKED; ++k) packet.entries[k] = x[min(first + k, ROWS - 1)];
                packets[(first - TOP) / PACKED] = packet;
            }
        }
        sync_team();
#pragma unroll
        for (int first = TOP; first < ROWS; first += PACKED) {
            const Packet packet = packets[(first - TOP) / PACKED];
#pragma unroll
            for (int k = 0; k < PACKED && first + k < ROWS; ++k) x[first + k] = packet.entries[k];
        }
    }
}

// xᴴ times the column in slot c.
template <int TOP> DEVICE T dot(const Tile& tile, const T (&x)[ROWS], int c) {
    T sum = conjugate(x[TOP]) * tile.entries[TOP][c];
#pragma unroll
    for (int r = TOP + 1; r < ROWS; ++r) {
        sum = multiply_add(conjugate(x[r]), tile.entries[r][c], sum);
    }
    return group_sum<DOWN>(sum);
}

template <int TOP> DEVICE Real squares(const T (&x)[ROWS]) {
    constexpr int CHAINS = ROWS - TOP > 8 ? 2 : 1;
    Real sums[CHAINS] = {};
#pragma unroll
    for (int r = TOP; r < ROWS; ++r) {
        Real& sum = sums[r % CHAINS];
        sum = fma(real_part(x[r]), real_part(x[r]), sum);
        if constexpr (is_complex<T>) sum = fma(imag_part(x[r]), imag_part(x[r]), sum);
    }
    return group_sum<DOWN>(CHAINS > 1 ? sums[0] + sums[CHAINS - 1] : sums[0]);
}

template <int TOP> DEVICE void subtract(Tile& tile, const T (&x)[ROWS], int c, T multiple) {
#pragma unroll
    for (int r = TOP; r < ROWS; ++r) {
        tile.entries[r][c] = multiply_add(-multiple, x[r], tile.entries[r][c]);
    }
}

// The team's tau for each step.
DEVICE T* scalars(const Tile& tile) {
    return reinterpret_cast<T*>(shared_memory<Packet>() + TAU_OFFSET) + tile.team * (DIAGONAL | 1);
}

// Leaves R, and below it each reflector's tail, which is yet to be multiplied by its `scales`.
// Every thread makes the reflector for itself, while the dot products are summed.
template <int FIRST = 0> DEVICE void triangularize(Tile& tile, int steps, T (&scales)[COLUMNS]) {
    constexpr int TOP = FIRST / DOWN, LEFT = FIRST / ACROSS;
#pragma unroll 1
    for (unsigned j = FIRST; j < min(FIRST + PHASE, steps); ++j) {
        T x[ROWS], dots[COLUMNS], tops[COLUMNS];
        share_column<TOP, LEFT>(tile, j, x);
        const T head = shuffle<DOWN>(x[TOP], j % DOWN);
        x[TOP] *= Real(tile.row(TOP) > j);  // a product, so that a NaN reaches tau
        const Real tail_squares = squares<TOP>(x);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            dots[c] = dot<TOP>(tile, x, c);
            tops[c] = shuffle<DOWN>(tile.entries[TOP][c], j % DOWN);
        }
        const auto h = [&] { if constexpr (QUICK) return QuickReflector(head, tail_squares); else return Reflector(head, tail_squares); }();

        // With this head, x is v / scale.
        const bool on_row = tile.row(TOP) == j, own = tile.column(LEFT) == j;
        x[TOP] = on_row ? head - T(h.beta) : x[TOP];
        const T per_top = conjugate(h.tau) * h.scale, per_dot = per_top * conjugate(h.scale);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            const T multiple = multiply_add(per_dot, dots[c], per_top * tops[c]);
            subtract<TOP>(tile, x, c, c > LEFT || tile.column(c) > j ? multiple : T(0));
        }
        scales[LEFT] = own ? h.scale : scales[LEFT];
        tile.entries[TOP][LEFT] = own & on_row ? T(h.beta) : tile.entries[TOP][LEFT];
        if (own & on_row) scalars(tile)[j] = h.tau;
    }
    if constexpr (FIRST + PHASE < DIAGONAL) triangularize<FIRST + PHASE>(tile, steps, scales);
}

// Turns V, with its ones and zeros, into Q = H₀ H₁ ..., or into the Y of Q = I - Y Vᴴ.
// Step j makes column j of either from v, and reflects the columns to its right.
template <int FIRST = 0> DEVICE void accumulate(Tile& tile, int steps) {
    if constexpr (FIRST + PHASE < DIAGONAL) accumulate<FIRST + PHASE>(tile, steps);
    constexpr int TOP = FIRST / DOWN, LEFT = FIRST / ACROSS;
#pragma unroll 1
    for (unsigned j = min(FIRST + PHASE, steps); j-- > FIRST;) {
        T v[ROWS], multiples[COLUMNS];
        share_column<TOP, LEFT>(tile, j, v);
        const T tau = scalars(tile)[j];
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) multiples[c] = tau * dot<TOP>(tile, v, c);
        const bool own = tile.column(LEFT) == j;
        const T from_v = ((PANEL ? -tau : tau) + Real(1)) * Real(own);
        multiples[LEFT] = tile.column(LEFT) > j ? multiples[LEFT] : from_v;
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) subtract<TOP>(tile, v, c, multiples[c]);
        if constexpr (!PANEL) tile.entries[TOP][LEFT] += Real(own & (tile.row(TOP) == j));
    }
}
