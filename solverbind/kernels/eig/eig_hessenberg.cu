// Householder reduction to Hessenberg form (gehd2, the unblocked gehrd), for any size. Each column
// costs one pass over the trailing matrix: the pass that applies one reflector also forms the
// products with the next. The rows above are left to eig_reflect_rows.cu. ON_CHIP works on a copy
// in shared memory.
//
// A warp takes a tile of rows, 16 bytes per lane, in a strip: every few groups of four columns. One
// block does everything, or with MULTIBLOCK the two phases are launched in turn and many blocks
// share a pass.

#include "core/runs.cuh"
#include "eig/hessenberg_storage.cuh"

constexpr int RUN = PER_PACKET<T>, TILE = WARP * RUN, WARPS = THREADS / WARP;

// How pass k is divided among the warps.
struct PassShape {
    int top, tiles, strips;

    DEVICE PassShape(int k, int rows, int warps)
        : top(k & -BAND), tiles((rows - top + TILE - 1) / TILE),
          strips(MULTIBLOCK ? min(max(warps / tiles, 1), MAX_STRIPS) : MAX_STRIPS) {}
};

// Each has `rows` entries. The last reflector changes the matrix by -(y uᴴ + u z).
struct WorkVectors {
    T *y, *z, *u, *v;      // u is the last reflector, and v the next
    T *y_parts, *z_parts;  // partial sums of A v, one per strip, and of vᴴ A, one per tile
    int rows;

    DEVICE WorkVectors(T* data, int rows, int k)
        : y(data), z(y + rows), u(z + (1 + k % 2) * rows), v(z + (2 - k % 2) * rows),
          y_parts(z + 3 * rows), z_parts(y_parts + MAX_STRIPS * rows), rows(rows) {}
};

// Shared memory starts with the partial sums of two block reductions, and one more entry.
constexpr int SUMS = (2 * WARPS + QUAD) & -QUAD;

DEVICE T block_total(T x, int slot) {
    T* const sums = shared_memory<T>() + slot * WARPS;
    x = group_sum<WARP>(x);
    if (threadIdx.x % WARP == 0) sums[threadIdx.x / WARP] = x;
    __syncthreads();
    return group_sum<WARPS>(sums[threadIdx.x % WARPS]);
}

DEVICE T sum_of_parts(const T* parts, int count, int stride) {
    T sum = 0;
#pragma unroll(ON_CHIP ? 2 : 8)
    for (int part = 0; part < count; ++part) sum += parts[part * stride];
    return sum;
}

// Completes y and z from the last pass, updates column k, and makes the reflector that clears it.
DEVICE void next_reflector(ColumnMajor h, int n, int k, WorkVectors s, PassShape last) {
    const int first = (k & -BAND) + threadIdx.x;
    const T tau = k ? stored_tau(h, k - 1) : T(0);
    const int strips = k ? last.strips : 0, tiles = k ? last.tiles : 0;
    const auto z_sum = [&](int j) {
        return conjugate(tau) * sum_of_parts(s.z_parts + j, tiles, s.rows);
    };
    T overlap = 0;
#pragma unroll 1
    for (int i = first; i < s.rows; i += THREADS) {
        if (!k) s.u[i] = 0;
        const T y = s.y[i] = tau * sum_of_parts(s.y_parts + i, strips, s.rows);
        overlap = multiply_add(conjugate(s.u[i]), y, overlap);
    }
    const T z_head_sum = z_sum(k);
    overlap = conjugate(tau) * block_total(overlap, 0);

    Real squares = 0;
    T* const head = shared_memory<T>() + 2 * WARPS;
#pragma unroll 1
    for (int i = first; i < s.rows; i += THREADS) {
        const T u = s.u[i], x = h(i, k) - s.y[i] - u * (z_head_sum - overlap);
        s.z[i] = i > k && i < n ? z_sum(i) - overlap * conjugate(u) : T(0);
        if (i > k + 1) s.v[i] = x, squares += abs2(x);
        else h(i, k) = x;
        if (i == k + 1) *head = x;
    }
    squares = real_part(block_total(squares, 1));

    const Reflector reflector(*head, squares);
    const bool needed = k + 2 < n;
#pragma unroll 1
    for (int i = first; i < s.rows; i += THREADS) {
        const T v = i <= k || !needed ? T(0) : i == k + 1 ? T(1) : s.v[i] * reflector.scale;
        s.v[i] = v;
        if (needed && i >= floor_to_quad(k + 1)) *stored_vector(h, k, i) = v;
        if (needed && i == k + 1) {
            h(i, k) = reflector.beta, h(i + 1, k) = 0, stored_tau(h, k) = reflector.tau;
        }
    }
}

