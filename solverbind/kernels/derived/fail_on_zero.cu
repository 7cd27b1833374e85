// Fails each member with a zero in its vector, as LAPACK's trtrs does for a triangle's diagonal.
// A thread an entry.

#include "auxiliary/parts.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
fail_on_zero(long long batch, Stack<const T> x, int count, InfoArray info, int code) {
    const Task task(batch, count);
    if (task.valid && x[task.member](task.index) == T(0)) info.fail(task.member, code);
}
