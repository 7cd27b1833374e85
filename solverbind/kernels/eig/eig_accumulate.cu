// Multiplies Z by the reflectors that the last launch of the QR iteration stored, as hseqr does
// when it accumulates Schur vectors. One thread takes a row of Z, for any size.

#include "eig/accumulate.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
eig_accumulate(Stack<T> z, int n, Stack<const MemberState> states,
               Stack<const StoredReflector> steps, Stack<const StoredSweep> sweeps) {
    const int blocks = (n + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int row = blockIdx.x % blocks * THREADS + threadIdx.x;
    accumulate<THREADS>(column_major(z[member]), n, row, steps[member].data, sweeps[member].data,
                        states[member](0).sweeps, shared_memory<Reflector3>());
}
