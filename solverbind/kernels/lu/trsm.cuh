// What the triangular solves share: their arguments, and the row interchanges (laswp).

#include "lu/pivots.cuh"
#include "lu/substitution.cuh"

enum Form { UPPER = 1, UNIT = 2, CONJUGATED = 4 };  // uplo, diag and conj, as in triangular.py

// Divides as IEEE arithmetic does where the pivot or the quotient is zero, infinite or NaN.
struct DiagonalDivisor : Divisor {
    DiagonalDivisor() = default;

    DEVICE explicit DiagonalDivisor(T pivot) : Divisor(pivot) {
        if (pivot != T(0) && is_finite(pivot)) return;
        reciprocal = divide(T(1), pivot);
        scale = 1;
        scaled = not_a_number<Real>();
    }

    DEVICE T operator()(T x) const {
        if constexpr (is_complex<T>) return Divisor::operator()(x);
        const T corrected = Divisor::operator()(x);
        return corrected == corrected ? corrected : x * scale * reciprocal;
    }
};

// Returns a view with the rows in the opposite order.
template <class S> DEVICE Matrix<S> rows_reversed(Matrix<S> a, int rows) {
    return {&a(rows - 1, 0), -a.row_stride, a.column_stride};
}

// One triangle of each member, as `Triangle` in triangular.py.
struct Triangle {
    Stack<const T> matrices;
    long long form;

    // An upper triangle is a lower one when its rows and columns are both reversed.
    DEVICE Matrix<const T> as_lower(long long member, int n) const {
        const auto a = matrices[member];
        return form & UPPER ? rows_reversed(transposed(rows_reversed(transposed(a), n)), n) : a;
    }
    DEVICE T entry(T stored) const { return form & CONJUGATED ? conjugate(stored) : stored; }
    DEVICE T diagonal(Matrix<const T> a, int i) const {
        return form & UNIT ? T(1) : entry(a(i, i));
    }
};

// Returns the row of the right-hand sides that the interchanges bring to row i. It is within range
// even if a caller's pivots are not.
DEVICE int source_row(int i, Stack<const int> pivots, long long member, int n) {
    return pivots ? min(max(origin_of(i, pivots[member], 0, n), 0), n - 1) : i;
}

// The block fills columns `left` to `right - 1` of x from the rows of b, or of the identity, that
// `origins` lists.
DEVICE void gather_rows(Matrix<const T> b, bool identity, const int* origins, Matrix<T> x, int rows,
                        int left, int right) {
    constexpr int AT_ONCE = 8;
    const int strips = (right - left - 1) / WARP + 1, tasks = ((rows - 1) / AT_ONCE + 1) * strips;
    for (int task = threadIdx.x / WARP; task < tasks; task += blockDim.x / WARP) {
        const int top = task / strips * AT_ONCE;
        const int j = left + task % strips * WARP + threadIdx.x % WARP;
        if (j < right) {
            T entries[AT_ONCE];
#pragma unroll
            for (int e = 0; e < AT_ONCE; ++e) {
                const int origin = origins[min(top + e, rows - 1)];
                entries[e] = identity ? T(origin == j) : b(origin, j);
            }
#pragma unroll
            for (int e = 0; e < AT_ONCE; ++e) {
                if (top + e < rows) x(top + e, j) = entries[e];
            }
        }
    }
}
