// The lower triangle of a Hermitian matrix in global memory, as 32 x 32 tiles that are each one
// warp's work. It is column-major, padded with zeros to whole tiles, and has both triangles of the
// tiles on its diagonal. A lane holds 8 neighbouring columns of 4 rows, which are whole packets.

#include "core/runs.cuh"
#include "eigh/reduction.cuh"

constexpr int TILE = 32, LANE_ROWS = 4, LANE_COLUMNS = 8, WIDE = PER_PACKET<T>;

struct TiledTriangle {
    T* data;
    int length;       // the padded order
    int warp, warps;  // among those that share the tiles

    static DEVICE int lane_row(int r) { return (r / WIDE * 8 + threadIdx.x % 8) * WIDE + r % WIDE; }
    static DEVICE int lane_group() { return threadIdx.x % WARP / 8; }
    DEVICE T* column(int j) const { return data + (long long)j * length; }

    static DEVICE void load_rows(T (&x)[LANE_ROWS], const T* tile_top) {
#pragma unroll
        for (int r = 0; r < LANE_ROWS; r += WIDE) {
            const auto packet = *reinterpret_cast<const RunPacket<T>*>(tile_top + lane_row(r));
#pragma unroll
            for (int i = 0; i < WIDE; ++i) x[r + i] = packet.entry[i];
        }
    }
    static DEVICE void store_rows(const T (&x)[LANE_ROWS], T* tile_top) {
#pragma unroll
        for (int r = 0; r < LANE_ROWS; r += WIDE) {
            RunPacket<T> packet;
#pragma unroll
            for (int i = 0; i < WIDE; ++i) packet.entry[i] = x[r + i];
            *reinterpret_cast<RunPacket<T>*>(tile_top + lane_row(r)) = packet;
        }
    }

    // Visits the top and left of this warp's tiles, among those that reach column `first`.
    template <class Visit> DEVICE void for_each_tile(int first, Visit visit) const {
        const int corner = first / TILE * TILE;
        for (int i = 0, j = warp;; j += warps) {
            while (j > i) j -= ++i;
            if (corner + i * TILE >= length) return;
            visit(corner + i * TILE, corner + j * TILE);
        }
    }

    // Visits this lane's rows of each of its columns, as they are in `a`.
    template <class Visit> DEVICE void read(Matrix<const T> a, int n, Visit visit) const {
        for_each_tile(0, [&](int top, int left) {
#pragma unroll 4
            for (int c = 0; c < LANE_COLUMNS; ++c) {
                const int j = left + lane_group() * LANE_COLUMNS + c;
                T x[LANE_ROWS];
#pragma unroll
                for (int r = 0; r < LANE_ROWS; ++r) {
                    const int i = top + lane_row(r);
                    x[r] = max(i, j) < n ? hermitian_entry(a, i, j) : T(0);
                }
                visit(x, column(j) + top);
            }
        });
    }

    DEVICE unsigned partial_index(unsigned tile_corner, int i) const {
        return tile_corner / TILE * length + i;
    }

    // Entry i of the product that `update_and_multiply` made from column `first` on.
    DEVICE T gather(int first, const T* partials, int i) const {
        constexpr int AT_ONCE = 16;
        T sum = 0;
#pragma unroll 1
        for (int corner = first / TILE * TILE; corner < length; corner += AT_ONCE * TILE) {
            T terms[AT_ONCE];
#pragma unroll
            for (int t = 0; t < AT_ONCE; ++t) {
                const bool inside = corner + t * TILE < length;
                terms[t] = inside ? partials[partial_index(corner, i) + t * length] : T(0);
            }
            for (const T& term : terms) sum += term;
        }
        return sum;
    }

    // From column `first` on, subtracts v wᴴ + w vᴴ (syr2) and multiplies by `next` (symv). Each
    // tile leaves its partial sums of the product for `gather`.
    DEVICE void update_and_multiply(int first, const T* v, const T* w, const T* next,
                                    T* partials) const {
        for_each_tile(first, [&](int top, int left) {
            const int start = left + lane_group() * LANE_COLUMNS;
            T* line = column(start) + top;
            T v_row[LANE_ROWS], w_row[LANE_ROWS], next_row[LANE_ROWS];
            T row_sums[LANE_ROWS] = {}, column_sums[LANE_COLUMNS] = {};
            load_rows(v_row, v + top);
            load_rows(w_row, w + top);
            load_rows(next_row, next + top);
#pragma unroll
            for (int done = 0; done < LANE_COLUMNS;
                 done += LOAD_COLUMNS, line += LOAD_COLUMNS * length) {
                const int j = start + done;
                T x[LOAD_COLUMNS][LANE_ROWS] = {};
#pragma unroll
                for (int c = 0; c < LOAD_COLUMNS; ++c) {
                    if (j + c >= first) load_rows(x[c], line + c * length);
                }
                T v_column[LOAD_COLUMNS], w_column[LOAD_COLUMNS], next_column[LOAD_COLUMNS];
                load_run(v_column, v + j);
                load_run(w_column, w + j);
                load_run(next_column, next + j);
#pragma unroll
                for (int c = 0; c < LOAD_COLUMNS; ++c) {
                    T& sum = column_sums[done + c];
#pragma unroll
                    for (int r = 0; r < LANE_ROWS; ++r) {
                        x[c][r] =
                            rank2_update(x[c][r], v_row[r], w_row[r], v_column[c], w_column[c]);
                        row_sums[r] = multiply_add(x[c][r], next_column[c], row_sums[r]);
                        sum = multiply_add(conjugate(x[c][r]), next_row[r], sum);
                    }
                    if (j + c >= first) store_rows(x[c], line + c * length);
                }
            }
            const T across = reduce_scatter<8>(row_sums), down = reduce_scatter<1>(column_sums);
            partials[partial_index(top, left + threadIdx.x % WARP)] = down;
            if (top == left) return;
            partials[partial_index(left, top + lane_row(lane_group()))] = across;
        });
    }
};
