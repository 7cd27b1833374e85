// The instruction set of the kernels, and the table through which Python finds them.

#pragma once

#include <stddef.h>

#ifdef __x86_64__
// Only the kernels are compiled for AVX2, so the module loads on any processor.
#define TARGET __attribute__((target("avx2")))
#define VECTOR_BYTES 32
#define IS_SUPPORTED __builtin_cpu_supports("avx2")
#else
#define TARGET
#define VECTOR_BYTES 16
#define IS_SUPPORTED 1
#endif

#define INLINE static inline __attribute__((always_inline)) TARGET

// Each is the address of a function that takes the address of its packed arguments.
typedef struct {
    size_t cholesky, lu_factor, solve, determinant, qr;
} Kernels;

extern const Kernels float32_kernels, float64_kernels, complex64_kernels, complex128_kernels;
