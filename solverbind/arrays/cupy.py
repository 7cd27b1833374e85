"""CuPy arrays, from its CUDA and its ROCm builds."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import cupy

from solverbind.arrays.base import BFLOAT16, Layout, Library, View
from solverbind.arrays.foreign import FOREIGN
from solverbind.commands import DType, Shape
from solverbind.runtime import Device, open_device

KIND = "rocm" if cupy.cuda.runtime.is_hip else "cuda"


class CuPyLibrary(Library):
    def stream(self, device: Device) -> int:
        return int(cupy.cuda.get_current_stream(device.ordinal).ptr)

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        # The array object costs three times its memory, and is made while the device works.
        memory = cupy.cuda.alloc(math.prod(shape) * dtype.itemsize)
        return (shape, dtype, memory), memory.ptr

    def publish(self, results: Sequence[Any]) -> Sequence[Any]:
        return [cupy.ndarray(*parts) for parts in results]

    def scratch(self, size: int, device: Device, stream: int) -> tuple[object, int]:
        if stream and open_device(device).is_capturing(stream):
            # CuPy's pool would hand the memory out again while the graph still writes to it.
            return FOREIGN.scratch(size, device, stream)
        memory = cupy.cuda.alloc(size)
        return memory, memory.ptr


CUPY = CuPyLibrary()


@functools.lru_cache(maxsize=1024)
def _layout(shape: Shape, strides: Shape, dtype: DType, ordinal: int) -> Layout:
    dtype = BFLOAT16 if dtype.name == "bfloat16" else dtype
    return Layout.from_bytes(shape, strides, dtype, Device(KIND, ordinal))


def view_array(array: Any) -> View:
    memory = array.data
    return View(
        memory.ptr, _layout(array.shape, array.strides, array.dtype, memory.device_id), CUPY, array
    )
