# The part of XLA's C interface for foreign functions that the handler uses. A test checks each
# field's offset against the header that jaxlib ships.

from libc.stdint cimport int32_t, int64_t

cdef enum:
    XLA_FFI_Extension_Metadata = 1
    XLA_FFI_Error_Code_INTERNAL = 13

cdef struct XLA_FFI_Api_Version:
    size_t struct_size
    void* extension_start
    int major_version
    int minor_version

cdef struct XLA_FFI_Metadata:
    size_t struct_size
    XLA_FFI_Api_Version api_version
    int32_t traits

# XLA_FFI_Metadata_Extension, with the fields of its `extension_base` in place.
cdef struct MetadataExtension:
    size_t struct_size
    int type
    void* next
    XLA_FFI_Metadata* metadata

cdef struct XLA_FFI_Buffer:
    size_t struct_size
    void* extension_start
    int dtype
    void* data
    int64_t rank
    int64_t* dims

cdef struct XLA_FFI_ByteSpan:
    char* ptr
    size_t len

cdef struct XLA_FFI_Args:
    size_t struct_size
    void* extension_start
    int64_t size
    int* types
    XLA_FFI_Buffer** args

cdef struct XLA_FFI_Rets:
    size_t struct_size
    void* extension_start
    int64_t size
    int* types
    XLA_FFI_Buffer** rets

cdef struct XLA_FFI_Attrs:
    size_t struct_size
    void* extension_start
    int64_t size
    int* types
    void* names
    XLA_FFI_ByteSpan** attrs

cdef struct XLA_FFI_Error_Create_Args:
    size_t struct_size
    void* extension_start
    char* message
    int errc

cdef struct XLA_FFI_Stream_Get_Args:
    size_t struct_size
    void* extension_start
    void* ctx
    void* stream

cdef struct XLA_FFI_DeviceOrdinal_Get_Args:
    size_t struct_size
    void* extension_start
    void* ctx
    int32_t device_ordinal

cdef struct XLA_FFI_DeviceMemory_Allocate_Args:
    size_t struct_size
    void* extension_start
    void* ctx
    size_t size
    size_t alignment
    void* data

cdef struct XLA_FFI_DeviceMemory_Free_Args:
    size_t struct_size
    void* extension_start
    void* ctx
    size_t size
    void* data

# Each takes its struct of arguments, and returns an error or null.
ctypedef void* (*Function)(void* arguments) noexcept nogil

cdef struct XLA_FFI_Api:
    size_t struct_size
    void* extension_start
    XLA_FFI_Api_Version api_version
    void* internal_api
    Function XLA_FFI_Error_Create
    Function[3] unused_first
    Function XLA_FFI_Stream_Get
    Function[4] unused_second
    Function XLA_FFI_DeviceMemory_Allocate
    Function XLA_FFI_DeviceMemory_Free
    Function[6] unused_third
    Function XLA_FFI_DeviceOrdinal_Get

cdef struct XLA_FFI_CallFrame:
    size_t struct_size
    MetadataExtension* extension_start
    XLA_FFI_Api* api
    void* ctx
    int stage
    XLA_FFI_Args args
    XLA_FFI_Rets rets
    XLA_FFI_Attrs attrs
