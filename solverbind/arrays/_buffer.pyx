# cython: language_level=3
"""The address of a NumPy array, in a tenth of the time that `ctypes.data` takes."""

from cpython.buffer cimport PyBUF_STRIDES, PyBuffer_Release, PyObject_GetBuffer


def address_of(array):
    cdef Py_buffer buffer
    PyObject_GetBuffer(array, &buffer, PyBUF_STRIDES)
    cdef size_t address = <size_t>buffer.buf
    PyBuffer_Release(&buffer)
    return address
