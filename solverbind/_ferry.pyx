# cython: language_level=3, cdivision=True
"""Passes a copy through a little pinned memory: the bus has one half while this core has the other.

The halves are small enough to stay in the cache. Taking the GIL for each would cost more than
copying it. Both functions return the vendor's status, with nothing left in flight.
"""

from libc.string cimport memcpy

# CUDA and HIP have the same signatures for these.
ctypedef int (*Copy)(char* target, char* source, size_t size, void* stream) noexcept nogil
ctypedef int (*Wait)(void* stream) noexcept nogil

# The addresses of the vendor's copy to the device, its copy to the host, and its wait.
ctypedef (size_t, size_t, size_t) Bus
# The address of the pinned memory, the size of each half, and the stream.
ctypedef (size_t, size_t, size_t) Ferry


cdef inline char* half_for(Ferry ferry, size_t offset) noexcept nogil:
    return <char*>ferry[0] + offset % (2 * ferry[1])


def carry_to_device(Bus bus, Ferry ferry, size_t target, size_t source, size_t size):
    cdef Copy copy = <Copy>bus[0]
    cdef Wait wait = <Wait>bus[2]
    cdef void* stream = <void*>ferry[2]
    cdef char* half
    cdef size_t done = 0, length
    cdef int status = 0
    with nogil:
        while done < size and not status:
            half, length = half_for(ferry, done), min(ferry[1], size - done)
            memcpy(half, <char*>source + done, length)
            status = wait(stream) or copy(<char*>target + done, half, length, stream)
            done += length
        status = status or wait(stream)
    return status


def carry_to_host(Bus bus, Ferry ferry, size_t target, size_t source, size_t size):
    cdef Copy copy = <Copy>bus[1]
    cdef Wait wait = <Wait>bus[2]
    cdef void* stream = <void*>ferry[2]
    cdef size_t done = 0, arrived = 0, length
    cdef int status = 0
    with nogil:
        while done < size and not status:
            length = min(ferry[1], size - arrived)
            if length:
                status = copy(half_for(ferry, arrived), <char*>source + arrived, length, stream)
            memcpy(<char*>target + done, half_for(ferry, done), arrived - done)
            status = status or wait(stream)
            done, arrived = arrived, arrived + length
    return status
