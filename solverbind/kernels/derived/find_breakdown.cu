// LAPACK's info from the diagonal of a factor: the index, from 1, of the first entry that is zero
// (getrf), or with `positive` that is not positive (potrf), or else 0. WIDTH lanes a member.

extern "C" __global__ void __launch_bounds__(THREADS)
find_breakdown(long long batch, Stack<const T> diagonal, int count, int positive,
               Stack<int> lapack_info) {
    const long long member = ((long long)blockIdx.x * THREADS + threadIdx.x) / WIDTH;
    const int lane = threadIdx.x % WIDTH;
    int from_the_end = 0;
#pragma unroll 4
    for (int i = lane; i < count && member < batch; i += WIDTH) {
        const T entry = diagonal[member](i);
        const bool bad = positive ? !(real_part(entry) > 0) : entry == T(0);
        from_the_end = max(from_the_end, bad ? count - i : 0);
    }
    from_the_end = group_max<WIDTH>(from_the_end);
    if (member >= batch || lane) return;
    lapack_info[member](0) = from_the_end ? count - from_the_end + 1 : 0;
}
