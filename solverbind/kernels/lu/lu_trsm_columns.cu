// BLAS's trsm with one triangle, or LAPACK's getrs and potrs with two, by blocked substitution. It
// is for many right-hand sides, and orders up to 512.
//
// A block takes `strip` columns of one member, which stay in global memory. For each panel of the
// triangle a thread a column solves WIDTH rows, and the warps share the update of the rest.

#include "lu/panels.cuh"
#include "lu/trsm.cuh"

DEVICE void solve_top(const T* panel, const DiagonalDivisor* diagonal, bool unit, T* entry,
                      int stride, int rows) {
    T column[1][WIDTH];
    read_column(column[0], entry, stride, rows);
    if (unit) substitute_in_thread<FORWARD>(panel, UnitDiagonal(), column, rows);
    else substitute_in_thread<FORWARD>(panel, diagonal, column, rows);
    write_column(column[0], entry, stride, rows);
}

// Unless `in_place`, x starts as b with its rows interchanged, and a null b is the identity.
extern "C" __global__ void __launch_bounds__(MAX_THREADS, 1)
lu_trsm_columns(Triangle first, Triangle second, Stack<const T> b, Stack<const int> pivots,
                Stack<T> solutions, int n, int nrhs, int strip, int in_place, InfoArray info) {
    const unsigned strips = (nrhs - 1) / strip + 1;
    const long long member = blockIdx.x / strips;
    const int left = blockIdx.x % strips * strip, columns = min(nrhs - left, strip);
    DiagonalDivisor* const diagonal = shared_memory<DiagonalDivisor>();
    T* const panel = reinterpret_cast<T*>(diagonal + WIDTH);

    if (!in_place) {
        int* const origins = reinterpret_cast<int*>(panel);
        for (int i = threadIdx.x; i < n; i += blockDim.x) {
            origins[i] = source_row(i, pivots, member, n);
        }
        __syncthreads();
        gather_rows(b[member], !b, origins, solutions[member], n, left, left + columns);
        __syncthreads();
    }
#pragma unroll 1
    for (int pass = 0; pass < (second.matrices ? 2 : 1); ++pass) {
        const Triangle triangle = pass ? second : first;
        const auto lower = triangle.as_lower(member, n);
        auto x = corner(solutions[member], 0, left);
        if (triangle.form & UPPER) x = rows_reversed(x, n);
#pragma unroll 1
        for (int k = 0; k < n; k += WIDTH) {
            const int rows = n - k, width = min(rows, WIDTH);
            const bool on_diagonal = int(threadIdx.x) < width;
            const T pivot = on_diagonal ? triangle.diagonal(lower, k + threadIdx.x) : T(1);
            for_each_entry<WIDTH>(corner(lower, k, k), rows, width, [&](int i, int j, T entry) {
                panel[i * PITCH + j] = triangle.entry(entry);
            });
            if (on_diagonal) diagonal[threadIdx.x] = DiagonalDivisor(pivot);
            if (info.status && pivot == T(0)) info.fail(member, SINGULAR);
            __syncthreads();
            if (const int j = threadIdx.x; j < columns) {
                solve_top(panel, diagonal, triangle.form & UNIT, &x(k, j), x.row_stride, width);
            }
            __syncthreads();
            subtract_product(panel, corner(x, k, 0), rows, columns);
            __syncthreads();
        }
    }
}