// Lanes 8c to 8c + 7 get the warp's sum of x[c].
DEVICE T sum_four(const T (&x)[QUAD], int lane) {
    const bool high = lane & 16, odd = lane & 8;
    const T first = (high ? x[2] : x[0]) + shuffle_xor(high ? x[0] : x[2], 16);
    const T second = (high ? x[3] : x[1]) + shuffle_xor(high ? x[1] : x[3], 16);
    return group_sum<8>((odd ? second : first) + shuffle_xor(odd ? first : second, 8));
}

DEVICE void update_strip(ColumnMajor h, int k, WorkVectors s, PassShape pass, int tile, int strip) {
    const int lane = threadIdx.x % WARP, top = pass.top + tile * TILE + lane * RUN;
    const bool inside = top < s.rows;
    T y[RUN] = {}, u[RUN] = {}, v[RUN] = {}, products[RUN] = {};
    if (inside) load_run(y, s.y + top), load_run(u, s.u + top), load_run(v, s.v + top);

    T x[QUAD][RUN] = {};
#pragma unroll 1
    for (int j = floor_to_quad(k + 1) + strip * QUAD; j < s.rows; j += pass.strips * QUAD) {
        T z_row[QUAD], u_row[QUAD], v_row[QUAD], sums[QUAD] = {};
#pragma unroll
        for (int c = 0; c < QUAD; ++c) {
            if (inside && j + c > k) load_run(x[c], &h(top, j + c));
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
            if (inside && j + c > k) store_run(x[c], &h(top, j + c));
        }
        const T sum = sum_four(sums, lane);
        if (lane % 8 == 0) s.z_parts[tile * s.rows + j + lane / 8] = sum;
    }
    if (inside) store_run(products, s.y_parts + strip * s.rows + top);
}

DEVICE void copy_packets(const T* from, T* to, int count) {
#pragma unroll 4
    for (int i = threadIdx.x * RUN; i < count; i += THREADS * RUN) {
        T run[RUN];
        load_run(run, from + i), store_run(run, to + i);
    }
    __syncthreads();
}

// Phase 2k makes the reflector of column k. Phase 2k + 1 is the next pass, shared by `blocks`.
extern "C" __global__ void __launch_bounds__(THREADS)
eig_hessenberg(Stack<T> work, int n, Stack<T> vectors, int blocks, int first_phase, int end_phase) {
    const int sharing = first_phase % 2 ? blocks : 1;
    const long long member = blockIdx.x / sharing;
    const int rows = ceil_to_quad(n), warps = blocks * WARPS;
    const int warp = blockIdx.x % sharing * WARPS + threadIdx.x / WARP;
    ColumnMajor h = column_major(work[member]);
    T* buffer = vectors[member].data;
    if constexpr (ON_CHIP) {
        h.data = shared_memory<T>() + SUMS, buffer = h.data + rows * h.pitch;
        copy_packets(work[member].data, h.data, rows * h.pitch);
    }
    for (int phase = first_phase; phase < end_phase; ++phase) {
        const int k = phase / 2;
        const WorkVectors s(buffer, rows, k);
        if (phase % 2 == 0) {
            next_reflector(h, n, k, s, PassShape(max(k - 1, 0), rows, warps));
        } else {
            const PassShape pass(k, rows, warps);
            for (int task = warp; task < pass.tiles * pass.strips; task += warps) {
                update_strip(h, k, s, pass, task / pass.strips, task % pass.strips);
            }
        }
        __syncthreads();
    }
    if constexpr (ON_CHIP) copy_packets(h.data, work[member].data, rows * h.pitch);
}
