// Multiplies Z by the steps that the last launch logged.

#include "eig/accumulate.cuh"

extern "C" __global__ void __launch_bounds__(THREADS)
eig_accumulate(Stack<T> z, int n, Stack<const State> states, Stack<const LoggedStep> steps,
               Stack<const Sweep> sweeps) {
    const int blocks = (n + THREADS - 1) / THREADS;
    const long long member = blockIdx.x / blocks;
    const int row = blockIdx.x % blocks * THREADS + threadIdx.x;
    accumulate<THREADS>(columns_of(z[member]), n, row, steps[member].data, sweeps[member].data,
                        states[member](0).sweeps, shared_memory<Step>());
}
