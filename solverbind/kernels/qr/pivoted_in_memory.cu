// LAPACK's geqp3 and orgqr, unblocked: Householder QR with column pivoting (Businger and Golub,
// 1965), for any size. The matrix stays in global memory, and its columns are distributed
// cyclically over the warps of a member's blocks (core/grid.cuh).
//
// Columns never move. A step is one phase, in which every block finds the pivot column and its
// reflector for itself, and then updates its own columns and their norms.

#include "core/grid.cuh"
#include "core/team.cuh"
#include "qr/norm_key.cuh"

constexpr int WARPS = THREADS / WARP;

// A column's state. Its position is where geqp3's interchanges would have moved it.
struct alignas(2 * sizeof(NormKey)) Candidate {
    NormKey key;
    int position;
};

// Applies I - tau v vᴴ to the column x (larf). v is 1 in row j, and `scale` times `tail` below it.
// Returns the sum of the squares of x below that row.
DEVICE Real reflect_column(const T* tail, T scale, T tau, int j, T* x, int m) {
    const int top = j + 1 + threadIdx.x % WARP;
    T sum = 0;
#pragma unroll 8
    for (int i = top; i < m; i += WARP) sum = multiply_add(conjugate(tail[i]), x[i], sum);
    const T head = x[j];
    const T multiple = tau * multiply_add(conjugate(scale), group_sum<WARP>(sum), head);
    Real squares = 0;
    for (int first = top; first < m; first += 8 * WARP) {
        T updated[8];
#pragma unroll
        for (int e = 0, i = first; e < 8; ++e, i += WARP) {
            updated[e] = i < m ? multiply_add(-multiple, tail[i] * scale, x[i]) : T(0);
            squares += abs2(updated[e]);
        }
#pragma unroll
        for (int e = 0, i = first; e < 8; ++e, i += WARP) {
            if (i < m) x[i] = updated[e];
        }
    }
    squares = group_sum<WARP>(squares);
    if (threadIdx.x % WARP == 0) x[j] = head - multiple;
    sync_warp();
    return squares;
}

// Returns the column with the largest key from position j on, and the first of any that tie.
DEVICE int find_pivot(const Candidate* candidates, int j, int n) {
    struct Choice { NormKey key; long long place; } best = {-1, 0};
#pragma unroll 4
    for (int c = threadIdx.x; c < n; c += THREADS) {
        const Candidate each = candidates[c];
        const long long place = (long long)(n - each.position) << 32 | c;
        const bool better = each.key > best.key || (each.key == best.key && place > best.place);
        if (each.position >= j && better) best = {each.key, place};
    }
    const bool wins = best.key == team_max<THREADS>(best.key, shared_memory<NormKey>());
    return int(team_max<THREADS>(wins ? best.place : 0, shared_memory<long long>()));
}

// `work` holds the matrix, and `factors` takes geqp3's result. `basis` holds the identity and takes
// Q, unless it is null. All are column-major, and every member is finite. Steps read and write the
// two rows of `candidates` alternately.
extern "C" __global__ void __launch_bounds__(THREADS, 1)
pivoted_in_memory(Stack<T> work, Stack<T> factors, Stack<T> basis, Stack<int> permutation,
                  Stack<T> taus, Stack<int> all_exponents, Stack<Candidate> candidates, int m,
                  int n, int q_columns, Grid grid) {
    const long long member = grid.member();
    const auto a = work[member], packed = factors[member];
    const auto exponents = all_exponents[member];
    const int lane = threadIdx.x % WARP, steps = min(m, n), warps = WARPS * grid.parts;
    const int warp = threadIdx.x / WARP * grid.parts + grid.part();

    // Writes column c, which holds R down to row `bottom`, as column j of the result.
    const auto store = [&](int c, int j, int bottom, T scale, int first, int step) {
        const Real unscale = power_of_two<Real>(exponents(c));
        for (int i = first; i < m; i += step) {
            packed(i, j) = i > bottom ? a(i, c) * scale : a(i, c) * unscale;
        }
        if (first == 0) permutation[member](j) = c;
    };

    for (int phase = grid.begin; phase < grid.end; ++phase) {
        grid.start(phase);
        const Candidate* const last = &candidates[member]((phase + 1) % 2);
        Candidate* const next = &candidates[member](phase % 2);
        if (phase == 0) {
            for (int c = warp; c < n; c += warps) {
                Real largest = 0, squares = 0;
                for (int i = lane; i < m; i += WARP) largest = fmax(largest, max_abs_part(a(i, c)));
                const int exponent = column_exponent(group_max<WARP>(largest));
                for (int i = lane; i < m; i += WARP) {
                    squares += abs2(a(i, c) *= power_of_two<Real>(-exponent));
                }
                const NormKey key = norm_key(group_sum<WARP>(squares), exponent);
                if (lane == 0) exponents(c) = exponent, next[c] = {key, c};
            }
        } else if (const int j = phase - 1; j < steps) {
            const int pivot = find_pivot(last, j, n);
            const T* const tail = &a(0, pivot);
            Real squares = 0;
#pragma unroll 4
            for (int i = j + 1 + threadIdx.x; i < m; i += THREADS) squares += abs2(tail[i]);
            const Reflector h(tail[j], team_sum<THREADS>(squares, shared_memory<Real>()));
            if (grid.part() == pivot % grid.parts) {
                store(pivot, j, j, h.scale, threadIdx.x, THREADS);
                if (int(threadIdx.x) == j % THREADS) {
                    packed(j, j) = pivoted_diagonal(h) * power_of_two<Real>(exponents(pivot));
                    taus[member](j) = h.tau;
                }
            }
            for (int c = warp; c < n; c += warps) {
                Candidate own = last[c];
                own.position =
                    c == pivot ? j : own.position == j ? last[pivot].position : own.position;
                if (own.position > j) {
                    const Real rest =
                        reflect_column(tail, h.scale, conjugate(h.tau), j, &a(0, c), m);
                    own.key = norm_key(rest, exponents(c));
                }
                if (lane == 0) next[c] = own;
            }
        } else {
            for (int c = warp; c < n; c += warps) {
                if (last[c].position >= steps) store(c, last[c].position, m, T(0), lane, WARP);
            }
            for (int c = warp; basis && c < q_columns; c += warps) {
                for (int k = min(c, steps - 1); k >= 0; --k) {
                    reflect_column(&packed(0, k), T(1), taus[member](k), k,
                                   &basis[member](0, c), m);
                }
            }
        }
    }
}
