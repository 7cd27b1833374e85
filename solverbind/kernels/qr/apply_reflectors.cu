// Applies reflectors one by one to a strip of columns that stays in one block's registers. It forms
// Qᴴ times a matrix (LAPACK's ormqr), or Q (orgqr), or the W of the WY form Q = I - W Vᴴ (Bischof
// and Van Loan, 1987), which is V times larft's T. For up to 2048 rows.
//
// tile.cuh says who holds which entry. The strip sits at the bottom of the tile, so the unused rows
// are skipped with the finished ones. A column is within one warp, so warps wait for each other
// only as the next CHUNK reflectors arrive in shared memory.

#include "core/runs.cuh"
#include "qr/load_store.cuh"

enum Applied { QH_TIMES_SOURCE, Q, W };  // as in apply_reflectors.py
constexpr bool BACKWARD = PRODUCT != QH_TIMES_SOURCE;

// Finished row slots are dropped this many at a time.
constexpr int PHASE_SLOTS = ROWS > 8 ? ROWS / 8 : 1;
constexpr int PER_THREAD = (CHUNK * HEIGHT - 1) / THREADS + 1;

// A thread's share of some reflectors, on their way from global to shared memory.
struct ReflectorChunk {
    T entries[PER_THREAD], tau;

    // Only the entries below the diagonal are read.
    DEVICE void fetch(Matrix<const T> v, Matrix<const T> taus, int first, int steps, int margin) {
        const T* corner = &v(int(threadIdx.x % HEIGHT) - margin, first + threadIdx.x / HEIGHT);
#pragma unroll
        for (int k = 0; k < PER_THREAD; ++k) {
            const int down = k * THREADS % HEIGHT, right = k * THREADS / HEIGHT;
            const int i = threadIdx.x % HEIGHT + down - margin;
            const int j = first + threadIdx.x / HEIGHT + right;
            entries[k] = i > j && j < steps ? corner[down + right * v.column_stride] : T(i == j);
        }
        const int j = first + threadIdx.x;
        tau = threadIdx.x < CHUNK && j < steps ? taus(j) : T(0);
    }

    DEVICE void store_shared(T* runs, T* taus) const {
#pragma unroll
        for (int k = 0; k < PER_THREAD; ++k) {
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
            // A column of W is zero until its own step makes it tau v.
            if constexpr (PRODUCT == W) dot -= Real(tile.column(c) == left + j);
            multiples[c] = taus[j] * dot;
        }
#pragma unroll
        for (int c = 0; c < COLUMNS; ++c) tile.subtract<TOP>(v, c, multiples[c]);
    }
}

// `v` is column-major. `target` may be `source`.
extern "C" __global__ void __launch_bounds__(THREADS, MIN_BLOCKS(RESIDENT_BLOCKS))
apply_reflectors(int batch, Stack<const T> v, Stack<const T> tau, int steps,
                 Stack<const T> source, Stack<T> target, int m, int n, InfoArray info) {
    // In forming Q the strips on the right take the most steps, so they start first and are full.
    const int member = blockIdx.x % batch, right = n - blockIdx.x / batch * WIDTH;
    const int left = max(right - WIDTH, 0);
    const int margin = HEIGHT - m;
    if (BACKWARD) steps = min(steps, right);
    const int chunks = (steps - 1) / CHUNK + 1;
    const auto first_step = [&](int pass) { return (BACKWARD ? chunks - 1 - pass : pass) * CHUNK; };

    Tile tile;
    int exponents[COLUMNS] = {};
    if constexpr (BACKWARD) {
        const T zero_or_nan = PRODUCT == Q && info.failed(member) ? not_a_number<T>() : T(0);
        tile.transform([&](T, int i, int c) {
            return zero_or_nan + Real(PRODUCT == Q && i - margin == left + tile.column(c));
        });
    } else {
        load(tile, {starting_at(source, member, left), 1, m, right - left, margin});
        const bool finite = tile.scale_columns(exponents);
        if (info.status && !finite && threadIdx.x == 0) info.set(member, NON_FINITE);
    }

    ReflectorChunk chunk;
    chunk.fetch(v[member], tau[member], first_step(0), steps, margin);
    for (int pass = 0; pass < chunks; ++pass) {
        T* runs = shared_memory<T>() + pass % 2 * CHUNK * DOWN * LANE_PITCH;
        T* taus = shared_memory<T>() + TAU_OFFSET + pass % 2 * CHUNK;
        chunk.store_shared(runs, taus);
        __syncthreads();
        if (pass + 1 < chunks) {
            chunk.fetch(v[member], tau[member], first_step(pass + 1), steps, margin);
        }
        apply_chunk(tile, margin + first_step(pass), first_step(pass) - left, runs, taus);
    }
    store(tile, {starting_at(target, member, left), 1, m, right - left, margin},
          [&](T entry, int, int c) { return entry * power_of_two<Real>(exponents[c]); });
}
