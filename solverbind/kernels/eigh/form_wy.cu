// Forms W of the WY form (Bischof and Van Loan, 1987): each panel V of up to WIDTH reflectors
// multiplies to I - W Vᴴ. W is V T, for the T of larft. With G = Vᴴ V, column j of W is tau[j]
// (V[:, j] - W[:, :j] G[:j, j]). A thread finds a row, RUN entries at a time, and there may be any
// number of rows.

#include "core/runs.cuh"

// x -= w * products, from entry `first` on.
DEVICE void subtract(T (&x)[RUN], T w, const T* products, int first) {
    T run[RUN];
    load_run(run, products, first);
#pragma unroll
    for (int j = first; j < RUN; ++j) x[j] = multiply_add(-w, run[j], x[j]);
}

// `products` is from reflector_products.cu. `w` is padded to a multiple of RUN columns.
extern "C" __global__ void __launch_bounds__(THREADS)
form_wy(Stack<const T> v, int n, Stack<const T> taus, Stack<const T> products, Stack<T> w) {
    const int parts = (n - 1) / THREADS + 1, panels = (n - 1) / WIDTH + 1;
    const int start = blockIdx.x / parts % panels * WIDTH, columns = min(n - start, WIDTH);
    const int top = start + blockIdx.x % parts * THREADS, row = top + threadIdx.x;
    const long long member = blockIdx.x / parts / panels;
    if (top >= n) return;
    T* const staged = shared_memory<T>();  // G, with the taus on its diagonal
#pragma unroll 8
    for (int index = threadIdx.x; index < WIDTH * WIDTH; index += THREADS) {
        const int i = index / WIDTH, j = index % WIDTH;
        if (i > j || j >= columns) staged[index] = 0;
        else staged[index] = i == j ? taus[member](start + i) : products[member](start + i, j);
    }
    __syncthreads();
    if (row >= n) return;

    const auto own = [&](int j) -> T& { return w[member](row, start + j); };
#pragma unroll 1
    for (int left = 0; left < columns; left += RUN) {
        T x[RUN];
#pragma unroll
        for (int j = 0; j < RUN; ++j) {
            x[j] = left + j < columns ? v[member](row, start + left + j) : T(0);
        }
#pragma unroll 8
        for (int i = 0; i < left; ++i) subtract(x, own(i), staged + i * WIDTH + left, 0);
#pragma unroll
        for (int j = 0; j < RUN; ++j) {
            const T* const run = staged + (left + j) * WIDTH + left;
            own(left + j) = x[j] *= run[j];
            subtract(x, x[j], run, j + 1);
        }
    }
}
