# cython: language_level=3
"""The loop over a batch for SciPy's LAPACK and BLAS, without the GIL."""

from cpython.pycapsule cimport PyCapsule_GetName, PyCapsule_GetPointer
from libc.stdint cimport intptr_t

cdef enum:
    MAX_ARGUMENTS = 16

# Fortran takes every argument by address, and the C calling convention lets a routine ignore
# those it does not have. So this one type serves every routine in every precision.
ctypedef void (*Routine)(
    intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t,
    intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t, intptr_t,
) noexcept nogil


def call_each(capsule, list addresses, list strides, Py_ssize_t count):
    """Calls a routine `count` times, moving each argument's address on by its stride."""
    cdef Routine routine = <Routine>PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule))
    cdef intptr_t[MAX_ARGUMENTS] a, step
    cdef Py_ssize_t i, _member
    for i in range(MAX_ARGUMENTS):
        a[i] = addresses[i] if i < len(addresses) else 0
        step[i] = strides[i] if i < len(strides) else 0
    with nogil:
        for _member in range(count):
            routine(
                a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7],
                a[8], a[9], a[10], a[11], a[12], a[13], a[14], a[15],
            )
            for i in range(MAX_ARGUMENTS):
                a[i] += step[i]
