// The columns that one thread holds, and a sweep of rotations over those of its ring.
//
// The order is odd-even: neighbours are rotated and then change places, so every two columns meet
// once in a sweep, which ends with their order reversed. Only a thread's first column ever travels.

#include "svd/noise.cuh"
#include "svd/ring.cuh"
#include "svd/rotation.cuh"

template <class V> DEVICE void exchange(V& x, V& y, bool wanted = true) {
    const V old = x;
    x = wanted ? y : x;
    y = wanted ? old : y;
}

struct Columns {
    // A slice of the matrix, above a slice of the product of the rotations.
    static constexpr int HEIGHT = ROWS + VECTOR_ROWS;
    T entries[COLUMNS][HEIGHT];
    Real squares[COLUMNS];  // of each whole column of the matrix, and never below FLOOR²

    DEVICE void measure(Ring& ring, Real least = FLOOR * FLOOR) {
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) squares[j] = real_part(inner_product(j, j));
        ring.sum_across_slices(squares);
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) squares[j] = fmax(squares[j], least);
    }

    // Puts noise in the null columns, which the sweeps turn into the rest of an orthonormal basis.
    // Left null, they would never settle. Each column has its own key, or -1 to be left alone.
    // Returns whether any was null.
    DEVICE bool refill(Ring& ring, const int (&keys)[COLUMNS], int m, int draw) {
        bool null[COLUMNS], any = false;
#pragma unroll
        for (int j = 0; j < COLUMNS; ++j) {
            null[j] = keys[j] >= 0 && squares[j] <= FLOOR * FLOOR;
            any |= null[j];
        }
        if (!warp_ballot(any)) return false;
#pragma unroll 1
        for (int row = (ring.slice + 1) * ROWS - 1; row >= ring.slice * ROWS; --row) {
#pragma unroll
            for (int j = 0; j < COLUMNS; ++j) {
                if (!null[j]) continue;
                // Shifted in from the top, since registers have no index.
#pragma unroll
                for (int i = ROWS - 1; i > 0; --i) entries[j][i] = entries[j][i - 1];
                entries[j][0] = row < m ? REFILL * noise(row, keys[j], draw) : 0;
            }
        }
        measure(ring);
        return any;
    }

    // Every two columns meet.
    DEVICE Progress sweep(Ring& ring, bool wanted, Care care) {
        Progress progress;
        const Real tolerance = care.tolerance;
        const int next = ring.ahead(1), previous = ring.ahead(ring.lanes - 1);
        const bool last = ring.lane == ring.lanes - 1;
#pragma unroll 1
        for (int round = 0; round < ring.lanes * COLUMNS; round += 2) {
            if (care.measuring) measure(ring);
            rotate_pairs<0>(ring, wanted, wanted, tolerance, progress);
            if constexpr (!ALONE) pass_first_column(ring, next);
            if (!ALONE || round + 1 < COLUMNS) {
                rotate_pairs<1>(ring, wanted, wanted && !last, tolerance, progress);
            }
            if constexpr (!ALONE) {
                exchange_columns(COLUMNS - 1, 0, last);  // the two ends are not neighbours
                pass_first_column(ring, previous);
            }
        }
        progress.cosine = ring.max_across_lanes(progress.cosine);
        progress.sine = ring.max_across_lanes(progress.sine);
        return progress;
    }

private:
    DEVICE T inner_product(int x, int y) const {
        constexpr int CHAINS = ROWS < 16 ? 1 : COLUMNS < 4 ? 4 : 2;  // to hide the latency of each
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

    // The pairs (FIRST, FIRST + 1), (FIRST + 2, FIRST + 3) and so on. One that wraps round holds
    // the first column of the next lane.
    template <int FIRST>
    DEVICE void rotate_pairs(Ring& ring, bool wanted, bool wrap_wanted, Real tolerance,
                             Progress& progress) {
        constexpr int PAIRS = (ALONE ? COLUMNS - FIRST : COLUMNS) / 2;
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
                const Rotation rotation(products[k], squares[x], squares[y],
                                        y ? wanted : wrap_wanted, tolerance, progress);
#pragma unroll
                for (int i = 0; i < HEIGHT; ++i) rotation.apply(entries[x][i], entries[y][i]);
                exchange_columns(x, y);
            }
        }
    }

    DEVICE void exchange_columns(int x, int y, bool wanted = true) {
        exchange(squares[x], squares[y], wanted);
#pragma unroll
        for (int i = 0; i < HEIGHT; ++i) exchange(entries[x][i], entries[y][i], wanted);
    }

    DEVICE void pass_first_column(const Ring& ring, int source) {
        squares[0] = ring.read(squares[0], source);
#pragma unroll
        for (int i = 0; i < HEIGHT; ++i) entries[0][i] = ring.read(entries[0][i], source);
    }
};
