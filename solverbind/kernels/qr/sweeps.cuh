// Householder's two sweeps over a tile: down the diagonal to factor, and back up to form Q.
//
// The steps come in phases, within which the diagonal stays in one row slot and one column slot.
// A phase is a loop, so the code is short, and it leaves out the slots that are finished.

#include "core/householder.cuh"
#include "core/rough.cuh"
#include "core/runs.cuh"
#include "qr/size_key.cuh"
#include "qr/tile.cuh"

struct QuickReflector {
    Real beta;
    T tau;
    T scale;

    DEVICE QuickReflector(T head, Real tail_squares) {
        const Real re = real_part(head), im = imag_part(head);
        const bool identity = fma(im, im, tail_squares) < NEGLIGIBLE_SQUARES;
        const Real squares = abs2(head) + tail_squares, inverse = refined_rsqrt(squares);
        const Real estimate = squares * inverse;
        const Real norm = fma(fma(-estimate, estimate, squares), inverse / 2, estimate);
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
constexpr int DIAGONAL = HEIGHT < WIDTH ? HEIGHT : WIDTH;

// What a thread knows of each of its columns.
struct Columns {
    int exponents[COLUMNS];  // of the scaling
    int places[COLUMNS];     // in R: pivoting moves these, and not the entries
    T scales[COLUMNS] = {};  // which take the entries below the diagonal to the reflector's
};

// The team's tau for each step.
DEVICE T* scalars(const Tile& tile) {
    return shared_memory<T>() + TAU_OFFSET + tile.team * (DIAGONAL | 1);
}

// Hands column j to every thread of the team. It is in a slot c from LEFT to RIGHT, of the threads
// for which holds(c). Odd and even steps have their own buffers, so one barrier a step is enough.
template <int TOP, int LEFT, int RIGHT, class F>
DEVICE void share_column(const Tile& tile, unsigned j, T (&x)[ROWS], F holds) {
    if constexpr (ACROSS == 1 && LEFT == RIGHT) {
        tile.read_column<TOP>(LEFT, x);
    } else {
        const int line = (j % 2 * TEAMS + tile.team) * DOWN + tile.down;
        T* buffer = shared_memory<T>() + line * LANE_PITCH;
#pragma unroll
        for (int c = LEFT; c <= RIGHT; ++c) {
            tile.read_column<TOP>(c, x);
            if (holds(c)) store_run(x, buffer, TOP);
        }
        Team<TEAM>::sync();
        load_run(x, buffer, TOP);
    }
}

// Gives place j to the column with the largest norm from row j down, the first of any that tie.
// The norms are summed afresh, so no cancellation can mislead them.
template <int TOP> DEVICE void pivot(const Tile& tile, int j, Columns& columns) {
    long long best = 0;
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        T x[ROWS];
        tile.read_column<TOP>(c, x);
        x[TOP] = tile.row(TOP) < j ? T(0) : x[TOP];
        const long long key = size_key(squares<TOP>(x), columns.exponents[c]) | PLACE_MASK;
        best = max(best, columns.places[c] < j ? 0 : key - columns.places[c]);
    }
    best = team_max<TEAM>(best, reinterpret_cast<long long*>(shared_memory<T>() + KEY_OFFSET));
    const int chosen = ~best & PLACE_MASK;
#pragma unroll
    for (int& place : columns.places) place = place == chosen ? j : place == j ? chosen : place;
}

// Leaves R, and below it the tails of the reflectors, both still scaled.
// Every thread makes the reflector for itself, while the dot products are summed.
template <int FIRST = 0> DEVICE void triangularize(Tile& tile, int steps, Columns& columns) {
    constexpr int TOP = FIRST / DOWN, NEXT = FIRST + (PIVOTING ? DOWN : PHASE);
    constexpr int LEFT = PIVOTING ? 0 : FIRST / ACROSS, RIGHT = PIVOTING ? COLUMNS - 1 : LEFT;
#pragma unroll 1
    for (unsigned j = FIRST; j < unsigned(min(NEXT, steps)); ++j) {
        if constexpr (PIVOTING) pivot<TOP>(tile, j, columns);
        T x[ROWS], dots[COLUMNS], tops[COLUMNS];
        const auto holds = [&](int c) { return columns.places[c] == int(j); };
        share_column<TOP, LEFT, RIGHT>(tile, j, x, holds);
        const T head = shuffle<DOWN>(x[TOP], j % DOWN);
        x[TOP] *= Real(tile.row(TOP) > int(j));  // a product, so that a NaN reaches tau
        const Real tail_squares = squares<TOP>(x);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            dots[c] = tile.dot<TOP>(x, c);
            tops[c] = shuffle<DOWN>(tile.entries[TOP][c], j % DOWN);
        }
        const auto h = [&] { if constexpr (QUICK) return QuickReflector(head, tail_squares); else return Reflector(head, tail_squares); }();

        const bool on_row = tile.row(TOP) == int(j);
        x[TOP] = on_row ? head - T(h.beta) : x[TOP];  // now x is v / scale
        const T per_top = conjugate(h.tau) * h.scale, per_dot = per_top * conjugate(h.scale);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            const T multiple = multiply_add(per_dot, dots[c], per_top * tops[c]);
            tile.subtract<TOP>(x, c, c > RIGHT || columns.places[c] > int(j) ? multiple : T(0));
            if (c > RIGHT) continue;
            columns.scales[c] = holds(c) ? h.scale : columns.scales[c];
            tile.entries[TOP][c] = holds(c) & on_row ? T(h.beta) : tile.entries[TOP][c];
        }
        if (threadIdx.x % TEAM == 0) scalars(tile)[j] = h.tau;
    }
    if constexpr (NEXT < DIAGONAL) triangularize<NEXT>(tile, steps, columns);
}

// Turns V, with its ones and zeros, into Q = H₀ H₁ ..., or into the Y of Q = I - Y Vᴴ. Step j
// reflects the columns to the right of j, and turns v into eⱼ - tau v for Q, or tau v for Y.
template <bool INTO_Y, int FIRST = 0> DEVICE void accumulate(Tile& tile, int steps) {
    if constexpr (FIRST + PHASE < DIAGONAL) accumulate<INTO_Y, FIRST + PHASE>(tile, steps);
    constexpr int TOP = FIRST / DOWN, LEFT = FIRST / ACROSS;
#pragma unroll 1
    for (unsigned j = min(FIRST + PHASE, steps); j-- > FIRST;) {
        T v[ROWS], multiples[COLUMNS];
        const bool own = tile.column(LEFT) == int(j);
        share_column<TOP, LEFT, LEFT>(tile, j, v, [&](int) { return own; });
        const T tau = scalars(tile)[j];
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) multiples[c] = tau * tile.dot<TOP>(v, c);
        const T from_v = ((INTO_Y ? -tau : tau) + Real(1)) * Real(own);
        multiples[LEFT] = tile.column(LEFT) > int(j) ? multiples[LEFT] : from_v;
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) tile.subtract<TOP>(v, c, multiples[c]);
        if constexpr (!INTO_Y) tile.entries[TOP][LEFT] += Real(own & (tile.row(TOP) == int(j)));
    }
}
