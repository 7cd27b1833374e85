// BLAS's symv or hemv from a column-major lower triangle, as partial sums. The triangle is padded
// with zeros to `length`, a multiple of 32.
//
// The rows are cut into bands, of which a lane holds 4 rows. A warp's task is `run` groups of
// columns of one band. It leaves one partial sum for each of those rows, and one for each column.
// The matrix does not change between products, so a warp keeps its first `cached` groups on chip.

#include "core/runs.cuh"
#include "eigh/reduction.cuh"

constexpr int LANE_ROWS = 4, BAND = LANE_ROWS * WARP, WIDE = PER_PACKET<T>;
constexpr int GROUP = 32 / sizeof(T), PACKETS = LANE_ROWS / WIDE;

struct PartialSums {
    static constexpr int AT_ONCE = 9;  // loads in flight

    T *of_rows, *of_columns;  // by task within the band, and by band
    int length, run;

    DEVICE int bands() const { return (length - 1) / BAND + 1; }
    DEVICE int tasks(int band) const { return ((band + 1) * (BAND / GROUP) - 1) / run + 1; }
    DEVICE T* line(T* sums, int index) const { return sums + (long long)index * bands() * BAND; }

    // The sum of every `step`-th term of entry i of the product, from term `first` on.
    DEVICE T gather(int i, int first, int step) const {
        const int band = i / BAND, across = tasks(band), terms = across + bands() - band;
        T sum = 0;
        for (; first < terms; first += AT_ONCE * step) {
            T found[AT_ONCE];
#pragma unroll
            for (int e = 0, term = first; e < AT_ONCE; ++e, term += step) {
                const T* const sums =
                    term < across ? line(of_rows, term) : line(of_columns, band + term - across);
                found[e] = term < terms ? sums[i] : T(0);
            }
#pragma unroll
            for (int e = 0; e < AT_ONCE; ++e) sum += found[e];
        }
        return sum;
    }
};

struct Symv {
    using Group = T[GROUP][LANE_ROWS];

    Matrix<const T> a;
    PartialSums sums;
    RunPacket<T>* cache;  // this thread's packets are THREADS apart
    int warps;
    int first_band = 0, first_task;

    DEVICE Symv(Matrix<const T> a, PartialSums sums, T* shared, int warp, int warps, int cached)
        : a(a), sums(sums), cache(reinterpret_cast<RunPacket<T>*>(shared) + threadIdx.x),
          warps(warps), first_task(warp) {
        normalize(first_band, first_task);
        if (first_band >= sums.bands()) return;
        for (int g = 0; g < cached; ++g) {
            Group x;
            load(x, first_band, (first_task * sums.run + g) * GROUP);
            for_each_packet([&](int c, int r, int index) {
                store_run(reinterpret_cast<T(&)[WIDE]>(x[c][r]), slot(g, index));
            });
        }
    }

    static DEVICE int lane_row(int r) {
        return (r / WIDE * WARP + threadIdx.x % WARP) * WIDE + r % WIDE;
    }
    DEVICE T* slot(int g, int index) const {
        return cache[(g * GROUP * PACKETS + index) * THREADS].entry;
    }

    DEVICE void normalize(int& band, int& task) const {
        while (band < sums.bands() && task >= sums.tasks(band)) task -= sums.tasks(band++);
    }

    template <class Visit> static DEVICE void for_each_packet(Visit visit) {
#pragma unroll
        for (int index = 0; index < GROUP * PACKETS; ++index) {
            visit(index / PACKETS, index % PACKETS * WIDE, index);
        }
    }

    // The diagonal is halved, since it is in both a row's sum and a column's.
    DEVICE void load(Group& x, int band, int left) const {
        const int top = band * BAND;
        for_each_packet([&](int c, int r, int) {
            const int i = top + lane_row(r);
            RunPacket<T> packet = {};
            if (i < sums.length && i + WIDE > left + c) {
                packet = *reinterpret_cast<const RunPacket<T>*>(&a(i, left + c));
            }
#pragma unroll
            for (int e = 0; e < WIDE; ++e) x[c][r + e] = packet.entry[e];
        });
        if (left + GROUP <= top) return;
#pragma unroll
        for (int e = 0; e < GROUP * LANE_ROWS; ++e) {
            T& entry = x[e / LANE_ROWS][e % LANE_ROWS];
            const int below = top + lane_row(e % LANE_ROWS) - (left + e / LANE_ROWS);
            entry = below > 0 ? entry : T(below ? 0 : real_part(entry) / 2);
        }
    }

    // `v` is padded with zeros to whole bands.
    DEVICE void multiply(const T* v, int cached) const {
        for (int band = first_band, task = first_task; band < sums.bands(); cached = 0) {
            T own[LANE_ROWS], y[LANE_ROWS] = {};
#pragma unroll
            for (int r = 0; r < LANE_ROWS; ++r) own[r] = v[band * BAND + lane_row(r)];
            const int groups = min(sums.run, (band + 1) * (BAND / GROUP) - task * sums.run);
#pragma unroll 1
            for (int g = 0; g < groups; ++g) {
                const int left = (task * sums.run + g) * GROUP;
                Group x;
                if (g >= cached) load(x, band, left);
                else for_each_packet([&](int c, int r, int index) {
                    load_run(reinterpret_cast<T(&)[WIDE]>(x[c][r]), slot(g, index));
                });
                T across[GROUP], dots[GROUP] = {};
                load_run(across, v + left);
#pragma unroll
                for (int e = 0; e < GROUP * LANE_ROWS; ++e) {
                    const int c = e / LANE_ROWS, r = e % LANE_ROWS;
                    y[r] = multiply_add(x[c][r], across[c], y[r]);
                    dots[c] = multiply_add(conjugate(x[c][r]), own[r], dots[c]);
                }
                const T dot = scattered_sum(dots);
                const int lane = threadIdx.x % WARP;
                if (lane < GROUP) sums.line(sums.of_columns, band)[left + lane] = dot;
            }
            T* const line = sums.line(sums.of_rows, task) + band * BAND;
#pragma unroll
            for (int r = 0; r < LANE_ROWS; r += WIDE) {
                store_run(reinterpret_cast<T(&)[WIDE]>(y[r]), line + lane_row(r));
            }
            if (sums.bands() <= warps) return;
            normalize(band, task += warps);
        }
    }
};
