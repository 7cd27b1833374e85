from libc.stdint cimport int64_t


cdef void* as_pointer(object value) except? NULL
cdef size_t as_size(object value) except? 0
cdef int64_t as_int64(object value) except? -1
cdef int as_int(object value) except? -1
cdef signed char as_char(object value) except? -1
cdef float as_float(object value) except? -1
cdef double as_double(object value) except? -1

cdef void* find_symbol(void** cache, const char* name) except NULL nogil
