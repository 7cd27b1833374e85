// Householder reduction to Hessenberg form in global memory, with one pass over the matrix a
// column: the pass that applies one reflector also takes the products with the next. Z lies under
// H, as more rows that are multiplied from the right. Any size.
//
// A warp takes a tile of rows, a packet a lane, in every `strips`-th group of four columns. One
// block does everything, or else the two phases are launched in turn and many blocks share a pass.

#include "core/runs.cuh"
#include "eig/state.cuh"

constexpr int RUN = PER_PACKET<T>, TILE = WARP * RUN, WARPS = THREADS / WARP;

// Vectors of `rows` entries. The last reflector changes the matrix by -(y uᴴ + u z).
struct Vectors {
    T *tau, *y, *z, *u, *v;   // u is the last reflector, and v the next
    T *y_parts, *z_parts;     // of A v, one a strip, and of vᴴ A, one a tile
    int rows, strips, tiles;  // the tiles of H alone

    DEVICE Vectors(T* data, int n, int rows, int strips, int k)
        : tau(data), y(data + rows), z(y + rows), u(z + (1 + k % 2) * rows),
          v(z + (2 - k % 2) * rows), y_parts(z + 3 * rows), z_parts(y_parts + strips * rows),
          rows(rows), strips(strips), tiles((n + TILE - 1) / TILE) {}
};

DEVICE T block_total(T x, int slot) {
    T* const sums = shared_memory<T>() + slot * WARPS;
    x = group_sum<WARP>(x);
    if (threadIdx.x % WARP == 0) sums[threadIdx.x / WARP] = x;
    __syncthreads();
    return group_sum<WARPS>(sums[threadIdx.x % WARPS]);
}

DEVICE T sum_of_parts(const T* parts, int first, int count, int stride) {
    T sum = 0;
#pragma unroll 8
    for (int part = first; part < count; ++part) sum += parts[part * stride];
    return sum;
}

// Completes y and z, updates column k with them, and makes the reflector that clears it.
DEVICE void next_reflector(Columns h, int n, int k, Vectors s) {
    const T tau = k ? *s.tau : T(0);
    const auto z_sum = [&](int j) {
        return k ? conjugate(tau) * sum_of_parts(s.z_parts + j, k / TILE, s.tiles, s.rows) : T(0);
    };
    T overlap = 0;
    for (int i = threadIdx.x; i < s.rows; i += THREADS) {
        if (!k) s.u[i] = 0;
        const T y = k ? tau * sum_of_parts(s.y_parts + i, 0, s.strips, s.rows) : T(0);
        overlap = multiply_add(conjugate(s.u[i]), y, overlap);
        s.y[i] = y;
    }
    const T z_head_sum = z_sum(k);
    overlap = conjugate(tau) * block_total(overlap, 0);

    Real squares = 0;
    T* const head = shared_memory<T>() + 2 * WARPS;
    for (int i = threadIdx.x; i < s.rows; i += THREADS) {
        const T u = s.u[i], x = h(i, k) - s.y[i] - u * (z_head_sum - overlap);
        s.z[i] = i > k && i < n ? z_sum(i) - overlap * conjugate(u) : T(0);
        h(i, k) = x;
        if (i == k + 1) *head = x;
        if (i > k + 1 && i < n) squares += abs2(x);
    }
    squares = real_part(block_total(squares, 1));

    const Reflector reflector(*head, squares);
    const int end = k + 2 < n ? n : 0;  // the last column needs none
    for (int i = threadIdx.x; i < s.rows; i += THREADS) {
        const bool cleared = i > k && i < end;
        s.v[i] = !cleared ? T(0) : i == k + 1 ? T(1) : h(i, k) * reflector.scale;
        if (cleared) h(i, k) = i == k + 1 ? reflector.beta : 0;
    }
    if (!threadIdx.x) *s.tau = reflector.tau;
}

// Lanes 8c to 8c + 7 get the warp's sum of x[c].
DEVICE T sum_four(const T (&x)[QUAD], int lane) {
    const bool high = lane & 16, odd = lane & 8;
    const T first = (high ? x[2] : x[0]) + shuffle_xor(high ? x[0] : x[2], 16);
    const T second = (high ? x[3] : x[1]) + shuffle_xor(high ? x[1] : x[3], 16);
    return group_sum<8>((odd ? second : first) + shuffle_xor(odd ? first : second, 8));
}

DEVICE void update_strip(Columns h, int n, int k, Vectors s, int tile, int strip) {
    const int lane = threadIdx.x % WARP, top = tile * TILE + lane * RUN;
    const bool there = top < s.rows, from_left = tile >= k / TILE && tile < s.tiles;
    T y[RUN] = {}, u[RUN] = {}, v[RUN] = {}, products[RUN] = {};
    if (there) load_run(y, s.y + top), load_run(u, s.u + top), load_run(v, s.v + top);

    for (int j = ((k + 1) / QUAD + strip) * QUAD; j < n; j += s.strips * QUAD) {
        T x[QUAD][RUN] = {}, z_row[QUAD], u_row[QUAD], v_row[QUAD], sums[QUAD] = {};
#pragma unroll
        for (int c = 0; c < QUAD; ++c) {
            if (there && j + c > k) load_run(x[c], &h(top, j + c));
        }
        load_run(z_row, s.z + j), load_run(u_row, s.u + j), load_run(v_row, s.v + j);
#pragma unroll
        for (int c = 0; c < QUAD; ++c) {
#pragma unroll
            for (int r = 0; r < RUN; ++r) {
                T entry = multiply_add(y[r], -conjugate(u_row[c]), x[c][r]);
                x[c][r] = entry = multiply_add(u[r], -z_row[c], entry);
                products[r] = multiply_add(entry, v_row[c], products[r]);
                sums[c] = multiply_add(conjugate(v[r]), entry, sums[c]);
            }
            if (there && j + c > k) store_run(x[c], &h(top, j + c));
        }
        if (!from_left) continue;
        const T sum = sum_four(sums, lane);
        if (lane % 8 == 0) s.z_parts[tile * s.rows + j + lane / 8] = sum;
    }
    if (there) store_run(products, s.y_parts + strip * s.rows + top);
}

// Phase 2k makes the reflector of column k, and phase 2k + 1 is the pass after it.
extern "C" __global__ void __launch_bounds__(THREADS)
eig_hessenberg(Stack<T> work, int n, int rows, Stack<T> vectors, int strips, int blocks,
               int first_phase, int end_phase) {
    const long long member = blockIdx.x / blocks;
    const Columns h = columns_of(work[member]);
    const int tiles = (rows + TILE - 1) / TILE;
    const int warp = blockIdx.x % blocks * WARPS + threadIdx.x / WARP;
    for (int phase = first_phase; phase < end_phase; ++phase) {
        const int k = phase / 2;
        const Vectors s(vectors[member].data, n, rows, strips, k);
        if (phase % 2 == 0) {
            next_reflector(h, n, k, s);
        } else {
            for (int task = warp; task < tiles * strips; task += blocks * WARPS) {
                update_strip(h, n, k, s, task % tiles, task / tiles);
            }
        }
        __syncthreads();
    }
}
