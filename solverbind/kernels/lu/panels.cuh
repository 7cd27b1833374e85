// A block's operations on a matrix in global memory and a panel of WIDTH columns in shared memory.

#include "lu/tile.cuh"

// Calls store(i, j, a(i, j)) once for each entry, with several loads in flight. A warp covers
// ACROSS columns, or whole sectors of a column-major matrix.
template <int ACROSS, class S, class Store>
DEVICE void for_each_entry(Matrix<S> a, int rows, int columns, Store store) {
    constexpr int AT_ONCE = 8;
    const int across = a.row_major() ? ACROSS : min(ACROSS, 4), down = blockDim.x / across;
    const long long stride = down * a.row_stride;
    for (int top = threadIdx.x / across; top < rows; top += AT_ONCE * down) {
        for (int j = threadIdx.x % across; j < columns; j += across) {
            T entries[AT_ONCE];
            const T* entry = &a(top, j);
#pragma unroll
            for (int e = 0; e < AT_ONCE; ++e, entry += stride) {
                entries[e] = top + e * down < rows ? *entry : T(0);
            }
#pragma unroll
            for (int e = 0; e < AT_ONCE; ++e) {
                if (top + e * down < rows) store(top + e * down, j, entries[e]);
            }
        }
    }
}

// The trailing update (gemm). The first WIDTH rows of `a` are solved. From each other row it
// subtracts their product with that row of the panel, term by term as in the elimination, so that
// equal rows cancel exactly. A lane keeps a column of the solved rows in registers, and goes down
// the rest of it RUN rows at a time. The panel must be readable for RUN rows past its end.
DEVICE void subtract_product(const T* panel, Matrix<T> a, int rows, int columns) {
    constexpr int PACKED = PER_PACKET<T>;
    const int stride = a.row_stride;
    const int runs = (rows - WIDTH + RUN - 1) / RUN, strips = (columns - 1) / WARP + 1;
    if (runs <= 0 || columns <= 0) return;
    const int warps = blockDim.x / WARP, per_warp = (runs * strips - 1) / warps + 1;
    int task = threadIdx.x / WARP * per_warp;
    const int end = min(task + per_warp, runs * strips);
    while (task < end) {
        const int strip = task / runs, count = min(end, (strip + 1) * runs) - task;
        const int j = strip * WARP + threadIdx.x % WARP;
        int top = WIDTH + (task - strip * runs) * RUN;
        int remaining = j < columns ? min(rows - top, count * RUN) : 0;
        task += count;

        T solved[WIDTH], next[RUN];
        T* column = &a(0, min(j, columns - 1));
        read_column(solved, column, stride, WIDTH);
        column += (long long)top * stride;
        read_column(next, column, stride, remaining);
#pragma unroll 1
        for (int run = 0; run < count; ++run, top += RUN, remaining -= RUN) {
            T entries[RUN];
#pragma unroll
            for (int i = 0; i < RUN; ++i) entries[i] = next[i];
            T* const below = column + (long long)RUN * stride;
            read_column(next, below, stride, remaining - RUN);
#pragma unroll
            for (int k = 0; k < WIDTH; k += PACKED) {
#pragma unroll
                for (int i = 0; i < RUN; ++i) {
                    T factors[PACKED];
                    load_run(factors, panel + (top + i) * PITCH + k);
#pragma unroll
                    for (int e = 0; e < PACKED; ++e) {
                        entries[i] = multiply_add(-factors[e], solved[k + e], entries[i]);
                    }
                }
            }
            write_column(entries, column, stride, remaining);
            column = below;
        }
    }
}
