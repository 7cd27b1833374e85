// The cyclic Jacobi eigenvalue method, as cuSOLVER's syevj. One thread takes a matrix of order N,
// with the upper triangle and the vectors in its registers. N is at most about 8.

#include "core/team.cuh"
#include "core/tiny_stores.cuh"
#include "eigh/input.cuh"
#include "eigh/rotation.cuh"

constexpr int MAX_SWEEPS = 40;  // convergence is certain, and quadratic after two or three

struct Eigenproblem {
    Real diagonal[N];
    T upper[N][N];  // only above the diagonal
    T vectors[N][N];

    DEVICE bool converged() const {
        bool needed = false;
#pragma unroll
        for (int p = 0; p < N; ++p) {
#pragma unroll
            for (int q = p + 1; q < N; ++q) {
                needed |= needs_rotation(diagonal[p], diagonal[q], upper[p][q]);
            }
        }
        return !needed;
    }

    DEVICE void rotate(int p, int q) {
        const JacobiRotation<T> rotation(diagonal[p], diagonal[q], upper[p][q]);
        upper[p][q] = 0;
#pragma unroll
        for (int i = 0; i < N; ++i) {
            if constexpr (VECTORS) rotation.apply(vectors[i][p], vectors[i][q]);
            if (i == p || i == q) continue;
            T left = i < p ? upper[i][p] : conjugate(upper[p][i]);
            T right = i < q ? upper[i][q] : conjugate(upper[q][i]);
            rotation.apply(left, right);
            upper[min(i, p)][max(i, p)] = i < p ? left : conjugate(left);
            upper[min(i, q)][max(i, q)] = i < q ? right : conjugate(right);
        }
    }

    // Pairs with the same p + q, modulo N, are disjoint, so their rotations overlap in time.
    DEVICE void sweep() {
#pragma unroll
        for (int sum = 1; sum <= N; ++sum) {
#pragma unroll
            for (int p = 0; p < N; ++p) {
                if (p < (sum + N - p) % N) rotate(p, (sum + N - p) % N);
            }
        }
    }

    template <class S> static DEVICE void swap_if(bool wanted, S& a, S& b) {
        const S first = wanted ? b : a;
        b = wanted ? a : b;
        a = first;
    }

    DEVICE void sort() {
#pragma unroll
        for (int round = 0; round < N; ++round) {
#pragma unroll
            for (int j = round % 2; j + 1 < N; j += 2) {
                const bool descending = diagonal[j] > diagonal[j + 1];
                swap_if(descending, diagonal[j], diagonal[j + 1]);
#pragma unroll
                for (int i = 0; i < N; ++i) swap_if(descending, vectors[i][j], vectors[i][j + 1]);
            }
        }
    }
};

extern "C" __global__ void __launch_bounds__(THREADS)
jacobi(long long batch, Stack<const T> a, Stack<Real> w, Stack<T> v, InfoArray info) {
    const Team<1> team(batch);
    Eigenproblem problem;
    InputScale scaling;
#pragma unroll
    for (int i = 0; i < N; ++i) {
#pragma unroll
        for (int j = 0; j < N; ++j) {
            problem.vectors[i][j] = Real(i == j);
            if (j >= i) scaling.include(problem.upper[i][j] = hermitian_entry(a[team.task], i, j));
        }
    }
#pragma unroll
    for (int i = 0; i < N; ++i) {
#pragma unroll
        for (int j = i; j < N; ++j) problem.upper[i][j] = scaling.scaled(problem.upper[i][j]);
        problem.diagonal[i] = real_part(problem.upper[i][i]);
    }

    int sweeps = 0;
#pragma unroll 1
    for (; sweeps < MAX_SWEEPS && !problem.converged(); ++sweeps) problem.sweep();
    problem.sort();

    const int status = !scaling.finite() ? NON_FINITE : sweeps == MAX_SWEEPS ? UNCONVERGED : OK;
    const Real nan_if_failed = status == OK ? Real(1) : not_a_number<Real>();
    if (team.live) {
        info.set(team.task, status);
        const Real scale = power_of_two<Real>(scaling.exponent()) * nan_if_failed;
#pragma unroll
        for (int i = 0; i < N; ++i) w[team.task](i) = problem.diagonal[i] * scale;
    }
    if constexpr (VECTORS) {
        store_tiny<N, N>(v, batch, [&](int i, int j) {
            return problem.vectors[i][j] * nan_if_failed;
        });
    }
}
