# cython: language_level=3, cdivision=True
"""Replays encoded commands. The GIL is taken only for a callback."""

from libc.string cimport memcpy, memset

import numpy as np

from solverbind.commands.context import RunContext
from solverbind.errors import VendorError
from solverbind.runtime.transfer import Copy, receive

ctypedef int (*GemmFunction)(
    void* handle, int transa, int transb, int m, int n, int k, void* alpha,
    void* a, int lda, long long stride_a, void* b, int ldb, long long stride_b, void* beta,
    void* c, int ldc, long long stride_c, int batch,
) noexcept nogil
ctypedef void (*HostFunction)(void* arguments) noexcept nogil

cpdef enum Kind:
    LAUNCH
    COOPERATIVE_LAUNCH
    MEMSET
    GEMM
    HOST_CALL
    CALLBACK

cdef enum:
    BUFFER_POINTER = 1  # the keys of a launch's options
    BUFFER_SIZE = 2
    MAX_ARGUMENT_WORDS = 512  # the limit of both vendors

# A command is its header, its arguments padded to whole words, and then its relocations.
cdef struct Header:
    int kind
    unsigned blocks, threads, shared_bytes
    void* function
    size_t argument_bytes, relocations

HEADER_FORMAT = "iIIINNN"

cdef struct Relocation:
    int word, slot

cdef struct Matrices:
    void* data
    int leading_dimension
    long long batch_stride

cdef struct GemmArguments:
    void* handle
    int transa, transb, m, n, k
    void* alpha
    Matrices a, b
    void* beta
    Matrices c
    int batch

cdef struct Cursor:
    const char* place
    const char* end
    Py_ssize_t index


cdef int launch_cooperatively(
    Header* header, size_t* words, Vendor* vendor, void* stream
) noexcept nogil:
    """It takes a pointer to each argument. `words` ends with their offsets, and then the count."""
    cdef size_t i, last = header.argument_bytes // 8 - 1
    cdef size_t* parameters = words + last - words[last]
    for i in range(words[last]):
        parameters[i] += <size_t>words
    return vendor.launch_cooperatively(
        header.function, header.blocks, 1, 1, header.threads, 1, 1, header.shared_bytes,
        stream, parameters,
    )


cdef int execute(Header* header, size_t* words, Vendor* vendor, void* stream) noexcept nogil:
    """Runs one command whose arguments are complete, and returns the vendor's status."""
    cdef GemmArguments* g = <GemmArguments*>words
    cdef size_t[5] options = [
        BUFFER_POINTER, <size_t>words, BUFFER_SIZE, <size_t>&header.argument_bytes,
        vendor.end_of_options,
    ]
    if header.kind == LAUNCH:
        return vendor.launch(
            header.function, header.blocks, 1, 1, header.threads, 1, 1, header.shared_bytes,
            stream, NULL, options,
        )
    if header.kind == COOPERATIVE_LAUNCH:
        return launch_cooperatively(header, words, vendor, stream)
    if header.kind == GEMM:
        return (<GemmFunction>header.function)(
            g.handle, g.transa, g.transb, g.m, g.n, g.k, g.alpha,
            g.a.data, g.a.leading_dimension, g.a.batch_stride,
            g.b.data, g.b.leading_dimension, g.b.batch_stride, g.beta,
            g.c.data, g.c.leading_dimension, g.c.batch_stride, g.batch,
        )
    if header.kind == HOST_CALL:
        (<HostFunction>header.function)(words)
    elif vendor.memset:
        return vendor.memset(<void*>words[0], 0, words[1], stream)
    else:
        memset(<void*>words[0], 0, words[1])
    return 0


