// LAPACK's gesv with one right-hand side, or with INVERT the identity, for a matrix that fits in
// one thread's registers, up to 8 x 8. Pivoting uses selects: each row in turn is swapped with the
// pivot row if its entry is larger. A warp's members are contiguous, and are staged in shared
// memory on their way in and out.

#include "lu/divisor.cuh"

constexpr int NRHS = INVERT ? N : 1;

// Returns where a warp stages entry `index` of its members, which have SIZE entries each. An odd
// pitch avoids bank conflicts.
template <int SIZE> DEVICE int staged_at(unsigned index) {
    return SIZE % 2 ? index : index + index / SIZE;
}

// The augmented matrix. Its last column is the right-hand side, or with INVERT each row's index in
// the input.
struct Augmented {
    T a[N][N + 1];
    Divisor diagonal[N];
    int first_zero = 0;  // getrf's info

    DEVICE void eliminate(int k) {
#pragma unroll
        for (int i = k + 1; i < N; ++i) {
            const bool larger = abs1(a[i][k]) > abs1(a[k][k]);
#pragma unroll
            for (int j = INVERT ? 0 : k; j <= N; ++j) {
                const T upper = a[k][j], lower = a[i][j];
                a[k][j] = larger ? lower : upper;
                a[i][j] = larger ? upper : lower;
            }
        }
        if (!first_zero && a[k][k] == T(0)) first_zero = k + 1;
        diagonal[k] = Divisor(a[k][k]);
#pragma unroll
        for (int i = k + 1; i < N; ++i) {
            a[i][k] = diagonal[k](a[i][k]);
#pragma unroll
            for (int j = k + 1; j < N + !INVERT; ++j) {
                a[i][j] = multiply_add(-a[i][k], a[k][j], a[i][j]);
            }
        }
    }

    // Solves for one right-hand side, and stores the entries NRHS apart.
    DEVICE void solve(int rhs, bool failed, T* solution) const {
        T x[N];
#pragma unroll
        for (int i = 0; i < N; ++i) {
            x[i] = INVERT ? T(real_part(a[i][N]) == rhs) : a[i][N];
#pragma unroll
            for (int j = 0; INVERT && j < i; ++j) x[i] = multiply_add(-a[i][j], x[j], x[i]);
        }
        if (failed) x[N - 1] = not_a_number<T>();  // Back substitution spreads this NaN.
#pragma unroll
        for (int i = N - 1; i >= 0; --i) {
#pragma unroll
            for (int j = N - 1; j > i; --j) x[i] = multiply_add(-a[i][j], x[j], x[i]);
            solution[i * NRHS] = x[i] = diagonal[i](x[i]);
        }
    }
};

// `a` and `x` are contiguous: `x` row-major, and `a` too unless TRANSPOSED.
extern "C" __global__ void __launch_bounds__(THREADS)
lu_tiny(long long batch, Stack<const T> a, Stack<const T> b, Stack<T> x, Stack<int> lapack_info,
        InfoArray info) {
    const int lane = threadIdx.x % WARP;
    const long long first = (long long)blockIdx.x * THREADS + (threadIdx.x - lane);
    const int members = min(max(batch - first, 0LL), (long long)WARP);
    T* const staged = shared_memory<T>() + (threadIdx.x - lane) * (N * N | 1);

    Augmented system;
    const T* const given = a.data + first * (N * N) + lane;
#pragma unroll
    for (int e = 0; e < N * N * WARP; e += WARP) {
        staged[staged_at<N * N>(e + lane)] = e < members * N * N - lane ? given[e] : T(0);
    }
#pragma unroll
    for (int i = 0; i < N; ++i) {
        system.a[i][N] = INVERT || lane >= members ? T(i) : finite_or_nan(b[first + lane](i));
    }
    sync_warp();
    T nan_probe = 0;  // NaN if any entry of the matrix is not finite
#pragma unroll
    for (int i = 0; i < N; ++i) {
#pragma unroll
        for (int j = 0; j < N; ++j) {
            T& entry = system.a[i][j];
            entry = staged[lane * (N * N | 1) + (TRANSPOSED ? j * N + i : i * N + j)];
            nan_probe += entry * Real(0);
        }
    }
    sync_warp();

#pragma unroll
    for (int k = 0; k < N; ++k) system.eliminate(k);
    const int status = nan_probe != T(0) ? NON_FINITE : system.first_zero ? SINGULAR : OK;
    if (lane < members) info.set(first + lane, status);
    if (lane < members && lapack_info) lapack_info[first + lane](0) = system.first_zero;
#pragma unroll 2
    for (int rhs = 0; rhs < NRHS; ++rhs) {
        system.solve(rhs, status != OK, staged + lane * (N * NRHS | 1) + rhs);
    }
    sync_warp();
    T* const solutions = x.data + first * (N * NRHS) + lane;
#pragma unroll
    for (int e = 0; e < N * NRHS * WARP; e += WARP) {
        if (e < members * N * NRHS - lane) solutions[e] = staged[staged_at<N * NRHS>(e + lane)];
    }
}
