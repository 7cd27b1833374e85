// BLAS's trsv with one triangle, or LAPACK's getrs and potrs with two, for each of a few right-hand
// sides. It is for orders up to 512.
//
// A team takes one right-hand side, a thread an entry. Each group of WIDTH lanes goes along its
// rows a tile at a time, and solves the diagonal tile by shuffles. If WIDTH < 32, a team is one
// group.

#include "lu/trsm.cuh"

// Unless `in_place`, x starts as b with its rows interchanged, and a null b is the identity.
extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
lu_trsm_vector(Triangle first, Triangle second, Stack<const T> b, Stack<const int> pivots,
               Stack<T> solutions, int n, int nrhs, long long tasks, int in_place,
               InfoArray info) {
    const int team_size = (n + WIDTH - 1) / WIDTH * WIDTH, i = threadIdx.x % team_size;
    const long long teams = blockDim.x / team_size;
    const long long task = blockIdx.x * teams + threadIdx.x / team_size;
    const bool present = task < tasks && i < n;
    const long long member = min(task, tasks - 1) / nrhs;
    const int rhs = task % nrhs, top = WIDTH < WARP ? 0 : i / WIDTH * WIDTH;
    T* const tile = shared_memory<T>() + threadIdx.x / WIDTH * WIDTH * PITCH;
    T* const solved = shared_memory<T>() + blockDim.x * PITCH + (threadIdx.x - i);

    int row = first.form & UPPER ? n - 1 - i : i;
    T x[1] = {0};
    if (present && in_place) {
        x[0] = solutions[member](row, rhs);
    } else if (present) {
        const int origin = source_row(row, pivots, member, n);
        x[0] = b ? b[member](origin, rhs) : T(origin == rhs);
    }
#pragma unroll 1
    for (int pass = 0; pass < (second.matrices ? 2 : 1); ++pass) {
        const Triangle triangle = pass ? second : first;
        const auto lower = triangle.as_lower(member, n);
        const T pivot = present ? triangle.diagonal(lower, i) : T(1);
        if (pass) {
            if ((first.form ^ second.form) & UPPER) row = n - 1 - row;
            if (present && (first.form ^ second.form) & UPPER) x[0] = solved[n - 1 - i];
            __syncthreads();
        }
#pragma unroll 1
        for (int k = 0; k < n; k += WIDTH) {
            Row rows[1];
            if (top >= k) {
                load_rows<WIDTH>(corner(lower, top, k), min(n - top, WIDTH), min(n - k, WIDTH),
                                 tile, rows);
#pragma unroll
                for (int j = 0; j < WIDTH; ++j) rows[0][j] = triangle.entry(rows[0][j]);
            }
            if (top == k) {
                const DiagonalDivisor diagonal[1] = {DiagonalDivisor(pivot)};
                substitute_across_lanes<FORWARD, WIDTH>(rows, diagonal, x);
                solved[i] = x[0];
            }
            __syncthreads();
            if (top > k) {
                Row known;
                load_run(known, solved + k);
                T sum = 0;
#pragma unroll
                for (int j = 0; j < WIDTH; ++j) sum = multiply_add(rows[0][j], known[j], sum);
                x[0] -= sum;
            }
        }
        if (info.status && pivot == T(0)) info.fail(member, SINGULAR);
    }
    if (present) solutions[member](row, rhs) = x[0];
}
