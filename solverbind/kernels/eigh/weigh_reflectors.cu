// The Y for which up to WIDTH reflectors, the columns of V, multiply to I - Y Vᴴ. With G = Vᴴ V,
// column j of Y is tau[j] (V[:, j] - Y[:, :j] G[:j, j]). A thread has a row, and there may be any
// number of them. Y has all WIDTH columns.

#include "core/runs.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
weigh_reflectors(Stack<const T> v, Stack<const T> taus, Stack<const T> gram, Stack<T> y, int rows,
                 int columns) {
    const int parts = (rows - 1) / THREADS + 1, row = blockIdx.x % parts * THREADS + threadIdx.x;
    const long long member = blockIdx.x / parts;
    T* const staged = shared_memory<T>();  // G, with the taus on its diagonal
#pragma unroll 8
    for (int index = threadIdx.x; index < WIDTH * WIDTH; index += THREADS) {
        const int i = index / WIDTH, j = index % WIDTH;
        staged[index] = i > j || j >= columns ? T(0) : i == j ? taus[member](i) : gram[member](i, j);
    }
    T x[WIDTH];
    const T* source = &v[member](min(row, rows - 1));
#pragma unroll
    for (int j = 0; j < WIDTH; ++j, source += v.column_stride) x[j] = j < columns ? *source : T(0);
    __syncthreads();
    if (row >= rows) return;

    T* target = &y[member](row);
#pragma unroll
    for (int i = 0; i < WIDTH; ++i, target += y.column_stride) {
        T products[WIDTH];
        load_run(products, staged + i * WIDTH, i);
        x[i] *= products[i];
        *target = x[i];
#pragma unroll
        for (int j = i + 1; j < WIDTH; ++j) x[j] = multiply_add(-x[i], products[j], x[j]);
    }
}
