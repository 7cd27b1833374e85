// The eigenvectors X of Schur forms in global memory (trevc). LANES lanes take a vector: one
// thread, with X row-major, or for large matrices a warp, with X column-major. X starts as zero.

#include "eig/state.cuh"
#include "eig/substitute.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
eig_substitute(Stack<const T> adjoint, int n, Stack<const Value> values,
               Stack<const MemberState> states, Stack<T> x) {
    const int blocks = (n * LANES + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int thread = blockIdx.x % blocks * THREADS + threadIdx.x;
    const int j = n - 1 - thread / LANES, top = n - 1 - thread / WARP * WARP / LANES;
    if (j < 0 || !states[member](0).progress.converged()) return;
    const auto t = [data = adjoint[member].data, n](int i, int k) {
        return conjugate(data[i * n + k]);
    };
    const auto entry = [data = x[member].data, n](int i, int k) -> T& {
        return data[LANES == 1 ? i * n + k : i + k * n];
    };
    const Real noise = n * Precision<Real>::epsilon * SCALED_MAX;
    back_substitute<LANES>(thread % LANES, t, values[member].data, entry, j, top, noise);
}
