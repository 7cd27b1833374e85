// Unblocked Householder QR of a tile: geqr2 down the diagonal, and org2r back up it to form Q.
//
// The steps come in phases, within which the diagonal stays in one row slot and one column slot. A
// phase is a loop, so the code is short, and it skips the slots that are finished. Within a slot,
// finished entries are multiplied by zero, since a select may be compiled to a divergent branch.

#include "core/householder.cuh"
#include "core/runs.cuh"
#include "qr/pivot.cuh"

constexpr int PHASE = DOWN < ACROSS ? DOWN : ACROSS;
constexpr int DIAGONAL = HEIGHT < WIDTH ? HEIGHT : WIDTH;

// What a thread knows of each of its columns.
struct ColumnState {
    int exponents[COLUMNS];  // the scale exponents
    int positions[COLUMNS];  // in R: pivoting swaps these, and not the entries
};

// The scalars of each step's `Reflector`, which it leaves in shared memory.
struct ReflectorScalars {
    T beta, tau, scale;
};

DEVICE ReflectorScalars* scalars_of(const Tile& tile) {
    return reinterpret_cast<ReflectorScalars*>(shared_memory<T>() + TAU_OFFSET) +
           tile.team * (DIAGONAL | 1);
}

// Broadcasts column j to every thread of the team. It is in a slot c from LEFT to RIGHT, of the
// threads for which holds(c). Odd and even steps have their own buffers, so a step needs only one
// barrier.
template <int TOP, int LEFT, int RIGHT, class F>
DEVICE void broadcast_column(const Tile& tile, unsigned j, T (&x)[ROWS], F holds) {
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

// Leaves R without its diagonal, and the tails of the reflectors, for `finish` to scale. Every
// thread computes the reflector (larfg) for itself, while the dot products are summed.
template <int FIRST = 0> DEVICE void triangularize(Tile& tile, int steps, ColumnState& columns) {
    constexpr int TOP = FIRST / DOWN, NEXT = FIRST + (PIVOTING ? DOWN : PHASE);
    constexpr int LEFT = PIVOTING ? 0 : FIRST / ACROSS, RIGHT = PIVOTING ? COLUMNS - 1 : LEFT;
#pragma unroll 1
    for (unsigned j = FIRST; j < unsigned(min(NEXT, steps)); ++j) {
        if constexpr (PIVOTING) pivot<TOP>(tile, j, columns.exponents, columns.positions);
        T x[ROWS], dots[COLUMNS], tops[COLUMNS];
        const auto holds = [&](int c) { return columns.positions[c] == int(j); };
        broadcast_column<TOP, LEFT, RIGHT>(tile, j, x, holds);
        const T head = shuffle<DOWN>(x[TOP], j % DOWN);
        x[TOP] *= Real(tile.row(TOP) > int(j));  // a product, so that a NaN reaches tau
        const Real tail_squares = squares<TOP>(x);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            dots[c] = tile.dot<TOP>(x, c);
            tops[c] = shuffle<DOWN>(tile.entries[TOP][c], j % DOWN);
        }
        const Reflector h(head, tail_squares);

        const bool on_row = tile.row(TOP) == int(j);
        x[TOP] = on_row ? head - T(h.beta) : x[TOP];  // now x is v / scale
        const T per_top = conjugate(h.tau) * h.scale, per_dot = per_top * conjugate(h.scale);
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) {
            T multiple = multiply_add(per_dot, dots[c], per_top * tops[c]);
            if (c <= RIGHT) multiple *= Real(columns.positions[c] > int(j));
            tile.subtract<TOP>(x, c, multiple);
        }
        const Real diagonal = PIVOTING ? pivoted_diagonal(h) : h.beta;
        if (threadIdx.x % TEAM == 0) scalars_of(tile)[j] = {diagonal, h.tau, h.scale};
    }
    if constexpr (NEXT < DIAGONAL) triangularize<NEXT>(tile, steps, columns);
}

// Scales the tile into geqrf's result: R, with the reflectors below it.
DEVICE void finish(Tile& tile, int steps, const ColumnState& columns) {
    Team<TEAM>::sync();
    ReflectorScalars own[COLUMNS];
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        own[c] = scalars_of(tile)[min(columns.positions[c], steps - 1)];
    }
    tile.transform([&](T entry, int i, int c) {
        const Real column_scale = power_of_two<Real>(columns.exponents[c]);
        const bool in_r = i <= columns.positions[c];
        entry = i == columns.positions[c] ? own[c].beta : entry;
        if constexpr (is_complex<T>) return in_r ? entry * column_scale : entry * own[c].scale;
        else return entry * (in_r ? column_scale : own[c].scale);
    });
}

// Turns V, with its ones and zeros, into Q = H₀ H₁ ..., or into the W of the WY form Q = I - W Vᴴ.
// Step j reflects the columns right of j, and turns v into eⱼ - tau v for Q, or tau v for W.
template <bool INTO_W, int FIRST = 0> DEVICE void accumulate(Tile& tile, int steps) {
    if constexpr (FIRST + PHASE < DIAGONAL) accumulate<INTO_W, FIRST + PHASE>(tile, steps);
    constexpr int TOP = FIRST / DOWN, LEFT = FIRST / ACROSS;
#pragma unroll 1
    for (unsigned j = min(FIRST + PHASE, steps); j-- > FIRST;) {
        T v[ROWS], multiples[COLUMNS];
        const bool own = tile.column(LEFT) == int(j);
        broadcast_column<TOP, LEFT, LEFT>(tile, j, v, [&](int) { return own; });
        const T tau = scalars_of(tile)[j].tau;
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) multiples[c] = tau * tile.dot<TOP>(v, c);
        const T from_v = ((INTO_W ? -tau : tau) + Real(1)) * Real(own);
        multiples[LEFT] = multiples[LEFT] * Real(tile.column(LEFT) > int(j)) + from_v;
#pragma unroll
        for (int c = LEFT; c < COLUMNS; ++c) tile.subtract<TOP>(v, c, multiples[c]);
        if constexpr (!INTO_W) tile.entries[TOP][LEFT] += Real(own & (tile.row(TOP) == int(j)));
    }
}
