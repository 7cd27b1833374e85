// Fails each member with a zero in its vector, such as a triangle's diagonal. A thread an entry.

#include "moves/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
report_zeros(long long batch, Stack<const T> x, int count, Report report, int code) {
    const Task task(batch, count);
    if (task.valid && x[task.member](task.index) == T(0)) report.fail(task.member, code);
}
