// Thread indices, barriers, shuffles and atomics.
#pragma once

#include "device_entry.h"

#define threadIdx (::sim::state.fiber->thread_index)
#define blockIdx (::sim::state.block_index)
#define blockDim (::sim::state.block_size)
#define gridDim (::sim::state.grid_size)
constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE__;

#define SIM_COLLECTIVE(Result, name, operation, parameter, value)                  \
    __attribute__((always_inline)) inline Result name(parameter) {                 \
        constexpr unsigned request = sim::make_request(sim::Operation::operation); \
        return Result(sim::rendezvous(request, value));                            \
    }
SIM_COLLECTIVE(void, __builtin_amdgcn_wave_barrier, wave_barrier, , 0)
SIM_COLLECTIVE(void, __syncthreads, barrier, , 0)
SIM_COLLECTIVE(int, __syncthreads_or, barrier_or, int vote, vote != 0)
SIM_COLLECTIVE(int, __syncthreads_and, barrier_and, int vote, vote != 0)
SIM_COLLECTIVE(int, __syncthreads_count, barrier_count, int vote, vote != 0)
SIM_COLLECTIVE(sim::Word, __ballot, ballot, int vote, vote != 0)

// One fiber runs at a time, so memory is always coherent and plain updates are atomic.
inline void __builtin_amdgcn_fence(int /* order */, const char* /* scope */) {}
inline void __threadfence() {}
inline void __threadfence_block() {}

#define SIM_SHUFFLE(T, Bits, name, operation)                                                      \
    inline T name(T value, int operand, int width = warpSize) {                                    \
        constexpr unsigned request = sim::make_request(sim::Operation::operation, sizeof(T));      \
        sim::Word bits = __builtin_bit_cast(Bits, value);                                          \
        return __builtin_bit_cast(T, Bits(sim::rendezvous(request | width << 16, bits, operand))); \
    }
#define SIM_ATOMIC(T, name, updated)     \
    inline T name(T* address, T value) { \
        T old = *address;                \
        *address = updated;              \
        return old;                      \
    }
#define SIM_SHARED_NUMBER(T, Bits)                      \
    SIM_SHUFFLE(T, Bits, __shfl, shuffle)               \
    SIM_SHUFFLE(T, Bits, __shfl_xor, shuffle_xor)       \
    SIM_SHUFFLE(T, Bits, __shfl_up, shuffle_up)         \
    SIM_SHUFFLE(T, Bits, __shfl_down, shuffle_down)     \
    SIM_ATOMIC(T, atomicAdd, old + value)               \
    SIM_ATOMIC(T, atomicMax, old < value ? value : old) \
    SIM_ATOMIC(T, atomicMin, value < old ? value : old) \
    SIM_ATOMIC(T, atomicExch, value)
#define SIM_SHARED_INTEGER(T, Bits)                                          \
    SIM_SHARED_NUMBER(T, Bits)                                               \
    SIM_ATOMIC(T, atomicOr, old | value)                                     \
    SIM_ATOMIC(T, atomicAnd, old & value)                                    \
    inline T atomicCAS(T* address, T expected, T value) {                    \
        return *address == expected ? atomicExch(address, value) : *address; \
    }
SIM_SHARED_NUMBER(float, unsigned)
SIM_SHARED_NUMBER(double, sim::Word)
SIM_SHARED_INTEGER(int, unsigned)
SIM_SHARED_INTEGER(unsigned, unsigned)
SIM_SHARED_INTEGER(long long, sim::Word)
SIM_SHARED_INTEGER(unsigned long long, sim::Word)
