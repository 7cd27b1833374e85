"""What the generated bindings share: strict conversion of arguments, and symbols on first use.

Cython's own conversions let 1.5 pass as an integer, so these go through `operator.index`.
"""

from cpython.float cimport PyFloat_AsDouble
from cpython.long cimport PyLong_AsLongLong
from cpython.number cimport PyNumber_Index
from libc.limits cimport INT_MAX, INT_MIN, SCHAR_MAX, SCHAR_MIN

from solverbind import _symbols


cdef extern from "Python.h":
    size_t PyLong_AsSize_t(object value) except? <size_t>-1


cdef extern from *:
    """
    #define load_acquire(cache) __atomic_load_n(cache, __ATOMIC_ACQUIRE)
    #define store_release(cache, value) __atomic_store_n(cache, value, __ATOMIC_RELEASE)
    """
    void* load_acquire(void** cache) nogil
    void store_release(void** cache, void* value) nogil


cdef void* as_pointer(object value) except? NULL:
    return <void*>as_size(value)


cdef size_t as_size(object value) except? 0:
    return PyLong_AsSize_t(PyNumber_Index(value))


cdef int64_t as_int64(object value) except? -1:
    return PyLong_AsLongLong(value)  # calls __index__ itself


cdef int64_t in_range(object value, int64_t low, int64_t high, const char* c_type) except? -1:
    cdef int64_t wide = as_int64(value)
    if not low <= wide <= high:
        raise OverflowError(f"{wide} does not fit in a C {c_type.decode('ascii')}")
    return wide


cdef int as_int(object value) except? -1:
    return <int>in_range(value, INT_MIN, INT_MAX, "int")


cdef signed char as_char(object value) except? -1:
    return <signed char>in_range(value, SCHAR_MIN, SCHAR_MAX, "signed char")


cdef float as_float(object value) except? -1:
    return <float>as_double(value)


cdef double as_double(object value) except? -1:
    return PyFloat_AsDouble(value)


cdef void* find_symbol(void** cache, const char* name) except NULL nogil:
    # Threads that race here find the same address, so an atomic store is all the locking needed.
    cdef void* address = load_acquire(cache)
    if address == NULL:
        address = look_up(name)
        store_release(cache, address)
    return address


cdef void* look_up(const char* name) except NULL with gil:
    return as_pointer(_symbols.address(name.decode("ascii")))
