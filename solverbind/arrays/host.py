"""NumPy arrays, and all that NumPy can read: lists, data frames, other libraries' host arrays."""

import dataclasses
import functools
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from solverbind.arrays._buffer import address_of
from solverbind.arrays.base import Layout, Library, View
from solverbind.commands import DType, Shape
from solverbind.runtime import CPU, Device


class HostLibrary(Library):
    """Computes in NumPy arrays, which `wrap` turns into the caller's kind."""

    def __init__(self, wrap: Callable[[Any], Any]) -> None:
        self._wrap = wrap

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        array = np.empty(shape, dtype)
        return array, address_of(array)

    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        return list(map(self._wrap, results))


NUMPY = HostLibrary(lambda array: array if array.ndim else array[()])


@functools.lru_cache(maxsize=1024)
def _layout(shape: Shape, strides: Shape, dtype: DType) -> Layout | None:
    """The layout of an array that can be read in place, or None if it needs a copy."""
    if dtype.type.__name__ == "bfloat16":
        return None
    if dtype.kind not in "biufc":
        raise TypeError(f"array type {dtype} is unsupported in linalg")
    if any(stride % dtype.itemsize for stride in strides):
        return None
    return Layout.from_bytes(shape, strides, dtype, CPU)


def view_host(source: Any, library: Library = NUMPY) -> View:
    array = np.asarray(source)
    layout, flags = _layout(array.shape, array.strides, array.dtype), array.flags
    if layout is None or not flags.aligned:
        copy = array.astype(array.dtype if array.dtype.kind in "biufc" else np.float32, order="C")
        return dataclasses.replace(view_host(copy, library), writable=False)
    in_place = array is source or (isinstance(source, np.ndarray) and array.base is not None)
    return View(address_of(array), layout, library, array, in_place and flags.writeable)


def in_native_order(source: Any) -> Any:
    """A contiguous copy in the machine's byte order, which every library takes."""
    array = np.asarray(source)
    return array.astype(array.dtype.newbyteorder("="), order="C")
