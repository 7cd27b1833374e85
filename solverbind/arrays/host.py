"""NumPy arrays, and all that NumPy can read: lists, data frames, other libraries' host arrays."""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from solverbind.arrays.base import Layout, Library, View
from solverbind.commands import DType, Shape
from solverbind.runtime import CPU, Device


class HostLibrary(Library):
    """Computes in NumPy arrays, which `wrap` turns into the caller's kind."""

    def __init__(self, wrap: Callable[[Any], Any]) -> None:
        self._wrap = wrap

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        array = np.empty(shape, dtype)
        return array, array.ctypes.data

    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        return [self._wrap(result) for result in results]


NUMPY = HostLibrary(lambda array: array if array.ndim else array[()])

_layout = functools.lru_cache(maxsize=1024)(Layout.from_bytes)


def view_host(source: Any, library: Library = NUMPY) -> View:
    array = np.asarray(source)
    if array.dtype.type.__name__ == "bfloat16":
        array = array.astype(np.float32)
    elif array.dtype.kind not in "biufc":
        raise TypeError(f"array type {array.dtype} is unsupported in linalg")
    elif not array.flags.aligned or any(stride % array.itemsize for stride in array.strides):
        array = array.copy()
    layout = _layout(array.shape, array.strides, array.dtype, CPU)
    in_place = isinstance(source, np.ndarray) and (array is source or array.base is not None)
    return View(array.ctypes.data, layout, library, array, in_place and array.flags.writeable)
