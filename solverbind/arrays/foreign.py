"""GPU arrays of any other kind: DLPack, the CUDA array interface, and raw pointers."""

import functools
import operator
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import numpy as np

from solverbind.arrays import dlpack
from solverbind.arrays.base import Layout, Library, View
from solverbind.arrays.device_array import DeviceArray
from solverbind.runtime import Device, open_device, open_gpu
from solverbind.tape import DType, Shape


class ForeignLibrary(Library):
    """Computes on the default stream, in our own memory."""

    def empty(self, shape: Shape, dtype: DType, device: Device, stream: int) -> tuple[Any, int]:
        array = DeviceArray(shape, dtype, device, stream)
        return array, array.pointer

    def publish(self, results: list[Any], inputs: Sequence[View], stream: int) -> list[Any]:
        hold_until_read(inputs, stream)
        return results


FOREIGN = ForeignLibrary()


def hold_until_read(inputs: Sequence[View], stream: int) -> None:
    """Their library knows nothing of our stream, and could reuse their memory at once."""

    def wait() -> None:
        runtime = open_device(inputs[0].layout.device)
        with runtime:
            runtime.wait(stream)

    _waiter().submit(wait)


@functools.cache
def _waiter() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, thread_name_prefix="solverbind")


def view_dlpack(array: Any, library: Library = FOREIGN) -> View:
    device_type = array.__dlpack_device__()[0]
    if device_type not in dlpack.KINDS:
        raise ValueError(f"arrays on DLPack device type {device_type} are not supported")
    capsule = array.__dlpack__(stream=dlpack.DEFAULT_STREAM[dlpack.KINDS[device_type]])
    return _aligned(View(*dlpack.read_capsule(capsule), library, capsule))


def view_cuda_interface(array: Any) -> View:
    from solverbind.runtime.cuda import find_device

    interface = array.__cuda_array_interface__
    if interface.get("mask") is not None:
        raise TypeError("masked arrays are not supported: fill the masked entries first")
    pointer, read_only = interface["data"]
    device, dtype = find_device(pointer), np.dtype(interface["typestr"])
    if not dtype.isnative:
        raise TypeError(f"a GPU array must have the native byte order, not {dtype.str}")
    if stream := interface.get("stream"):
        gpu = open_gpu(device)
        with gpu:
            gpu.order(stream, 0)
    layout = Layout.from_bytes(interface["shape"], interface.get("strides"), dtype, device)
    return _aligned(View(pointer, layout, FOREIGN, array, not read_only))


def view_pointer(pointer: int, layout: Layout, library: Library) -> View:
    if min(layout.shape, default=0) < 0:
        raise ValueError(f"a shape cannot be negative: {layout.shape}")
    if operator.index(pointer) <= 0 and 0 not in layout.shape:
        raise ValueError(f"{pointer} is not an address")
    return _aligned(View(operator.index(pointer), layout, library, None))


def _aligned(view: View) -> View:
    """A misaligned load would end the process's use of the GPU."""
    dtype = view.layout.dtype
    if view.pointer % (dtype.alignment if view.layout.device.kind == "cpu" else dtype.itemsize):
        raise ValueError(f"the address {view.pointer:#x} is not aligned for {dtype}: pass a copy")
    return view
