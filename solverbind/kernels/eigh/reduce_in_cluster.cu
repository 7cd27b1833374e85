// Householder tridiagonalization (sytd2, the unblocked sytrd) from order ORDER down to REST, on
// chip in a cluster of BLOCKS blocks.
//
// Whole columns are distributed cyclically over the cluster's warps, and their rows over the lanes.
// A smaller matrix has zeros above and to its left. The top SHARED_ROWS * 32 rows, which finish
// first, are in shared memory, and the others in registers.
//
// A column costs one exchange through distributed shared memory. The reflector of column k - 1 is
// e_k + scale * tail, so its product with A is column k + scale * A tail. The warps send those two
// vectors to every block, and each block works out the update and the next tail for itself.

#include "core/cluster.cuh"
#include "eigh/reduction.cuh"

constexpr int WARPS = THREADS / WARP * BLOCKS, ROWS = ORDER / WARP, STEPS = ORDER - REST;
constexpr int PITCH = COLUMNS | 1;  // of a warp's messages; odd, to avoid bank conflicts
constexpr int ENTRIES = LENGTH / THREADS;  // of a vector, for each thread
static_assert(COLUMNS <= SUMS && SUMS <= WARP);

struct Message { T product, entry; };

struct SharedStorage {
    ClusterExchange<Message, WARPS * PITCH, WARPS * COLUMNS> exchange;
    T v[LENGTH], w[LENGTH], tail[LENGTH];
    T pivot_rows[THREADS / WARP][COLUMNS];
    T head;
    alignas(16) Real partials[THREADS / WARP];
    T top_rows[SHARED_ROWS ? SHARED_ROWS * COLUMNS * THREADS : 1];
};
static_assert(sizeof(SharedStorage) <= SHARED_BYTES);

// `partials` is in use until the next barrier.
DEVICE Real block_sum(Real x, Real (&partials)[THREADS / WARP]) {
    x = group_sum<WARP>(x);
    if (threadIdx.x % WARP == 0) partials[threadIdx.x / WARP] = x;
    __syncthreads();
    Real halves[2] = {};
#pragma unroll
    for (int warp = 0; warp < THREADS / WARP; ++warp) halves[warp % 2] += partials[warp];
    return halves[0] + halves[1];
}

struct ClusterTile {
    T bottom_rows[ROWS - SHARED_ROWS][COLUMNS];
    T* top_rows;
    int lane, warp;

    DEVICE int row(int r) const { return r * WARP + lane; }
    DEVICE int column(int c) const { return c * WARPS + warp; }
    DEVICE T& at(int r, int c) {
        if (r < SHARED_ROWS) return top_rows[(r * COLUMNS + c) * THREADS];
        return bottom_rows[r - SHARED_ROWS][c];
    }

    template <class Visit> DEVICE void for_each(int top, Visit visit) {
#pragma unroll
        for (int r = top; r < ROWS; ++r) {
#pragma unroll
            for (int c = top * WARP / WARPS; c < COLUMNS; ++c) visit(at(r, c), r, c);
        }
    }

    // Subtracts v wᴴ + w vᴴ, and visits the new entries with their rows' entries of the tail.
    template <class Visit> DEVICE void update(int top, const SharedStorage& shared, Visit visit) {
        const int left = top * WARP / WARPS;
        T v[COLUMNS], w[COLUMNS];
#pragma unroll
        for (int c = left; c < COLUMNS; ++c) v[c] = shared.v[column(c)], w[c] = shared.w[column(c)];
#pragma unroll
        for (int r = top; r < ROWS; ++r) {
            const T v_row = shared.v[row(r)], w_row = shared.w[row(r)], tail = shared.tail[row(r)];
#pragma unroll
            for (int c = left; c < COLUMNS; ++c) {
                const T entry = rank2_update(at(r, c), v_row, w_row, v[c], w[c]);
                at(r, c) = entry;
                visit(entry, tail, c);
            }
        }
    }

    // Updates, and sends A tail and column k. Returns this lane's share of the tail's squares.
    DEVICE Real send(int round, int k, int top, SharedStorage& shared) {
        T sums[SUMS] = {};
        Real squares = 0;
        update(top, shared, [&](T entry, T tail, int c) {
            sums[c] = multiply_add(conjugate(entry), tail, sums[c]);
            if (c == COLUMNS - 1) squares += abs2(tail);
        });
        T* const pivot_row = shared.pivot_rows[threadIdx.x / WARP];
#pragma unroll
        for (int r = top; r < min(top + 2, ROWS); ++r) {
            if (row(r) != k) continue;
#pragma unroll
            for (int c = top * WARP / WARPS; c < COLUMNS; ++c) pivot_row[c] = at(r, c);
        }
        sync_warp();
        const int c = lane % SUMS;
        const T entry = conjugate(pivot_row[min(c, COLUMNS - 1)]);
        T product = reduce_scatter<1>(sums);
#pragma unroll
        for (int mask = SUMS; mask < WARP; mask *= 2) product += shuffle_xor(product, mask);
#pragma unroll
        for (int first = 0; first < BLOCKS; first += WARP / SUMS) {
            const int block = first + lane / SUMS;
            if (c < COLUMNS && block < BLOCKS) {
                shared.exchange.send(round, block, warp * PITCH + c, {product, entry});
            }
        }
        return squares;
    }
};

