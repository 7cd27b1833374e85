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

cdef struct Strided:
    intptr_t address, stride

cdef struct Loop:
    Routine routine
    Py_ssize_t count, arity
    Strided[MAX_ARGUMENTS] arguments


cdef void run_loop(Loop* loop) noexcept nogil:
    """Calls the routine `count` times, moving each argument's address on by its stride."""
    cdef intptr_t[MAX_ARGUMENTS] a
    cdef Py_ssize_t i, member
    for member in range(loop.count):
        for i in range(loop.arity):
            a[i] = loop.arguments[i].address + member * loop.arguments[i].stride
        loop.routine(
            a[0], a[1], a[2], a[3], a[4], a[5], a[6], a[7],
            a[8], a[9], a[10], a[11], a[12], a[13], a[14], a[15],
        )


# The function of a `HostCall` whose arguments are a `Loop`.
LOOP = <size_t>run_loop


def address_in(capsule):
    return <size_t>PyCapsule_GetPointer(capsule, PyCapsule_GetName(capsule))
