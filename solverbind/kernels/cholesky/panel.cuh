// A panel of a Cholesky factor in the registers of SIDE x SIDE threads, in a 2D cyclic
// distribution: thread (p, q) holds entry (p, q) of each tile. The panel is the lower triangle of
// TILES x TILES tiles on the diagonal, and BELOW more rows of tiles from further down.

#include "core/approx.cuh"
#include "core/runs.cuh"
#include "core/team.cuh"

using ThreadGrid = Team<SIDE * SIDE>;

// Returns 1 / sqrt(pivot), or NaN unless the pivot is positive and finite. That NaN spreads to
// every later pivot.
DEVICE Real reciprocal_root(Real pivot) {
    constexpr Real upscale = 1 / Precision<Real>::epsilon;
    const bool subnormal = pivot < Precision<Real>::tiny;
    const Real root = refined_rsqrt(subnormal ? pivot * (upscale * upscale) : pivot);
    return subnormal ? root * upscale : root;
}

struct Panel {
    static constexpr int ROWS = TILES + BELOW;
    T x[ROWS][TILES];  // only x[i][j <= i] is used
    int p, q;
    bool broke_down;  // valid at least in the threads that hold the last column

    // Factors the panel, right-looking and a column a step. `columns` is a buffer in shared memory
    // for 2 * SIDE runs of PITCH entries.
    DEVICE void factor(int width, T* columns) {
#pragma unroll
        for (int j = 0; j < TILES; ++j) {
            Real own_pivot = 1;
            const int steps = min(SIDE, width - j * SIDE);
#pragma unroll 1
            for (int step = 0; step < steps; ++step) {
                const Real pivot = eliminate(j, step, columns + step % 2 * SIDE * PITCH);
                if (q == step) own_pivot = pivot;
            }
            const Real own_scale = reciprocal_root(own_pivot);
            broke_down = own_scale != own_scale;
#pragma unroll
            for (int i = j; i < ROWS; ++i) x[i][j] *= own_scale;
            if (p == q) x[j][j] = sqrt(own_pivot);
            if (p < q) x[j][j] = 0;
        }
    }

    // Subtracts column `step` of tile column `j` from those after it, and returns its pivot.
    DEVICE Real eliminate(int j, int step, T* column) {
        T down[ROWS], across[TILES];
#pragma unroll
        for (int i = j; i < ROWS; ++i) down[i] = x[i][j];
        Real pivot = real_part(down[j]);
        if constexpr (SIDE > 1) {
            if (q == step) store_run(down, column + p * PITCH, j);
            ThreadGrid::sync();
            pivot = real_part(column[step * PITCH + j]);
            load_run(down, column + p * PITCH, j);
            load_run(across, column + q * PITCH, j);
        }
        const Real scale = reciprocal_root(pivot);
#pragma unroll
        for (int i = j; i < TILES; ++i) {
            across[i] = conjugate(SIDE > 1 ? across[i] : down[i]) * -scale;
        }
#pragma unroll
        for (int i = j; i < ROWS; ++i) down[i] *= scale;
        if (p <= step) down[j] = 0;
        if (q <= step) across[j] = 0;
#pragma unroll
        for (int k = j + (SIDE == 1); k < TILES; ++k) {
#pragma unroll
            for (int i = k; i < ROWS; ++i) x[i][k] = multiply_add(down[i], across[k], x[i][k]);
        }
        return pivot;
    }
};
