# cython: language_level=3, cdivision=True
"""The function that XLA calls for each operation. A repeated call does not take the GIL.

A call's one attribute describes the operation. Its shapes are read only now, since XLA may have
divided the batch among devices. The two, with the device and the stream, are the key of a table of
prepared calls.
"""

from cpython.ref cimport PyObject
from libc.stdint cimport int64_t
from libc.stdlib cimport free, malloc
from libc.string cimport memcmp, memcpy
from posix.unistd cimport usleep

from solverbind.commands._program cimport MAX_OPERANDS, NEGATIVE_SLOTS, Program
from solverbind.frameworks.jax._xla_ffi cimport (
    XLA_FFI_Buffer,
    XLA_FFI_ByteSpan,
    XLA_FFI_CallFrame,
    XLA_FFI_DeviceMemory_Allocate_Args,
    XLA_FFI_DeviceMemory_Free_Args,
    XLA_FFI_DeviceOrdinal_Get_Args,
    XLA_FFI_Error_Code_INTERNAL,
    XLA_FFI_Error_Create_Args,
    XLA_FFI_Extension_Metadata,
    XLA_FFI_Metadata,
    XLA_FFI_Stream_Get_Args,
)

import atexit

from solverbind.frameworks.jax.execution import prepare


cdef extern from "<pthread.h>" nogil:
    ctypedef struct pthread_mutex_t:
        pass
    int pthread_mutex_lock(pthread_mutex_t*)
    int pthread_mutex_unlock(pthread_mutex_t*)

cdef extern from "<fenv.h>" nogil:
    ctypedef struct fenv_t:
        pass
    const fenv_t* FE_DFL_ENV
    int fegetenv(fenv_t*)
    int fesetenv(const fenv_t*)

cdef enum:
    API_MAJOR = 0
    API_MINOR = 3
    ALIGNMENT = 256  # as in commands/command_list.py
    ENTRIES = 256
    KEY_WORDS = 1024
    BLAS_LOCKS = 16
    ON_THE_HOST = -1  # in place of a GPU's ordinal

cdef struct Key:
    size_t digest, length
    int64_t[KEY_WORDS] words

cdef struct Entry:
    size_t digest, length
    const char* key
    PyObject* prepared
    PyObject* program  # null if the call needs Python
    size_t workspace_bytes, flag, blas
    int users

cdef struct Context:
    XLA_FFI_CallFrame* frame
    XLA_FFI_ByteSpan* description
    int ordinal
    void* stream

# Static storage is zero, which is an unlocked mutex and an empty table.
cdef pthread_mutex_t table_lock
cdef pthread_mutex_t[BLAS_LOCKS] blas_locks  # Threads that share a stream share a BLAS handle.
cdef Entry[ENTRIES] table
cdef int oldest, running
cdef bint exiting
cdef list owners = [None] * ENTRIES  # the objects that each entry points into


cdef void* fail(XLA_FFI_CallFrame* frame, char* message) noexcept nogil:
    cdef XLA_FFI_Error_Create_Args arguments = XLA_FFI_Error_Create_Args(
        sizeof(XLA_FFI_Error_Create_Args), NULL, message, XLA_FFI_Error_Code_INTERNAL
    )
    return frame.api.XLA_FFI_Error_Create(&arguments)


cdef void* fail_with(XLA_FFI_CallFrame* frame, error) noexcept:
    message = f"solverbind: {type(error).__name__}: {error}".encode(errors="replace")
    return fail(frame, message)


cdef bint make_key(Context* context, Key* key) noexcept nogil:
    """Returns whether the key fits."""
    cdef XLA_FFI_Buffer* operand
    cdef size_t i, count = 4 + context.description.len // 8
    if count > KEY_WORDS:
        return False
    key.words[0], key.words[1] = context.ordinal, <size_t>context.stream
    key.words[2], key.words[count - 1] = context.description.len, 0
    memcpy(&key.words[3], context.description.ptr, context.description.len)
    for i in range(<size_t>context.frame.args.size):
        operand = context.frame.args.args[i]
        if count + 1 + operand.rank > KEY_WORDS:
            return False
        key.words[count] = operand.rank
        memcpy(&key.words[count + 1], operand.dims, 8 * operand.rank)
        count += 1 + operand.rank
    key.length, key.digest = 8 * count, 0
    for i in range(count):
        key.digest = 1000003 * key.digest + key.words[i]
    return True


