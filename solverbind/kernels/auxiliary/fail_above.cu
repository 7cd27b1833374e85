// Fails each member whose count, such as a routine's `info`, is negative or above a limit.
// If `code` is OK, the count is itself the status to record. A thread a member.

extern "C" __global__ void __launch_bounds__(THREADS)
fail_above(long long batch, Stack<const unsigned> counts, int limit, InfoArray info, int code) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member >= batch) return;
    const unsigned count = counts[member](0);
    if (count > unsigned(limit)) info.fail(member, code == OK ? count : code);
}
