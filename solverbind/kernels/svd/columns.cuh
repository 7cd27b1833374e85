// The columns that one thread holds, and a Jacobi sweep over the columns of its ring.
//
// The ordering is odd-even: neighbours are rotated and then swapped, so every pair of columns is
// rotated once in a sweep, which ends with their order reversed. Only a thread's first column ever
// moves to another thread.

#include "svd/noise.cuh"
#include "svd/ring.cuh"
#include "svd/rotation.cuh"

template <class V> DEVICE void swap_values(V& x, V& y, bool wanted = true) {
    const V old = x;
    x = wanted ? y : x;
    y = wanted ? old : y;
}

struct JacobiColumns {
    // Each column has a slice of the matrix, above a slice of V, the product of the rotations.
    static constexpr int HEIGHT = ROWS + VECTOR_ROWS;
    T entries[COLUMNS][HEIGHT];
    Real squares[COLUMNS];  // each whole column's squared norm, at least NULL_NORM²

    DEVICE void compute_norms(Ring& ring, Real least = NULL_NORM * NULL_NORM) {
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) squares[j] = real_part(inner_product(j, j));
        ring.sum_across_slices(squares);
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) squares[j] = fmax(squares[j], least);
    }

    // Puts noise in the null columns, which the sweeps turn into the rest of an orthonormal basis.
    // Left null, they would never converge. Each column has its own key for the noise, or -1 to be
    // left alone. Returns whether any was null.
    DEVICE bool randomize_null(Ring& ring, const int (&keys)[COLUMNS], int m, int draw) {
        bool null[COLUMNS], any = false;
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            null[j] = keys[j] >= 0 && squares[j] <= NULL_NORM * NULL_NORM;
            any |= null[j];
        }
        if (!warp_ballot(any)) return false;
#pragma unroll 1
        for (int row = (ring.slice + 1) * ROWS - 1; row >= ring.slice * ROWS; --row) {
#pragma unroll
            for (int j = 0; j < COLUMNS; ++j) {
                if (!null[j]) continue;
                // The entries are pushed in from the top, since registers cannot be indexed.
#pragma unroll
                for (int i = ROWS - 1; i > 0; --i) entries[j][i] = entries[j][i - 1];
                entries[j][0] = row < m ? NOISE_SIZE * noise(row, keys[j], draw) : 0;
            }
        }
        compute_norms(ring);
        return any;
    }

    // Rotates every pair of columns once.
    DEVICE SweepMaxima sweep(Ring& ring, bool wanted, SweepMode mode) {
        SweepMaxima maxima;
        const Real tolerance = mode.tolerance;
        const int next = ring.ahead(1), previous = ring.ahead(ring.lanes - 1);
        const bool last = ring.lane == ring.lanes - 1;
#pragma unroll 1
        for (int round = 0; round < ring.lanes * COLUMNS; round += 2) {
            if (mode.recompute_norms) compute_norms(ring);
            rotate_pairs<0>(ring, wanted, wanted, tolerance, maxima);
            if constexpr (!ONE_LANE) pass_first_column(ring, next);
            if (!ONE_LANE || round + 1 < COLUMNS) {
                rotate_pairs<1>(ring, wanted, wanted && !last, tolerance, maxima);
            }
            if constexpr (!ONE_LANE) {
                swap_columns(COLUMNS - 1, 0, last);  // The two ends are not neighbours.
                pass_first_column(ring, previous);
            }
        }
        maxima.cosine = ring.max_across_lanes(maxima.cosine);
        maxima.sine = ring.max_across_lanes(maxima.sine);
        return maxima;
    }

private:
    DEVICE T inner_product(int x, int y) const {
        // Several independent sums hide the latency of each.
        constexpr int CHAINS = ROWS < 16 ? 1 : COLUMNS < 4 ? 4 : 2;
        T sums[CHAINS] = {};
#pragma unroll
        for (int i = 0; i < ROWS; ++i) {
            sums[i % CHAINS] =
                multiply_add(conjugate(entries[x][i]), entries[y][i], sums[i % CHAINS]);
        }
#pragma unroll
        for (int k = 1; k < CHAINS; ++k) sums[0] += sums[k];
        return sums[0];
    }

    // Rotates the pairs (FIRST, FIRST + 1), (FIRST + 2, FIRST + 3) and so on. A pair that wraps
    // round holds the first column of the next lane.
    template <int FIRST>
    DEVICE void rotate_pairs(Ring& ring, bool wanted, bool wrap_wanted, Real tolerance,
                             SweepMaxima& maxima) {
        constexpr int PAIRS = (ONE_LANE ? COLUMNS - FIRST : COLUMNS) / 2;
        if constexpr (PAIRS > 0) {
            T products[PAIRS ? PAIRS : 1];
#pragma unroll
            for (int k = 0; k < PAIRS; ++k) {
                products[k] = inner_product(FIRST + 2 * k, (FIRST + 2 * k + 1) % COLUMNS);
            }
            ring.sum_across_slices(products);
#pragma unroll
            for (int k = 0; k < PAIRS; ++k) {
                const int x = FIRST + 2 * k, y = (x + 1) % COLUMNS;
                const ShearRotation rotation(products[k], squares[x], squares[y],
                                             y ? wanted : wrap_wanted, tolerance, maxima);
#pragma unroll
                for (int i = 0; i < HEIGHT; ++i) rotation.apply(entries[x][i], entries[y][i]);
                swap_columns(x, y);
            }
        }
    }

    DEVICE void swap_columns(int x, int y, bool wanted = true) {
        swap_values(squares[x], squares[y], wanted);
#pragma unroll
        for (int i = 0; i < HEIGHT; ++i) swap_values(entries[x][i], entries[y][i], wanted);
    }

    DEVICE void pass_first_column(const Ring& ring, int source) {
        squares[0] = ring.read(squares[0], source);
#pragma unroll
        for (int i = 0; i < HEIGHT; ++i) entries[0][i] = ring.read(entries[0][i], source);
    }
};
