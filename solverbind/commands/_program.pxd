# CUDA and HIP have the same signatures, and the same keys for a launch's options.
ctypedef int (*LaunchFunction)(
    void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
    unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
    void* stream, void** parameters, size_t* options,
) noexcept nogil
ctypedef int (*CooperativeLaunchFunction)(
    void* function, unsigned grid_x, unsigned grid_y, unsigned grid_z,
    unsigned block_x, unsigned block_y, unsigned block_z, unsigned shared_bytes,
    void* stream, size_t* parameters,
) noexcept nogil
ctypedef int (*MemsetFunction)(
    void* target, unsigned char byte, size_t size, void* stream
) noexcept nogil
ctypedef int (*WaitFunction)(void* stream) noexcept nogil

cdef enum:
    MAX_OPERANDS = 16
    NEGATIVE_SLOTS = 3  # as in commands/context.py

# The functions are null on the host.
cdef struct Vendor:
    LaunchFunction launch
    CooperativeLaunchFunction launch_cooperatively
    MemsetFunction memset
    WaitFunction wait
    size_t end_of_options


cdef class Program:
    cdef object runtime, handle_pool
    cdef list commands, default_flags, host_stream_flags
    cdef bytes code
    cdef const char* start
    cdef const char* end
    cdef Vendor vendor
    cdef size_t host_stream, status_offset, batch
    cdef bint has_gemm

    cdef int replay_without_callbacks(self, size_t* addresses, void* stream) noexcept nogil
    cpdef replay(self, list buffers, size_t stream, handles=*)
    cdef wait(self, size_t stream)
    cdef fetch_statuses(self, workspace, size_t stream)
