// The Y for which up to WIDTH reflectors, the columns of V, multiply to I - Y Vᴴ. With G = Vᴴ V,
// column j of Y is tau[j] (V[:, j] - Y[:, :j] G[:j, j]). A thread finds a row, RUN entries at a
// time, and there may be any number of rows. Y has room for WIDTH columns.

#include "core/runs.cuh"

constexpr int RUN = 16;

// x -= y * products, from entry `first` on.
DEVICE void subtract(T (&x)[RUN], T y, const T* products, int first) {
    T run[RUN];
    load_run(run, products, first);
#pragma unroll
    for (int j = first; j < RUN; ++j) x[j] = multiply_add(-y, run[j], x[j]);
}

extern "C" __global__ void __launch_bounds__(THREADS)
weigh_reflectors(Stack<const T> v, Stack<const T> taus, Stack<const T> gram, Stack<T> y, int rows,
                 int columns) {
    const int parts = (rows - 1) / THREADS + 1, row = blockIdx.x % parts * THREADS + threadIdx.x;
    const long long member = blockIdx.x / parts;
    T* const staged = shared_memory<T>();  // G, with the taus on its diagonal
#pragma unroll 8
    for (int index = threadIdx.x; index < WIDTH * WIDTH; index += THREADS) {
        const int i = index / WIDTH, j = index % WIDTH;
        const bool used = i <= j && j < columns;
        staged[index] = !used ? T(0) : i == j ? taus[member](i) : gram[member](i, j);
    }
    __syncthreads();
    if (row >= rows) return;

#pragma unroll 1
    for (int left = 0; left < columns; left += RUN) {
        T x[RUN];
#pragma unroll
        for (int j = 0; j < RUN; ++j) x[j] = left + j < columns ? v[member](row, left + j) : T(0);
#pragma unroll 8
        for (int i = 0; i < left; ++i) subtract(x, y[member](row, i), staged + i * WIDTH + left, 0);
#pragma unroll
        for (int j = 0; j < RUN; ++j) {
            const T* const products = staged + (left + j) * WIDTH + left;
            y[member](row, left + j) = x[j] *= products[j];
            subtract(x, x[j], products, j + 1);
        }
    }
}
