"""Calls cuSOLVER without the GIL, through solverbind's declarations."""

from libc.stdint cimport uintptr_t

from solverbind cimport cusolver
from solverbind.cusolver cimport CUSOLVER_STATUS_SUCCESS, cusolverStatus_t


cdef int check(cusolverStatus_t status) except -1 nogil:
    if status != CUSOLVER_STATUS_SUCCESS:
        raise RuntimeError(f"cuSOLVER returned status {<int>status}")
    return 0


def version():
    """The major, minor and patch level of the installed cuSOLVER. This needs no GPU."""
    cdef int major, minor, patch
    with nogil:
        check(cusolver.cusolverGetProperty(cusolver.MAJOR_VERSION, &major))
        check(cusolver.cusolverGetProperty(cusolver.MINOR_VERSION, &minor))
        check(cusolver.cusolverGetProperty(cusolver.PATCH_LEVEL, &patch))
    return major, minor, patch


def factor_each(uintptr_t handle, int count, int n, uintptr_t a, uintptr_t work, uintptr_t pivots,
                uintptr_t info):
    """LU-factor `count` column-major float64 matrices in place, with no Python between the calls.

    `handle` is a cuSOLVER handle. The other addresses are on its device, and `work` has the size
    that `cusolverDnDgetrf_bufferSize` asks for.
    """
    cdef size_t i
    with nogil:
        for i in range(<size_t>count):
            check(cusolver.cusolverDnDgetrf(
                <cusolver.cusolverDnHandle_t>handle, n, n, <double*>a + i * n * n, n,
                <double*>work, <int*>pivots + i * n, <int*>info + i,
            ))