cdef Entry* find(Key* key) noexcept nogil:
    """The entry for the key, with one more user, or null."""
    cdef Entry* found = NULL
    cdef int i
    pthread_mutex_lock(&table_lock)
    for i in range(ENTRIES):
        if table[i].digest == key.digest and table[i].length == key.length:
            if not memcmp(table[i].key, key.words, key.length):
                found = &table[i]
                found.users += 1
                break
    pthread_mutex_unlock(&table_lock)
    return found


cdef Entry* add(Context* context, Key* key) except NULL:
    """Prepares the call in Python, in place of the oldest entry that has no user."""
    global oldest
    cdef XLA_FFI_Buffer** operands = context.frame.args.args
    shapes = [
        tuple([operands[i].dims[axis] for axis in range(operands[i].rank)])
        for i in range(context.frame.args.size)
    ]
    description = context.description.ptr[:context.description.len]
    ordinal = None if context.ordinal == ON_THE_HOST else context.ordinal
    prepared = prepare(description, shapes, ordinal, <size_t>context.stream)
    cdef bytes kept = (<char*>key.words)[:key.length]
    cdef Program program = prepared.program
    cdef Entry entry = Entry(
        key.digest, key.length, kept, <PyObject*>prepared, NULL,
        prepared.workspace_bytes, prepared.flag, prepared.blas, 1,
    )
    if program is not None:
        entry.program = <PyObject*>program
    pthread_mutex_lock(&table_lock)
    while table[oldest].users:
        oldest = (oldest + 1) % ENTRIES
    cdef int place = oldest
    table[place], oldest = entry, (place + 1) % ENTRIES
    pthread_mutex_unlock(&table_lock)
    owners[place] = kept, prepared
    return &table[place]


# Cython takes the GIL on leaving any function that has a `with gil` block, so these stand apart.
cdef void* try_to_add(Context* context, Key* key, Entry** entry) noexcept with gil:
    try:
        entry[0] = add(context, key)
    except BaseException as error:
        return fail_with(context.frame, error)
    return NULL


cdef void* run_in_python(
    XLA_FFI_CallFrame* frame, Entry* entry, size_t* operands, size_t workspace
) noexcept with gil:
    try:
        pointers = [operands[i] for i in range(frame.args.size + frame.rets.size)]
        (<object>entry.prepared).run(pointers, workspace)
    except BaseException as error:
        return fail_with(frame, error)
    return NULL


cdef void* fail_with_status(XLA_FFI_CallFrame* frame, int status) noexcept with gil:
    return fail_with(frame, RuntimeError(f"a launch or a GEMM returned status {status}"))


cdef void* replay(Context* context, Entry* entry, size_t workspace) noexcept nogil:
    cdef XLA_FFI_CallFrame* frame = context.frame
    cdef size_t[NEGATIVE_SLOTS + MAX_OPERANDS] slots
    cdef size_t* operands = &slots[0] + <int>NEGATIVE_SLOTS
    cdef pthread_mutex_t* blas_lock = &blas_locks[<unsigned>context.ordinal % BLAS_LOCKS]
    cdef int i, status
    slots[0], slots[1], slots[2] = entry.blas, workspace, entry.flag
    for i in range(frame.args.size):
        operands[i] = <size_t>frame.args.args[i].data
    for i in range(frame.rets.size):
        operands[frame.args.size + i] = <size_t>frame.rets.rets[i].data
    if entry.program == NULL:
        return run_in_python(frame, entry, operands, workspace)
    if entry.blas:
        pthread_mutex_lock(blas_lock)
    status = (<Program>entry.program).replay_without_callbacks(operands, context.stream)
    if entry.blas:
        pthread_mutex_unlock(blas_lock)
    return fail_with_status(frame, status) if status else NULL


cdef void* run_on_the_host(Context* context, Entry* entry) noexcept nogil:
    """XLA has no scratch allocator there, and its threads flush subnormal numbers to zero."""
    cdef fenv_t environment
    cdef void* memory = malloc(entry.workspace_bytes + ALIGNMENT)
    if memory == NULL:
        return fail(context.frame, "solverbind: out of memory for the workspace")
    fegetenv(&environment)
    fesetenv(FE_DFL_ENV)
    cdef void* error = replay(context, entry, aligned(memory))
    fesetenv(&environment)
    free(memory)
    return error


