"""CuPy arrays, from its CUDA and its ROCm builds."""

import functools
from typing import Any

import cupy

from solverbind.arrays.base import BFLOAT16, Layout, Library, View
from solverbind.runtime import Device
from solverbind.tape import DType, Shape

KIND = "rocm" if cupy.cuda.runtime.is_hip else "cuda"


class CuPyLibrary(Library):
    def stream(self, device: Device) -> int:
        return int(cupy.cuda.get_current_stream(device.ordinal).ptr)

    def empty(self, shape: Shape, dtype: DType, device: Device, stream: int) -> tuple[Any, int]:
        array = cupy.ndarray(shape, dtype)
        return array, array.data.ptr

    def scratch(self, size: int, device: Device, stream: int) -> tuple[object, int]:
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
