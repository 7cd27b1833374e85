// A matrix in the registers of a team of DOWN x ACROSS threads, in a 2D cyclic distribution.
//
// A thread holds ROWS x COLUMNS entries, at its row slots and column slots. The DOWN threads that
// share a column are neighbouring lanes. A team is part of a warp, or the whole block.
// Functions with a TOP skip the row slots above it.

#include "core/team.cuh"
#include "qr/norm_key.cuh"

constexpr int TEAM = DOWN * ACROSS, TEAMS = THREADS / TEAM;
constexpr int HEIGHT = DOWN * ROWS, WIDTH = ACROSS * COLUMNS;

struct Tile {
    const int team = TEAMS > 1 ? threadIdx.x / TEAM : 0;
    const int down = threadIdx.x % DOWN, across = threadIdx.x / DOWN % ACROSS;
    // The entries start as zeros. If they were undefined, NVRTC would merge the slabs that a load
    // has yet to fill with the others.
    T entries[ROWS][COLUMNS] = {};

    DEVICE int row(int slot) const { return slot * DOWN + down; }
    DEVICE int column(int slot) const { return slot * ACROSS + across; }

    // entry = f(entry, its row, its column slot)
    template <class F> DEVICE void transform(F f) {
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
#pragma unroll
            for (int c = 0; c < COLUMNS; ++c) entries[r][c] = f(entries[r][c], row(r), c);
        }
    }

    template <int TOP> DEVICE void read_column(int c, T (&x)[ROWS]) const {
#pragma unroll
        for (int r = TOP; r < ROWS; ++r) x[r] = entries[r][c];
    }

    // xᴴ times the column in slot c.
    template <int TOP> DEVICE T dot(const T (&x)[ROWS], int c) const {
        T sum = conjugate(x[TOP]) * entries[TOP][c];
#pragma unroll
        for (int r = TOP + 1; r < ROWS; ++r) {
            sum = multiply_add(conjugate(x[r]), entries[r][c], sum);
        }
        return group_sum<DOWN>(sum);
    }

    template <int TOP> DEVICE void subtract(const T (&x)[ROWS], int c, T multiple) {
#pragma unroll
        for (int r = TOP; r < ROWS; ++r) {
            entries[r][c] = multiply_add(-multiple, x[r], entries[r][c]);
        }
    }

    // Divides each column by 2^exponent. If there is a NaN or an Inf, it returns false and turns
    // the whole tile to NaN, which spreads to every result.
    DEVICE bool scale_columns(int (&exponents)[COLUMNS]) {
        T nan_probe = 0;  // stays zero while all is finite
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            Real largest = 0;
#pragma unroll
            for (int r = 0; r < ROWS; ++r) {
                largest = fmax(largest, max_abs_part(entries[r][c]));
                nan_probe += entries[r][c] * Real(0);
            }
            exponents[c] = group_max<DOWN>(column_exponent(largest));
        }
        const bool finite = !Team<TEAM>::any(nan_probe != T(0));
        transform([&](T entry, int, int c) {
            return entry * (finite ? power_of_two<Real>(-exponents[c]) : not_a_number<Real>());
        });
        return finite;
    }
};

// |x|², for a column that is distributed as the tile's are.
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
