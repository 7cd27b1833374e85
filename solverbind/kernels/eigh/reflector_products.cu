// The upper triangle of Vᴴ V for each panel V of WIDTH reflectors, which are the inner products
// that larft takes. A block takes a panel, DEPTH rows at a time, and a thread a SIDE x SIDE tile.
//
// Each DEPTH rows are summed separately. The reflectors of a matrix such as I + 1 1ᵀ have equal
// entries, whose rounding errors add up in one long sum. With the vendor's GEMM, the vectors of
// such a matrix are up to 10 times less orthogonal than LAPACK's.

#include "core/runs.cuh"

constexpr int TILES = WIDTH / SIDE, PITCH = WIDTH + PER_PACKET<T>;
constexpr int COLUMNS_AT_ONCE = THREADS / DEPTH, LOADS = (WIDTH - 1) / COLUMNS_AT_ONCE + 1;
static_assert(THREADS % DEPTH == 0);

// `v` has zeros above its diagonal. Each panel's products go to its own rows of `products`.
extern "C" __global__ void __launch_bounds__(THREADS)
reflector_products(Stack<const T> v, int n, Stack<T> products) {
    const int panels = (n - 1) / WIDTH + 1, start = blockIdx.x % panels * WIDTH;
    const long long member = blockIdx.x / panels;
    T* const staged = shared_memory<T>();
    int top = threadIdx.x, left = 0;
    while (top > left) top -= ++left;
    const bool working = left < TILES;
    top *= SIDE, left *= SIDE;

    T ahead[LOADS];
    const int own_row = threadIdx.x % DEPTH;
    const auto own_column = [](int load) { return threadIdx.x / DEPTH + load * COLUMNS_AT_ONCE; };
    const auto fetch = [&](int first) {
#pragma unroll
        for (int load = 0; load < LOADS; ++load) {
            const int i = first + own_row, j = start + own_column(load);
            ahead[load] = i < n && j < min(n, start + WIDTH) ? v[member](i, j) : T(0);
        }
    };

    T totals[SIDE][SIDE] = {};
    fetch(start);
#pragma unroll 1
    for (int first = start; first < n; first += DEPTH) {
        __syncthreads();
#pragma unroll
        for (int load = 0; load < LOADS; ++load) {
            if (own_column(load) < WIDTH) staged[own_row * PITCH + own_column(load)] = ahead[load];
        }
        __syncthreads();
        fetch(first + DEPTH);
        if (!working) continue;
        T sums[SIDE][SIDE] = {};
#pragma unroll 4
        for (int row = 0; row < DEPTH; ++row) {
            T x[SIDE], y[SIDE];
            load_run(x, staged + row * PITCH + top);
            load_run(y, staged + row * PITCH + left);
#pragma unroll
            for (int entry = 0; entry < SIDE * SIDE; ++entry) {
                T& sum = sums[entry / SIDE][entry % SIDE];
                sum = multiply_add(conjugate(x[entry / SIDE]), y[entry % SIDE], sum);
            }
        }
#pragma unroll
        for (int entry = 0; entry < SIDE * SIDE; ++entry) {
            totals[entry / SIDE][entry % SIDE] += sums[entry / SIDE][entry % SIDE];
        }
    }
    if (!working) return;
#pragma unroll
    for (int i = 0; i < SIDE; ++i) {
        if (start + top + i < n) store_run(totals[i], &products[member](start + top + i, left));
    }
}
