// Lists the address of each member, for the vendor's routines that take arrays of pointers.
// A thread a member.

extern "C" __global__ void __launch_bounds__(THREADS)
list_addresses(long long batch, Stack<T> a, Stack<T*> addresses) {
    const long long member = (long long)blockIdx.x * THREADS + threadIdx.x;
    if (member < batch) addresses[member](0) = a[member].data;
}