// `a` is a finite, scaled lower triangle of order n. The unreduced part is written back to it.
extern "C" __global__ void CLUSTER_OF(BLOCKS) __launch_bounds__(THREADS, 1)
reduce_in_cluster(Stack<T> a, int n, Stack<Real> bands, Stack<Stored> reflectors,
                  Stack<Stored> taus) {
    a.row_stride = bands.row_stride = reflectors.row_stride = taus.row_stride = 1;
    const long long member = blockIdx.x / BLOCKS;
    const int block = blockIdx.x % BLOCKS, first = ORDER - n;
    SharedStorage& shared = *shared_memory<SharedStorage>();
    ClusterTile tile;
    tile.top_rows = shared.top_rows + threadIdx.x;
    tile.lane = threadIdx.x % WARP;
    tile.warp = (block * THREADS + threadIdx.x) / WARP;
    tile.for_each(0, [&](T& entry, int r, int c) {
        const int i = tile.row(r) - first, j = tile.column(c) - first;
        const bool inside = min(i, j) >= 0 && j < n;
        entry = inside ? hermitian_entry(a[member], i, j) : T(0);
    });
    for (int i = threadIdx.x; i < LENGTH; i += THREADS) {
        shared.v[i] = shared.w[i] = shared.tail[i] = 0;
    }
    if (threadIdx.x == 0) shared.head = 0;
    shared.exchange.init();

    Real diagonal = 0;
    const auto step = [&](int k, int top) {
        const Real squares = group_sum<WARP>(tile.send(k - first, k, top, shared));
        const Reflector reflector(shared.head, squares);
        const bool records = k > first && block == k % BLOCKS;
        if (records && threadIdx.x == 0) {
            Tridiagonalization{bands, reflectors, taus}
                .record(member, k - first - 1, diagonal, reflector);
        }
        const Message* const messages = shared.exchange.receive(k - first);
        const auto message = [&](int i) { return messages[i % WARPS * PITCH + i / WARPS]; };
        const auto product = [&](Message x) {
            return multiply_add(reflector.scale, x.product, x.entry);
        };

        T v[ENTRIES], y[ENTRIES], column[ENTRIES];
        Real dot = 0;
#pragma unroll
        for (int e = top * WARP / THREADS; e < ENTRIES; ++e) {
            const int i = e * THREADS + threadIdx.x;
            const Message own = i >= k && i < ORDER ? message(i) : Message{T(0), T(0)};
            v[e] = reflector_entry(reflector, k - 1, i, shared.tail[i]);
            y[e] = product(own), column[e] = own.entry;
            dot += real_part(conjugate(v[e]) * y[e]);
        }
        const Message pivot = message(k);
        dot = block_sum(dot, shared.partials);
        const T one = Real(1), w_pivot = w_entry(reflector.tau, one, product(pivot), dot);
        diagonal = real_part(rank2_update(pivot.entry, one, w_pivot, one, w_pivot));
#pragma unroll
        for (int e = top * WARP / THREADS; e < ENTRIES; ++e) {
            const int i = e * THREADS + threadIdx.x;
            const T w = w_entry(reflector.tau, v[e], y[e], dot);
            const T entry = rank2_update(column[e], v[e], w, one, w_pivot);
            shared.v[i] = v[e], shared.w[i] = w, shared.tail[i] = i > k + 1 ? entry : T(0);
            if (i == k + 1) shared.head = entry;
            if (records && i >= k && i < ORDER) {
                reflectors[member](i - first, k - first - 1) = converted<Stored>(v[e]);
            }
        }
        __syncthreads();
    };
    int k = first;
#pragma unroll
    for (int top = 0; top * WARP < STEPS; ++top) {
#pragma unroll 1
        for (; k <= min((top + 1) * WARP, STEPS); ++k) step(k, top);
    }

    tile.update(STEPS / WARP, shared, [](T, T, int) {});
    tile.for_each(STEPS / WARP, [&](T entry, int r, int c) {
        const int i = tile.row(r), j = tile.column(c);
        if (i >= j && j >= STEPS) a[member](i - first, j - first) = entry;
    });
}