cdef void* run_on_a_gpu(Context* context, Entry* entry) noexcept nogil:
    """XLA's allocator hands the workspace out again only for later work on the same stream."""
    cdef XLA_FFI_CallFrame* frame = context.frame
    cdef XLA_FFI_DeviceMemory_Allocate_Args taking = XLA_FFI_DeviceMemory_Allocate_Args(
        sizeof(XLA_FFI_DeviceMemory_Allocate_Args), NULL, frame.ctx,
        entry.workspace_bytes + ALIGNMENT, 1, NULL,
    )
    cdef void* error = frame.api.XLA_FFI_DeviceMemory_Allocate(&taking)
    if error:
        return error
    error = replay(context, entry, aligned(taking.data))
    cdef XLA_FFI_DeviceMemory_Free_Args freeing = XLA_FFI_DeviceMemory_Free_Args(
        sizeof(XLA_FFI_DeviceMemory_Free_Args), NULL, frame.ctx, taking.size, taking.data
    )
    cdef void* not_freed = frame.api.XLA_FFI_DeviceMemory_Free(&freeing)
    return error if error else not_freed


cdef size_t aligned(void* memory) noexcept nogil:
    return (<size_t>memory + ALIGNMENT - 1) // ALIGNMENT * ALIGNMENT


cdef void* locate(Context* context) noexcept nogil:
    """Asks XLA for the GPU and the stream."""
    cdef XLA_FFI_CallFrame* frame = context.frame
    cdef XLA_FFI_Stream_Get_Args stream = XLA_FFI_Stream_Get_Args(
        sizeof(XLA_FFI_Stream_Get_Args), NULL, frame.ctx, NULL
    )
    cdef XLA_FFI_DeviceOrdinal_Get_Args device = XLA_FFI_DeviceOrdinal_Get_Args(
        sizeof(XLA_FFI_DeviceOrdinal_Get_Args), NULL, frame.ctx, 0
    )
    cdef void* error = frame.api.XLA_FFI_Stream_Get(&stream)
    if not error:
        error = frame.api.XLA_FFI_DeviceOrdinal_Get(&device)
    context.stream, context.ordinal = stream.stream, device.device_ordinal
    return error


cdef void* execute(XLA_FFI_CallFrame* frame, bint on_gpu) noexcept nogil:
    cdef Context context = Context(frame, frame.attrs.attrs[0], ON_THE_HOST, NULL)
    cdef Key key
    cdef void* error = locate(&context) if on_gpu else NULL
    if error:
        return error
    if not make_key(&context, &key):
        return fail(frame, "solverbind: the options are too long")
    cdef Entry* entry = find(&key)
    if entry == NULL:
        error = try_to_add(&context, &key, &entry)
    if error:
        return error
    error = run_on_a_gpu(&context, entry) if on_gpu else run_on_the_host(&context, entry)
    count(&entry.users, -1)
    return error


cdef int count(int* counter, int step) noexcept nogil:
    pthread_mutex_lock(&table_lock)
    counter[0] += step
    cdef int value = counter[0]
    pthread_mutex_unlock(&table_lock)
    return value


cdef void* handle(XLA_FFI_CallFrame* frame, bint on_gpu) noexcept nogil:
    cdef XLA_FFI_Metadata* metadata
    cdef void* error
    if frame.extension_start and frame.extension_start.type == XLA_FFI_Extension_Metadata:
        metadata = frame.extension_start.metadata
        metadata.api_version.major_version = API_MAJOR
        metadata.api_version.minor_version = API_MINOR
        metadata.traits = 0
        return NULL
    count(&running, 1)
    error = fail(frame, "solverbind: Python is exiting") if exiting else execute(frame, on_gpu)
    count(&running, -1)
    return error


cdef void* handle_on_the_host(XLA_FFI_CallFrame* frame) noexcept nogil:
    return handle(frame, False)


cdef void* handle_on_a_gpu(XLA_FFI_CallFrame* frame) noexcept nogil:
    return handle(frame, True)


HOST_HANDLER = <size_t>handle_on_the_host
GPU_HANDLER = <size_t>handle_on_a_gpu


def is_exiting():
    return exiting


@atexit.register
def _finish():
    """One of XLA's threads that asked for the GIL later would abort the process."""
    global exiting
    exiting = True
    with nogil:
        while count(&running, 0):
            usleep(1000)
