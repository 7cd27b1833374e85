# cython: language_level=3
"""Launches a run of kernels without the GIL, since taking it for each costs more than a launch."""

from libc.stdint cimport int64_t

# CUDA and HIP have the same signature, and the same keys for the options.
ctypedef int (*Launcher)(
    void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
    unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
    void* stream, void** parameters, size_t* options,
) noexcept nogil

cdef enum:
    BUFFER_POINTER = 1
    BUFFER_SIZE = 2

# The arguments follow it, padded to whole words.
cdef struct Header:
    void* function
    unsigned blocks, threads, shared_bytes
    size_t argument_bytes

HEADER_FORMAT = "NIIIN"


def launch_burst(
    size_t launcher,
    size_t end_of_options,
    bytes packed,
    list addresses,
    list buffers,
    size_t stream,
):
    """Gives the vendor's status. For each (word, slot), that buffer's address is added first."""
    cdef bytearray filled = bytearray(packed)
    cdef char* place = filled
    cdef char* end = place + len(packed)
    cdef Header* header
    cdef size_t[5] options = [BUFFER_POINTER, 0, BUFFER_SIZE, 0, end_of_options]
    cdef Py_ssize_t word
    cdef int status = 0
    for word, slot in addresses:
        (<int64_t*>place)[word] += <int64_t>buffers[slot]
    with nogil:
        while place < end and not status:
            header = <Header*>place
            options[1], options[3] = <size_t>(header + 1), <size_t>&header.argument_bytes
            status = (<Launcher>launcher)(
                header.function, header.blocks, 1, 1, header.threads, 1, 1, header.shared_bytes,
                <void*>stream, NULL, options,
            )
            place += sizeof(Header) + (header.argument_bytes + 7) // 8 * 8
    return status
