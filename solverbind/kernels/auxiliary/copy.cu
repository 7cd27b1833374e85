// Copies a part of each member and scales it by powers of two, like LAPACK's lacpy, lascl and laset
// in one. A member that has failed takes `part_if_failed` instead. Any size.
//
// A warp covers a patch of 4 rows and 8 columns, so that a transposing copy both reads and writes
// whole sectors. A thread has one entry in each of RUN neighbouring patches.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
copy(long long batch, Stack<const T> source, Stack<T> target, int rows, int columns, int part,
     int keep_rest, int conjugated, Stack<const int> scale_exponents, int direction, InfoArray info,
     int part_if_failed) {
    const int width = min(columns, 8);
    const Task task(batch, ((columns - 1) / (8 * RUN) + 1) * rows * width);
    if (!task.valid) return;
    if (info.status && info.failed(task.member)) part = part_if_failed;
    if (part == UNTOUCHED) return;
    const unsigned line = task.index / width;
    const int i = line % rows, left = line / rows * 8 * RUN + task.index % width;
    const auto inside = [&](int j) {
        return part == LOWER ? i >= j : part == UPPER ? i <= j : part <= HERMITIAN;
    };

    T x[RUN];
#pragma unroll
    for (int k = 0; k < RUN; ++k) {
        const int j = left + 8 * k;
        const bool mirrored = part == HERMITIAN && i < j;
        x[k] = part == NOT_A_NUMBER ? not_a_number<T>() : T(part == IDENTITY && i == j);
        if (j < columns && (inside(j) || (keep_rest && part <= HERMITIAN))) {
            x[k] = source[task.member](mirrored ? j : i, mirrored ? i : j);
            if (mirrored != bool(conjugated)) x[k] = conjugate(x[k]);
            if (part == HERMITIAN && i == j) x[k] = real_part(x[k]);
        }
    }
#pragma unroll
    for (int k = 0; k < RUN; ++k) {
        const int j = left + 8 * k;
        if (j >= columns) break;
        const int exponent =
            inside(j) ? direction * read_scale_exponent(scale_exponents, task.member, i, j) : 0;
        target[task.member](i, j) = exponent ? times_power_of_two(x[k], exponent) : x[k];
    }
}
