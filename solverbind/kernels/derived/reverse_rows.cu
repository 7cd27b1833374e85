// Reverses the order of the rows of each chosen member, in place. A thread swaps RUN pairs.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
reverse_rows(long long batch, Stack<T> stack, Stack<const int> chosen, int rows, int columns) {
    const int half = rows / 2;
    const int pairs = half * columns, threads = (pairs - 1) / RUN + 1;
    const Task task(batch, threads);
    if (!task.valid || !chosen[task.member](0)) return;
    const auto a = stack[task.member];
    for (int pair = task.index; pair < pairs; pair += threads) {
        const int i = a.row_major() ? pair / columns : pair % half;
        const int j = a.row_major() ? pair % columns : pair / half;
        const T upper = a(i, j);
        a(i, j) = a(rows - 1 - i, j), a(rows - 1 - i, j) = upper;
    }
}
