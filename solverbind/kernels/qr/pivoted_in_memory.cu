// LAPACK's geqp3 and orgqr, unblocked: Householder QR with column pivoting (Businger and Golub,
// 1965), for any size. A block takes a matrix, which stays in global memory, and a warp takes a
// column at a time.

#include "core/householder.cuh"
#include "core/team.cuh"
#include "qr/norm_key.cuh"

constexpr int WARPS = THREADS / WARP;

// Applies I - tau v vᴴ to a column of x (larf), where v starts with a 1 in row j. Returns the sum
// of the squares of this lane's entries below that row.
DEVICE Real reflect_column(Matrix<T> v, int j, T tau, Matrix<T> x, int column, int m) {
    const int top = j + threadIdx.x % WARP;
    const auto entry = [&](int i) { return i == j ? T(1) : v(i, j); };
    T sum = 0;
#pragma unroll 4
    for (int i = top; i < m; i += WARP) sum = multiply_add(conjugate(entry(i)), x(i, column), sum);
    const T multiple = tau * group_sum<WARP>(sum);
    Real squares = 0;
#pragma unroll 4
    for (int i = top; i < m; i += WARP) {
        const T updated = x(i, column) = multiply_add(-multiple, entry(i), x(i, column));
        if (i > j) squares += abs2(updated);
    }
    sync_warp();
    return squares;
}

template <class S> DEVICE void swap_values(S& a, S& b) {
    const S first = a;
    a = b;
    b = first;
}

// `work` holds the matrix and takes R, and `basis` holds the identity and takes Q. Both are
// column-major, and every member is finite.
extern "C" __global__ void __launch_bounds__(THREADS)
pivoted_in_memory(Stack<T> work, int m, int n, Stack<T> basis, int q_columns,
                  Stack<int> permutation, Stack<T> all_tau, Stack<int> all_exponents,
                  Stack<NormKey> all_keys) {
    const auto a = work[blockIdx.x], tau = all_tau[blockIdx.x];
    const auto order = permutation[blockIdx.x], exponents = all_exponents[blockIdx.x];
    const auto keys = all_keys[blockIdx.x];
    const int rank = threadIdx.x, lane = rank % WARP, warp = rank / WARP, steps = min(m, n);

    for (int c = warp; c < n; c += WARPS) {
        Real largest = 0, squares = 0;
        for (int i = lane; i < m; i += WARP) largest = fmax(largest, max_abs_part(a(i, c)));
        const int exponent = column_exponent(group_max<WARP>(largest));
        for (int i = lane; i < m; i += WARP) {
            squares += abs2(a(i, c) *= power_of_two<Real>(-exponent));
        }
        const NormKey key = norm_key(group_sum<WARP>(squares), exponent);
        if (lane == 0) order(c) = c, exponents(c) = exponent, keys(c) = key;
    }

    for (int j = 0; j < steps; ++j) {
        __syncthreads();
        NormKey best = -1;
        int chosen = n;
        for (int c = j + rank; c < n; c += THREADS) {
            if (keys(c) > best) best = keys(c), chosen = c;
        }
        const bool wins = best == team_max<THREADS>(best, shared_memory<NormKey>());
        chosen = -team_max<THREADS>(wins ? -chosen : -n, shared_memory<int>());
        if (rank == 0) {
            swap_values(order(j), order(chosen));
            swap_values(exponents(j), exponents(chosen));
        }
        Real squares = 0;
        for (int i = rank; i < m; i += THREADS) {
            swap_values(a(i, j), a(i, chosen));
            if (i > j) squares += abs2(a(i, j));
        }
        squares = team_sum<THREADS>(squares, shared_memory<Real>());
        const Reflector h(a(j, j), squares);
        for (int i = j + 1 + rank; i < m; i += THREADS) a(i, j) *= h.scale;
        __syncthreads();
        if (rank == 0) a(j, j) = pivoted_diagonal(h), tau(j) = h.tau;
        for (int c = j + 1 + warp; c < n; c += WARPS) {
            const Real rest = group_sum<WARP>(reflect_column(a, j, conjugate(h.tau), a, c, m));
            if (lane == 0) keys(c) = norm_key(rest, exponents(c));
        }
    }

    __syncthreads();
    for (int c = warp; c < n; c += WARPS) {
        for (int i = lane; i < min(c + 1, m); i += WARP) {
            a(i, c) *= power_of_two<Real>(exponents(c));
        }
    }
    for (int c = warp; c < q_columns; c += WARPS) {
        for (int j = min(c, steps - 1); j >= 0; --j) {
            reflect_column(a, j, tau(j), basis[blockIdx.x], c, m);
        }
    }
}