cdef int advance(Cursor* cursor, size_t* buffers, Vendor* vendor, void* stream) noexcept nogil:
    """Runs commands until the end, a callback, or one that fails, whose status it returns."""
    cdef size_t[MAX_ARGUMENT_WORDS] words
    cdef Header* header
    cdef Relocation* relocations
    cdef size_t i
    cdef int status
    while cursor.place < cursor.end and (<Header*>cursor.place).kind != CALLBACK:
        header = <Header*>cursor.place
        relocations = <Relocation*>(<size_t*>(header + 1) + (header.argument_bytes + 7) // 8)
        memcpy(words, header + 1, header.argument_bytes)
        for i in range(header.relocations):
            words[relocations[i].word] += buffers[relocations[i].slot]
        status = execute(header, words, vendor, stream)
        if status:
            return status
        cursor.place = <const char*>(relocations + header.relocations)
        cursor.index += 1
    return 0


cdef class Program:
    """A command list that is ready to run. Threads may share it."""

    def __init__(self, runtime, commands, bytes code, handle_pool=None, status=None):
        self.runtime, self.commands, self.code = runtime, list(commands), code
        self.start = self.code
        self.end = self.start + len(code)
        self.handle_pool = handle_pool
        self.has_gemm = any([hasattr(command, "symbol") for command in commands])
        if status:
            self.status_offset, self.batch = status.offset, status.size
        self.host_stream = runtime.host_stream
        self.default_flags = runtime.idle_flags[0]
        self.host_stream_flags = runtime.idle_flags[runtime.host_stream]
        functions = runtime.functions
        self.vendor.launch = <LaunchFunction><size_t>functions.launch
        self.vendor.launch_cooperatively = (
            <CooperativeLaunchFunction><size_t>functions.launch_cooperatively
        )
        self.vendor.memset = <MemsetFunction><size_t>functions.memset
        self.vendor.wait = <WaitFunction><size_t>functions.wait
        self.vendor.end_of_options = functions.end_of_options

    cdef int replay_without_callbacks(self, size_t* addresses, void* stream) noexcept nogil:
        """`addresses` points at slot 0. Returns the status of the command that failed, if any."""
        cdef Cursor cursor = Cursor(self.start, self.end, 0)
        return advance(&cursor, addresses, &self.vendor, stream)

    cpdef replay(self, list buffers, size_t stream, handles=None):
        """Queues every command on the stream. `buffers` has the address for each slot."""
        cdef size_t[NEGATIVE_SLOTS + MAX_OPERANDS] storage
        cdef size_t* addresses = &storage[0] + <int>NEGATIVE_SLOTS
        cdef Cursor cursor = Cursor(self.start, self.end, 0)
        cdef Py_ssize_t slot, operands = len(buffers) - NEGATIVE_SLOTS
        cdef int status
        assert operands <= MAX_OPERANDS
        for slot in range(-NEGATIVE_SLOTS, operands):
            addresses[slot] = buffers[slot]
        context = None
        while True:
            with nogil:
                status = advance(&cursor, addresses, &self.vendor, <void*>stream)
            if cursor.place == cursor.end:
                return
            command = self.commands[cursor.index]
            if status and (<Header*>cursor.place).kind == GEMM:
                raise VendorError(command.symbol, status, command.statuses(status).name)
            if status:
                raise self.runtime.failure("launch", status)
            context = context or RunContext(self.runtime, stream, buffers, handles)
            command.function(context)
            cursor.place += sizeof(Header)
            cursor.index += 1

    def run(
        self, list pointers, workspace, size_t stream, info=None, handles=None, on_failure=None,
        after_enqueue=None,
    ):
        """Replays, and then checks the statuses. The arguments are those of `RunArguments`."""
        cdef bint on_host_stream = stream == self.host_stream
        cdef list idle = self.host_stream_flags if on_host_stream else self.default_flags
        flag = idle.pop() if idle else self.runtime.create_flag(stream if on_host_stream else 0)
        cdef int* raised = <int*><size_t>flag.address
        raised[0] = 0
        borrowed = None
        try:
            if workspace is None:
                workspace = flag.workspace or self.runtime.allocate_workspace(flag)
            if handles is None and self.handle_pool is not None:
                handles = borrowed = self.handle_pool.take(stream)
            blas = handles.blas if self.has_gemm else 0
            self.replay([*pointers, blas, workspace, flag.address], stream, handles)
            if info and self.batch:
                self.runtime.copy(info, workspace + self.status_offset, 4 * self.batch, stream)
            value = None if after_enqueue is None else after_enqueue()
            if on_failure is not None:
                self.wait(stream)
                if raised[0] and self.batch:
                    on_failure(self.fetch_statuses(workspace, stream))
            return value
        finally:
            idle.append(flag)
            if borrowed is not None:
                self.handle_pool.give_back(borrowed)

    cdef wait(self, size_t stream):
        cdef int status = 0
        if self.vendor.wait:
            with nogil:
                status = self.vendor.wait(<void*>stream)
        if status:
            raise self.runtime.failure("wait", status)

    cdef fetch_statuses(self, workspace, size_t stream):
        statuses = np.empty(self.batch, np.int32)
        copy = Copy(statuses.ctypes.data, workspace + self.status_offset, statuses.nbytes)
        receive(self.runtime, [copy], stream)
        return statuses
