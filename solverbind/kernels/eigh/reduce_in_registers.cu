// Householder tridiagonalization (sytd2, the unblocked sytrd) with both triangles in registers, for
// orders up to 128.
//
// Rows are distributed cyclically over the LANES lanes of a group, and 16-byte packets of columns
// over the WARPS groups of a team. Every group builds each reflector for itself, so a step has two
// barriers. Steps are unrolled in stages of STAGE, and a stage skips the finished rows and columns.

#include "core/runs.cuh"
#include "core/team.cuh"
#include "eigh/reduction.cuh"

using MatrixTeam = Team<LANES * WARPS>;
constexpr int WIDE = PER_PACKET<T>, SPAN = WIDE * WARPS;

struct RegisterTile {
    T x[ROWS][PACKETS][WIDE];
    int lane, warp;
    T *pivot_row, *v_columns, *w_columns, *partial_sums;  // in shared memory

    DEVICE int row(int i) const { return i * LANES + lane; }
    DEVICE int column(int packet) const { return packet * SPAN + warp * WIDE; }

    // y = A v, from row `top` and packet `left` on.
    DEVICE void multiply(T (&y)[ROWS], int top, int left) const {
#pragma unroll
        for (int i = top; i < ROWS; ++i) y[i] = 0;
#pragma unroll
        for (int packet = left; packet < PACKETS; ++packet) {
            T v[WIDE];
            load_run(v, v_columns + column(packet));
#pragma unroll
            for (int c = 0; c < WIDE; ++c) {
#pragma unroll
                for (int i = top; i < ROWS; ++i) y[i] = multiply_add(x[i][packet][c], v[c], y[i]);
            }
        }
        if constexpr (WARPS > 1) {
#pragma unroll
            for (int i = top; i < ROWS; ++i) partial_sums[warp * LENGTH + row(i)] = y[i];
            MatrixTeam::sync();
#pragma unroll
            for (int i = top; i < ROWS; ++i) {
                y[i] = partial_sums[row(i)];
#pragma unroll
                for (int other = 1; other < WARPS; ++other) {
                    y[i] += partial_sums[other * LENGTH + row(i)];
                }
            }
        }
    }

    DEVICE void update(const T (&v)[ROWS], const T (&w)[ROWS], int top, int left) {
#pragma unroll
        for (int packet = left; packet < PACKETS; ++packet) {
            T v_column[WIDE], w_column[WIDE];
            load_run(v_column, v_columns + column(packet));
            load_run(w_column, w_columns + column(packet));
#pragma unroll
            for (int c = 0; c < WIDE; ++c) {
#pragma unroll
                for (int i = top; i < ROWS; ++i) {
                    T& entry = x[i][packet][c];
                    entry = rank2_update(entry, v[i], w[i], v_column[c], w_column[c]);
                }
            }
        }
    }

    DEVICE void step(int k, int top, int left, int n, const Tridiagonalization& out,
                     const MatrixTeam& team) {
        if (row(top) == k) {
#pragma unroll
            for (int packet = left; packet < PACKETS; ++packet) {
                store_run(x[top][packet], pivot_row + column(packet));
            }
        }
        MatrixTeam::sync();
        T v[ROWS], w[ROWS];
        Real squares = 0;
#pragma unroll
        for (int i = top; i < ROWS; ++i) {
            v[i] = conjugate(pivot_row[row(i)]);
            if (row(i) > k + 1) squares += abs2(v[i]);
        }
        const T head = k + 1 < n ? conjugate(pivot_row[k + 1]) : T(0);
        const Reflector reflector(head, group_sum<LANES>(squares));
        if (team.rank == 0 && team.live) {
            out.record(team.task, k, real_part(pivot_row[k]), reflector);
        }
#pragma unroll
        for (int i = top; i < ROWS; ++i) {
            v_columns[row(i)] = v[i] = reflector_entry(reflector, k, row(i), v[i]);
            if (VECTORS && warp == i % WARPS && team.live && row(i) > k && row(i) < n) {
                out.reflectors[team.task](row(i), k) = converted<Stored>(v[i]);
            }
        }
        sync_warp();

        multiply(w, top, left);
        Real dot = 0;
#pragma unroll
        for (int i = top; i < ROWS; ++i) dot += real_part(conjugate(v[i]) * w[i]);
        dot = group_sum<LANES>(dot);
#pragma unroll
        for (int i = top; i < ROWS; ++i) {
            w_columns[row(i)] = w[i] = w_entry(reflector.tau, v[i], w[i], dot);
        }
        sync_warp();
        update(v, w, top, left);
    }

    DEVICE void load(Matrix<const T> a, int n) {
#pragma unroll
        for (int i = 0; i < ROWS; ++i) {
            const T *along = &a(row(i), column(0)), *down = &a(column(0), row(i));
            const int diagonal = row(i) - column(0), end = row(i) < n ? n - column(0) : 0;
#pragma unroll
            for (int c = 0; c < PACKETS * WIDE; ++c) {
                const int j = c / WIDE * SPAN + c % WIDE;
                // Away from the diagonal, the side is known at compile time.
                const bool above = j >= (i + 1) * LANES || (j + SPAN > i * LANES && j > diagonal);
                const T* source = above ? down + j * a.row_stride : along + j * a.column_stride;
                x[i][c / WIDE][c % WIDE] = oriented(j < end ? *source : T(0), diagonal, j);
            }
        }
    }

    template <class Visit> DEVICE void for_each(Visit visit) {
#pragma unroll
        for (int i = 0; i < ROWS; ++i) {
#pragma unroll
            for (int c = 0; c < PACKETS * WIDE; ++c) visit(x[i][c / WIDE][c % WIDE]);
        }
    }
};

// Without `exponents`, `a` is already finite and scaled, and `info` is left alone.
extern "C" __global__ void __launch_bounds__(THREADS, 1)
reduce_in_registers(long long batch, Stack<const T> a, int n, Stack<Real> bands,
                    Stack<Stored> reflectors, Stack<Stored> taus, Stack<int> exponents,
                    InfoArray info) {
    if constexpr (ROW_MAJOR) a.column_stride = 1;
    bands.row_stride = reflectors.row_stride = taus.row_stride = 1;
    const MatrixTeam team(batch);
    T* const shared = shared_memory<T>() + team.slot * SHARED_ENTRIES;
    RegisterTile tile;
    tile.lane = team.rank % LANES;
    tile.warp = team.rank / LANES;
    tile.pivot_row = shared;
    tile.v_columns = shared + (1 + tile.warp) * LENGTH;
    tile.w_columns = tile.v_columns + WARPS * LENGTH;
    tile.partial_sums = shared + (1 + 2 * WARPS) * LENGTH;

    InputScale scaling;
    tile.load(a[team.task], n);
    if (exponents) {
        tile.for_each([&](T& x) { scaling.include(x); });
        scaling.bits = team_max<LANES * WARPS>(scaling.bits, reinterpret_cast<int*>(shared));
        tile.for_each([&](T& x) { x = scaling.scaled(x); });
        if (team.rank == 0 && team.live) scaling.record(team.task, exponents, info);
    }
    // Rows and columns are padded to different lengths.
    for (int i = team.rank; i < (1 + 2 * WARPS) * LENGTH; i += LANES * WARPS) shared[i] = 0;
    MatrixTeam::sync();

#pragma unroll
    for (int start = 0; start < min(ROWS * LANES, PACKETS * SPAN); start += STAGE) {
#pragma unroll 1
        for (int k = start; k < min(start + STAGE, n); ++k) {
            tile.step(k, start / LANES, start / SPAN, n, {bands, reflectors, taus}, team);
        }
    }
}
