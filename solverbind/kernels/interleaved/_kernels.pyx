# cython: language_level=3
# distutils: extra_compile_args = -ffp-contract=off -fno-math-errno
"""The addresses of the kernels, for `HostCall`.

Contraction is off because a fused multiply-add misses the zero pivot of [[1, 2], [3, 6]]. Without
`errno`, square roots are vectorised. Neither flag departs from IEEE arithmetic.
"""

cdef extern from "target.h":
    ctypedef struct Kernels:
        size_t cholesky, lu_factor, solve, determinant, qr

    const Kernels float32_kernels, float64_kernels, complex64_kernels, complex128_kernels
    const int vector_bytes "VECTOR_BYTES"
    const bint is_supported "IS_SUPPORTED"

VECTOR_BYTES = vector_bytes
IS_SUPPORTED = is_supported
# Cython turns each struct into a dict.
KERNELS = {
    "float32": float32_kernels,
    "float64": float64_kernels,
    "complex64": complex64_kernels,
    "complex128": complex128_kernels,
}
