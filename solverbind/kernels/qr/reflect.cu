// Applies a run of reflectors to a strip of columns that stays in one block's registers: it forms
// Qᴴ times a matrix, or Q, or the Y of Q = I - Y Vᴴ. For up to 2048 rows.
//
// tile.cuh says who holds which entry. The strip sits at the bottom of the tile, so the unused
// rows are left out with the finished ones. A column is within one warp, so warps wait for each
// other only as the next CHUNK reflectors arrive in shared memory.

#include "core/runs.cuh"
#include "qr/transfer.cuh"

enum Product { TIMES_MATRIX, Q, Y };  // as in reflect.py
constexpr bool BACKWARD = PRODUCT != TIMES_MATRIX;

constexpr int PHASE_SLOTS = ROWS > 8 ? ROWS / 8 : 1;  // finished row slots are dropped in these
constexpr int SHARE = (CHUNK * HEIGHT - 1) / THREADS + 1;

// A thread's share of some reflectors, on their way from global to shared memory.
struct Chunk {
    T entries[SHARE], tau;

    // Only the entries below the diagonal are read.
    DEVICE void fetch(Matrix<const T> v, Matrix<const T> taus, int first, int steps, int margin) {
        const T* corner = &v(int(threadIdx.x % HEIGHT) - margin, first + threadIdx.x / HEIGHT);
#pragma unroll
        for (int k = 0; k < SHARE; ++k) {
            const int down = k * THREADS % HEIGHT, right = k * THREADS / HEIGHT;
            const int i = threadIdx.x % HEIGHT + down - margin;
            const int j = first + threadIdx.x / HEIGHT + right;
            entries[k] = i > j && j < steps ? corner[down + right * v.column_stride] : T(i == j);
        }
        const int j = first + threadIdx.x;
        tau = threadIdx.x < CHUNK && j < steps ? taus(j) : T(0);
    }

    DEVICE void publish(T* runs, T* taus) const {
#pragma unroll
        for (int k = 0; k < SHARE; ++k) {
            const unsigned i = threadIdx.x % HEIGHT + k * THREADS % HEIGHT;
            const unsigned j = threadIdx.x / HEIGHT + k * THREADS / HEIGHT;
            if (j < CHUNK) runs[(j * DOWN + i % DOWN) * LANE_PITCH + i / DOWN] = entries[k];
        }
        if (threadIdx.x < CHUNK) taus[threadIdx.x] = BACKWARD ? tau : conjugate(tau);
    }
};

// The first reflector's 1 is in the tile's row `top` and its column `left`.
template <int TOP = 0>
DEVICE void apply_chunk(Tile& tile, int top, int left, const T* runs, const T* taus) {
    if constexpr (TOP + PHASE_SLOTS < ROWS) {
        if (top >= (TOP + PHASE_SLOTS) * DOWN) {
            return apply_chunk<TOP + PHASE_SLOTS>(tile, top, left, runs, taus);
        }
    }
#pragma unroll 1
    for (int step = 0; step < CHUNK; ++step) {
        const int j = BACKWARD ? CHUNK - 1 - step : step;
        T v[ROWS], multiples[COLUMNS];
        load_run(v, runs + (j * DOWN + tile.down) * LANE_PITCH, TOP);
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) {
            T dot = tile.dot<TOP>(v, c);
            // A column of Y is zero until its own step makes it tau v.
            if constexpr (PRODUCT == Y) dot -= Real(tile.column(c) == left + j);
            multiples[c] = taus[j] * dot;
        }
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) tile.subtract<TOP>(v, c, multiples[c]);
    }
}

// `v` is column-major. `target` may be `source`.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(BLOCKS))
reflect(int batch, Stack<const T> v, Stack<const T> tau, int steps, Stack<const T> source,
        Stack<T> target, int m, int n, InfoArray info) {
    // The strips on the right take Q the most steps, so they start first and are the full ones.
    const int member = blockIdx.x % batch, right = n - blockIdx.x / batch * WIDTH;
    const int left = max(right - WIDTH, 0);
    const int margin = HEIGHT - m;
    if (BACKWARD) steps = min(steps, right);
    const int chunks = (steps - 1) / CHUNK + 1;
    const auto first_step = [&](int turn) { return (BACKWARD ? chunks - 1 - turn : turn) * CHUNK; };

    Tile tile;
    int exponents[COLUMNS] = {};
    if constexpr (BACKWARD) {
        const T blank = PRODUCT == Q && info.failed(member) ? not_a_number<T>() : T(0);
        tile.transform([&](T, int i, int c) {
            return blank + Real(PRODUCT == Q && i - margin == left + tile.column(c));
        });
    } else {
        load(tile, {starting_at(source, member, left), 1, m, right - left, margin});
        const bool finite = tile.scale_columns(exponents);
        if (info.status && !finite && threadIdx.x == 0) info.set(member, NON_FINITE);
    }

    Chunk chunk;
    chunk.fetch(v[member], tau[member], first_step(0), steps, margin);
    for (int turn = 0; turn < chunks; ++turn) {
        T* runs = shared_memory<T>() + turn % 2 * CHUNK * DOWN * LANE_PITCH;
        T* taus = shared_memory<T>() + TAU_OFFSET + turn % 2 * CHUNK;
        chunk.publish(runs, taus);
        __syncthreads();
        if (turn + 1 < chunks) {
            chunk.fetch(v[member], tau[member], first_step(turn + 1), steps, margin);
        }
        apply_chunk(tile, margin + first_step(turn), first_step(turn) - left, runs, taus);
    }
    store(tile, {starting_at(target, member, left), 1, m, right - left, margin},
          [&](T entry, int, int c) { return entry * power_of_two<Real>(exponents[c]); });
}
