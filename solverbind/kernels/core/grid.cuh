// A grid of blocks that share each member's work, in phases with a barrier between them. A launch
// runs the phases [begin, end). Only a cooperative one may pass a barrier of several blocks, so
// without it each phase is a launch, and state must pass between phases in global memory.

// Release and acquire at the scope of the device.
#if __CUDA_ARCH__ >= 700
DEVICE void increment_releasing(unsigned* counter) {
    asm volatile("red.release.gpu.global.add.u32 [%0], 1;" ::"l"(counter) : "memory");
}
DEVICE unsigned read_acquiring(unsigned* counter) {
    unsigned count;
    asm volatile("ld.acquire.gpu.global.u32 %0, [%1];" : "=r"(count) : "l"(counter) : "memory");
    return count;
}
#else
DEVICE void increment_releasing(unsigned* counter) {
    __threadfence();
    atomicAdd(counter, 1u);
}
DEVICE unsigned read_acquiring(unsigned* counter) {
    const unsigned count = atomicAdd(counter, 0u);
    __threadfence();
    return count;
}
#endif

// As `Grid` in grid.py passes it.
struct Grid {
    Stack<unsigned> counters;  // of the blocks that have reached a member's barriers
    int parts;                 // blocks for each member
    int passed;                // barriers so far
    int begin, end;

    DEVICE long long member() const { return blockIdx.x / parts; }
    DEVICE int part() const { return blockIdx.x % parts; }

    // Starts a phase, once the member's other blocks have ended the one before.
    DEVICE void start(int phase) {
        __syncthreads();
        if (parts == 1 || phase == begin) return;
        const unsigned expected = ++passed * parts;
        if (threadIdx.x == 0) {
            increment_releasing(counters[member()].data);
            while (read_acquiring(counters[member()].data) < expected) {}
        }
        __syncthreads();
    }
};
