# cython: language_level=3
"""Launches a run of kernels without the GIL, since taking it for each costs more than a launch."""

from libc.stdint cimport int64_t

# CUDA and HIP have the same signature, and the same keys for the options.
ctypedef int (*Launcher)(
    void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
    unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
    void* stream, void** parameters, size_t* options,
) noexcept nogil

ctypedef int (*Memset)(void* target, unsigned char byte, size_t size, void* stream) noexcept nogil

# The addresses of the vendor's launch and memset, and the key that ends a launch's options.
ctypedef (size_t, size_t, size_t) Vendor

cdef enum:
    BUFFER_POINTER = 1
    BUFFER_SIZE = 2

# The arguments follow it, padded to whole words. With no function, they are a size and an address
# to clear.
cdef struct Header:
    void* function
    unsigned blocks, threads, shared_bytes
    size_t argument_bytes

HEADER_FORMAT = "NIIIN"


def launch_burst(Vendor vendor, bytes packed, list addresses, list buffers, size_t stream):
    """Gives the vendor's status. For each (word, slot), that buffer's address is added first."""
    cdef bytearray filled = bytearray(packed)
    cdef char* place = filled
    cdef char* end = place + len(packed)
    cdef Header* header
    cdef size_t* arguments
    cdef size_t[5] options = [BUFFER_POINTER, 0, BUFFER_SIZE, 0, vendor[2]]
    cdef Py_ssize_t word
    cdef int status = 0
    for word, slot in addresses:
        (<int64_t*>place)[word] += <int64_t>buffers[slot]
    with nogil:
        while place < end and not status:
            header = <Header*>place
            arguments = <size_t*>(header + 1)
            options[1], options[3] = <size_t>arguments, <size_t>&header.argument_bytes
            if header.function:
                status = (<Launcher>vendor[0])(
                    header.function, header.blocks, 1, 1, header.threads, 1, 1,
                    header.shared_bytes, <void*>stream, NULL, options,
                )
            else:
                status = (<Memset>vendor[1])(<void*>arguments[1], 0, arguments[0], <void*>stream)
            place += sizeof(Header) + (header.argument_bytes + 7) // 8 * 8
    return status
