// Solves least-squares problems from a thin SVD, as the last steps of LAPACK's gelss do:
// x = V S⁺ Uᴴ b, and the squared norm of the part of b that the kept columns of U do not span.
// WIDTH lanes share the rows of one right-hand side, and each holds all of its coefficients. For up
// to MAX_VALUES singular values. If `b` has more rows than `u`, the rest of U is zero.

#include "derived/least_squares.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
svd_solve(long long batch, Stack<const T> u, Stack<const Real> reciprocals, Stack<const T> vh,
          Stack<const int> a_exponents, Stack<const T> b, Stack<const int> b_exponents, int m,
          int n, int b_rows, int nrhs, Stack<T> x, Stack<Real> residuals, InfoArray info) {
    const long long group = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    // Surplus lanes repeat the last member, since they must join the shuffles.
    const bool live = group / nrhs < batch;
    const long long member = live ? group / nrhs : batch - 1;
    const int column = group % nrhs, lane = threadIdx.x % WIDTH, values = min(m, n);

    LargestEntry largest;
#pragma unroll 4
    for (int i = lane; i < b_rows; i += WIDTH) largest.add(b[member](i, column));
    const int size = group_max<WIDTH>(largest.exponent()), shift = excess(size, RHS_BOUND);
    const bool valid = size != NON_FINITE_EXPONENT && !info.failed(member);
    const Real scale = valid ? power_of_two<Real>(-shift) : not_a_number<Real>();
    const int exponent = shift + read_scale_exponent(b_exponents, member, 0, column);

    T coefficients[MAX_VALUES] = {};
#pragma unroll 1
    for (int i = lane; i < m; i += WIDTH) {
        const T entry = b[member](i, column) * scale;
#pragma unroll
        for (int j = 0; j < MAX_VALUES; ++j) {
            const T basis = j < values ? u[member](i, j) : T(0);
            coefficients[j] = multiply_add(conjugate(basis), entry, coefficients[j]);
        }
    }
#pragma unroll
    for (int j = 0; j < MAX_VALUES; ++j) {
        const bool kept = j < values && reciprocals[member](j) != 0;
        coefficients[j] = group_sum<WIDTH>(coefficients[j]) * Real(kept);
    }

    if (residuals) {
        double squares = 0;
#pragma unroll 1
        for (int i = lane; i < b_rows; i += WIDTH) {
            T rest = b[member](i, column) * scale;
#pragma unroll
            for (int j = 0; j < MAX_VALUES; ++j) {
                const T basis = j < values && i < m ? u[member](i, j) : T(0);
                rest = multiply_add(-basis, coefficients[j], rest);
            }
            squares += abs2(Complex<double>(real_part(rest), imag_part(rest)));
        }
        squares = group_sum<WIDTH>(squares);
        if (live && lane == 0) residuals[member](column) = ldexp(squares, 2 * exponent);
    }

    const int x_exponent = exponent - read_scale_exponent(a_exponents, member, 0, 0);
#pragma unroll
    for (int j = 0; j < MAX_VALUES; ++j) {
        if (j < values) coefficients[j] *= reciprocals[member](j);
    }
#pragma unroll 1
    for (int i = lane; i < n && live; i += WIDTH) {
        T sum = 0;
#pragma unroll
        for (int j = 0; j < MAX_VALUES; ++j) {
            if (j < values) sum = multiply_add(conjugate(vh[member](j, i)), coefficients[j], sum);
        }
        x[member](i, column) = times_power_of_two(sum, x_exponent);
    }
}
