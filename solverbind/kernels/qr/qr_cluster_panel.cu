// LAPACK's geqr2 for a tall panel of up to WIDTH columns, in the registers of a cluster of BLOCKS
// blocks. Each block holds a band of rows, a warp COLUMNS of its columns, and a lane ROWS rows.
//
// A column costs one exchange through distributed shared memory, of its tail's products with all
// columns. Those with the finished columns give Vᴴ V, and so the inverse of larft's T.

#include "core/cluster.cuh"
#include "core/runs.cuh"
#include "core/scatter.cuh"
#include "qr/norm_key.cuh"

constexpr int WARPS = THREADS / WARP, WIDTH = WARPS * COLUMNS, TOP_SLOTS = (WIDTH - 1) / WARP + 1;
static_assert(TOP_SLOTS <= ROWS);

// A block's share of a column's product with the tail, and of its entry in the diagonal's row.
struct Message { T dot, top; };

struct SharedStorage {
    ClusterExchange<Message, BLOCKS * WIDTH, BLOCKS * WIDTH> exchange;
    alignas(16) T column[2][WARP * PITCH];
    T tops[WIDTH];
};
static_assert(sizeof(SharedStorage) <= SHARED_BYTES);

DEVICE Message total(const Message* messages, int column) {
    Message sum = {0, messages[column].top};
#pragma unroll
    for (int block = 0; block < BLOCKS; ++block) sum.dot += messages[block * WIDTH + column].dot;
    return sum;
}

// `a`, `v` and `w` are column-major. `a` takes R, and with `raw` the reflectors below it. `v` takes
// the reflectors with their ones. `w` and the upper triangle of `products` take a system whose
// solution is W = V T. They are V and the inverse of T, but for a reflector with a tau of zero.
extern "C" __global__ void CLUSTER_OF(BLOCKS) __launch_bounds__(THREADS, 1)
qr_cluster_panel(Stack<T> a, Stack<T> v, Stack<T> w, Stack<T> taus, Stack<T> products, int m, int n,
                 int raw) {
    SharedStorage& shared = *shared_memory<SharedStorage>();
    a.row_stride = v.row_stride = w.row_stride = 1;
    const int member = blockIdx.x / BLOCKS, block = blockIdx.x % BLOCKS;
    const int lane = threadIdx.x % WARP, left = threadIdx.x / WARP * COLUMNS;
    const int own = left + lane % COLUMNS;  // the column whose scalars this lane keeps
    const auto row = [&](int r) { return (block * ROWS + r) * WARP + lane; };
    const auto send = [&](int round, Message message) {
        for (int target = lane / COLUMNS; target < BLOCKS; target += WARP / COLUMNS) {
            shared.exchange.send(round, target, block * WIDTH + own, message);
        }
    };

    T held[COLUMNS][ROWS];
    Real largest = 0;
#pragma unroll
    for (int e = 0; e < COLUMNS * ROWS; ++e) {
        const int c = e / ROWS, r = e % ROWS;
        held[c][r] = row(r) < m && left + c < n ? a[member](row(r), left + c) : T(0);
    }
    shared.exchange.init();
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        Real size = 0;
#pragma unroll
        for (int r = 0; r < ROWS; ++r) size = fmax(size, max_abs_part(held[c][r]));
        size = group_max<WARP>(size);
        if (left + c == own) largest = size;
    }
    send(0, {largest, 0});
    const Message* const sizes = shared.exchange.receive(0);
#pragma unroll
    for (int b = 0; b < BLOCKS; ++b) largest = fmax(largest, real_part(sizes[b * WIDTH + own].dot));
    const int exponent = column_exponent(largest);
#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        const Real factor = power_of_two<Real>(-shuffle<COLUMNS>(exponent, c));
#pragma unroll
        for (int r = 0; r < ROWS; ++r) held[c][r] *= factor;
    }

    // A finished column keeps its tail, which `scale` turns into the reflector.
    T scale = 0;
    Real beta = 0;
#pragma unroll 1
    for (int j = 0; j < n; ++j) {
        T* const run = shared.column[j % 2] + lane * PITCH;
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            if (left + c == j) store_run(held[c], run);
#pragma unroll
            for (int r = 0; r < TOP_SLOTS; ++r) {
                if (r * WARP + lane == j) shared.tops[left + c] = held[c][r];
            }
        }
        __syncthreads();
        T x[ROWS], dots[COLUMNS] = {};
        load_run(x, run);
#pragma unroll
        for (int r = 0; r < TOP_SLOTS; ++r) x[r] = row(r) > j ? x[r] : T(0);
#pragma unroll
        for (int e = 0; e < COLUMNS * ROWS; ++e) {
            const int c = e % COLUMNS, r = e / COLUMNS;
            dots[c] = multiply_add(conjugate(x[r]), held[c][r], dots[c]);
        }
        send(j + 1, {scattered_sum(dots), shared.tops[own]});

        const Message* const messages = shared.exchange.receive(j + 1);
        const Message pivot = total(messages, j), sum = total(messages, own);
        const Reflector h(pivot.top, real_part(pivot.dot));
        const T projection = multiply_add(conjugate(h.scale), sum.dot, sum.top);  // vᴴ column
        const T multiple = own > j ? conjugate(h.tau) * h.scale * projection : T(0);
        if (block == 0 && lane < COLUMNS && own <= j) {
            const T entry = own < j ? conjugate(scale * projection)
                                    : conjugate(h.tau) * refined_reciprocal(abs2(h.tau));
            products[member](own, j) = h.tau == T(0) ? T(own == j) : entry;
            if (own == j) taus[member](j) = h.tau;
        }
        if (own == j) scale = h.scale, beta = h.beta;
#pragma unroll
        for (int r = 0; r < TOP_SLOTS; ++r) x[r] = row(r) == j ? pivot.top - T(h.beta) : x[r];
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            const T factor = -shuffle<COLUMNS>(multiple, c);
#pragma unroll
            for (int r = 0; r < ROWS; ++r) held[c][r] = multiply_add(factor, x[r], held[c][r]);
        }
    }

#pragma unroll
    for (int c = 0; c < COLUMNS; ++c) {
        const int j = left + c;
        const T to_v = shuffle<COLUMNS>(scale, c), diagonal = shuffle<COLUMNS>(beta, c);
        const Real to_r = power_of_two<Real>(shuffle<COLUMNS>(exponent, c));
#pragma unroll
        for (int r = 0; r < ROWS; ++r) {
            const int i = row(r);
            if (i >= m || j >= n) continue;
            const bool below = r >= TOP_SLOTS || i > j;
            const T entry = below ? held[c][r] * to_v : (i < j ? held[c][r] : diagonal) * to_r;
            v[member](i, j) = below ? entry : T(i == j);
            w[member](i, j) = below ? entry : T(i == j && to_v != T(0));
            if (raw || !below) a[member](i, j) = entry;
        }
    }
}
