"""One adapter a library: from an array to its pointer, layout and stream, and back."""

import dataclasses
import importlib
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from solverbind.arrays import dlpack
from solverbind.arrays.base import BFLOAT16, Layout, Library, View
from solverbind.arrays.device_array import DeviceArray
from solverbind.arrays.foreign import (
    FOREIGN,
    producer_stream,
    view_cuda_interface,
    view_dlpack,
    view_own,
    view_pointer,
)
from solverbind.arrays.host import NUMPY, view_host
from solverbind.errors import LinAlgError
from solverbind.runtime import CPU, Device

__all__ = ["BFLOAT16", "DeviceArray", "Layout", "Library", "View", "adapt_error", "view", "view_of"]

# A library that is not imported yet cannot have made the array.
KNOWN_TYPES = [("torch", "Tensor"), ("cupy", "ndarray"), ("jax", "Array")]

_adapters: dict[type, Callable[[Any], View]] = {
    np.ndarray: view_host,
    DeviceArray: view_own,
    View: lambda same: same,
}


def view(
    ptr: int, shape: Sequence[int], dtype: DTypeLike, strides: Sequence[int] | None, device: object
) -> View:
    """An array at a raw address, which the caller keeps alive.

    `strides` are in bytes, as NumPy's are. None means contiguous and row-major.
    """
    place = Device.parse(device)
    layout = Layout.from_bytes(shape, strides, np.dtype(dtype), place)
    return view_pointer(ptr, layout, NUMPY if place == CPU else FOREIGN)


def view_of(array: Any) -> View:
    adapter = _adapters.get(type(array))
    if adapter is None:
        adapter = _adapters[type(array)] = _find_adapter(array)
    return adapter(array)


def adapt_error(error: LinAlgError, arrays: Iterable[Any]) -> None:
    """Makes the error PyTorch's `LinAlgError` too, if any of the call's arrays is a tensor."""
    if any(isinstance(x, getattr(sys.modules.get("torch"), "Tensor", ())) for x in arrays):
        error.__class__ = importlib.import_module(f"{__name__}.torch").TensorLinAlgError


def _find_adapter(array: object) -> Callable[[Any], View]:
    for library, name in KNOWN_TYPES:
        if isinstance(array, getattr(sys.modules.get(library), name, ())):
            module = importlib.import_module(f"{__name__}.{library}")
            adapter: Callable[[Any], View] = module.view_array
            return adapter
    if isinstance(array, getattr(sys.modules.get("numpy.ma"), "MaskedArray", ())):
        raise TypeError("masked arrays are not supported: fill the masked entries first")
    if isinstance(array, np.ndarray):
        return view_host
    return _view_sequence if isinstance(array, list | tuple) else _view_by_protocol


def _view_sequence(items: Sequence[Any]) -> View:
    _refuse_inner_arrays(items)
    return view_host(items)


def _refuse_inner_arrays(items: Sequence[Any]) -> None:
    for item in items:
        if isinstance(item, list | tuple):
            _refuse_inner_arrays(item)
        elif not isinstance(item, float | int) and (device := view_of(item).layout.device) != CPU:
            raise TypeError(f"got a list of arrays on {device}: stack them into one array first")


def _view_by_protocol(array: Any) -> View:
    if hasattr(array, "__dlpack_device__"):
        if array.__dlpack_device__()[0] in dlpack.HOST_TYPES:
            return view_host(np.from_dlpack(array))
        return dataclasses.replace(view_dlpack(array), stream=producer_stream(array))
    if hasattr(array, "__cuda_array_interface__"):
        return view_cuda_interface(array)
    return view_host(array)
