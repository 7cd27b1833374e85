// Scales each matrix in place by a power of two to a Frobenius norm just under 1, like LAPACK's
// lange and lascl, and stores the factor that undoes it. The entries must be within range. A block
// a matrix, a warp a row. Any size.

#include "core/team.cuh"

template <class Visit> DEVICE void each_entry(Matrix<T> a, int rows, int columns, Visit visit) {
    for (int i = threadIdx.x / WARP; i < rows; i += THREADS / WARP) {
#pragma unroll 4
        for (int j = threadIdx.x % WARP; j < columns; j += WARP) visit(a(i, j));
    }
}

extern "C" __global__ void __launch_bounds__(THREADS)
normalize(Stack<T> a, int rows, int columns, Stack<Real> scales) {
    Real squares = 0;
    each_entry(a[blockIdx.x], rows, columns, [&](T x) { squares += abs2(x); });
    squares = team_sum<THREADS>(squares, shared_memory<Real>());

    const int exponent = squares > 0 ? exponent_of(sqrt(squares)) + 1 : 0;
    if (threadIdx.x == 0) scales[blockIdx.x](0) = squares > 0 ? power_of_two<Real>(exponent) : 0;
    each_entry(a[blockIdx.x], rows, columns, [&](T& x) { x *= power_of_two<Real>(-exponent); });
}
