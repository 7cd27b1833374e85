"""GPU arrays of any other kind: DLPack, the CUDA array interface, and raw pointers."""

import contextlib
import operator
from collections.abc import Sequence
from typing import Any

import numpy as np

from solverbind.arrays import dlpack
from solverbind.arrays.base import Layout, Library, View
from solverbind.arrays.device_array import DeviceArray
from solverbind.commands import DType, Shape
from solverbind.runtime import Device, current_gpu, open_device, open_gpu
from solverbind.runtime.allocation import Allocation
from solverbind.runtime.threads import run_in_background
from solverbind.runtime.vendors import vendor_module


class ForeignLibrary(Library):
    """The `Library` for arrays of unknown kind: the default stream, and `DeviceArray` results."""

    borrows = True

    def empty(self, shape: Shape, dtype: DType, device: Device) -> tuple[Any, int]:
        array = DeviceArray(shape, dtype, device)
        return array, array.pointer

    def scratch(self, size: int, device: Device, stream: int) -> tuple[object, int]:
        memory = Allocation(open_device(device), size, stream)
        return memory, memory.pointer


FOREIGN = ForeignLibrary()


def hold_until_read(views: Sequence[View], stream: int) -> None:
    """Keeps borrowed (`on_loan`) inputs alive until the work queued on `stream` has read them."""
    loans = [view for view in views if view.on_loan]
    if not loans:
        return
    gpu, held = open_gpu(loans[0].layout.device), contextlib.ExitStack()
    with gpu:
        if gpu.is_capturing(stream):  # The caller keeps a graph's arrays alive.
            return
        if any(view.library.ends_loans for view in loans):
            gpu.wait(stream)
            return
        read = held.enter_context(gpu.borrow_event())
        read.record(stream)

    def release() -> None:
        with held, gpu.relaxed_capture():
            read.wait()
        loans.clear()

    run_in_background(release)


def view_dlpack(array: Any, library: Library = FOREIGN) -> View:
    device_type = array.__dlpack_device__()[0]
    if device_type not in dlpack.KINDS:
        raise ValueError(f"arrays on DLPack device type {device_type} are not supported")
    capsule = array.__dlpack__(stream=dlpack.DEFAULT_STREAM[dlpack.KINDS[device_type]])
    return _aligned(View(*dlpack.read_capsule(capsule), library, capsule, on_loan=True))


def view_cuda_interface(array: Any) -> View:
    interface = array.__cuda_array_interface__
    if interface.get("mask") is not None:
        raise TypeError("masked arrays are not supported: fill the masked entries first")
    pointer, read_only = interface["data"]
    device, dtype = _find_device(pointer), np.dtype(interface["typestr"])
    if not dtype.isnative:
        raise TypeError(f"a GPU array must have the native byte order, not {dtype.str}")
    layout = Layout.from_bytes(interface["shape"], interface.get("strides"), dtype, device)
    stream = producer_stream(array)
    return _aligned(View(pointer, layout, FOREIGN, array, not read_only, True, stream))


def producer_stream(array: Any) -> int | None:
    """The stream in the array's CUDA array interface, or None.

    The consumer must wait for that stream, and then make it wait for the consumer's own work.
    """
    stream: int | None = getattr(array, "__cuda_array_interface__", {}).get("stream")
    return 0 if stream == dlpack.DEFAULT_STREAM["cuda"] else stream


def _find_device(pointer: int) -> Device:
    """The device that owns the pointer. For an empty array's null, it is the current device."""
    device = current_gpu()
    if device is None:
        raise ValueError("got a GPU array, but found no GPU: `sb.show_config()` says why")
    if not pointer:
        return device
    return Device(device.kind, vendor_module(device.kind).find_ordinal(pointer))


def view_own(array: DeviceArray) -> View:
    layout = Layout.from_bytes(array.shape, None, array.dtype, array.device)
    return View(array.pointer, layout, FOREIGN, array)


def view_pointer(pointer: int, layout: Layout, library: Library) -> View:
    if min(layout.shape, default=0) < 0:
        raise ValueError(f"a shape cannot be negative: {layout.shape}")
    if operator.index(pointer) <= 0 and 0 not in layout.shape:
        raise ValueError(f"{pointer} is not an address")
    return _aligned(View(operator.index(pointer), layout, library, None))


def _aligned(view: View) -> View:
    """Returns the view, or raises if it is misaligned, which is a sticky error on a GPU."""
    dtype = view.layout.dtype
    if view.pointer % (dtype.alignment if view.layout.device.kind == "cpu" else dtype.itemsize):
        raise ValueError(f"the address {view.pointer:#x} is not aligned for {dtype}: pass a copy")
    return view
