// Undoes the balancing (gebak), and normalises as NumPy does. One thread takes an eigenpair.

#include "eig/balance.cuh"
#include "eig/substitute.cuh"

// Gives column j of `v` length 1 and a real largest entry. `y` holds the balanced matrix's
// eigenvectors, with conjugate pairs packed.
template <class Y>
DEVICE void store_vector(Y y, int n, const BalanceEntry* balance, Value value, int j,
                         Matrix<Value> v) {
    const bool pair = opens_pair(value) || closes_pair(value);
    const int first = j - closes_pair(value);
    const auto balanced = [&](int i) {
        const T x = y(balance[i].position, first);
        return Value(real_part(x),
                     pair ? real_part(y(balance[i].position, first + 1)) : imag_part(x));
    };
    int largest = NO_ENTRY;
#pragma unroll 4
    for (int i = 0; i < n; ++i) {
        const Real size = max_abs_part(balanced(i));
        if (size > 0) largest = max(largest, exponent_of(size) + balance[i].exponent);
    }
    const auto entry = [&](int i) {
        return balanced(i) *
               power_of_two<Real>(normal_exponent<Real>(balance[i].exponent - largest));
    };

    Real squares = 0, peak_square = 0;
    int peak_row = 0;
#pragma unroll 4
    for (int i = 0; i < n; ++i) {
        const Real square = abs2(entry(i));
        squares += square;
        if (square > peak_square) peak_square = square, peak_row = i;
    }
    const Value factor = conjugate(entry(peak_row)) / sqrt(squares * peak_square);
#pragma unroll 4
    for (int i = 0; i < n; ++i) {
        const Value x = entry(i) * factor;
        const bool real = i == peak_row || !(is_complex<T> || pair);
        v(i, j) = {x.re, real ? 0 : first < j ? -x.im : x.im};
    }
}

// `v` is null for values alone.
template <class Y>
DEVICE void store_eigenpair(Y y, int n, const BalanceEntry* balance, Value value,
                            int scale_exponent, bool failed, int j, Matrix<Value> w,
                            Matrix<Value> v) {
    w(j) = failed ? not_a_number<Value>() : times_power_of_two(value, -scale_exponent);
    if (!VECTORS) return;
    if (!failed) return store_vector(y, n, balance, value, j, v);
    for (int i = 0; i < n; ++i) v(i, j) = not_a_number<Value>();
}
