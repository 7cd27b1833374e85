"""Reads and writes DLPack capsules for GPU memory."""

import ctypes
import types
from typing import Any

import numpy as np

from solverbind.arrays.base import BFLOAT16, Layout
from solverbind.commands import DType, contiguous_strides
from solverbind.runtime import Device

DEVICE_TYPES = {"cuda": 2, "rocm": 10}
KINDS = {2: "cuda", 13: "cuda", 10: "rocm"}  # 13 is CUDA's managed memory
HOST_TYPES = {1, 3, 11}  # plain, and pinned by either vendor
DEFAULT_STREAM = {"cuda": 1, "rocm": 0}

TYPE_CODES = {0: "i", 1: "u", 2: "f", 5: "c", 6: "b"}
BFLOAT_CODE = 4


class _Tensor(ctypes.Structure):
    _fields_ = (
        ("data", ctypes.c_size_t),
        ("device_type", ctypes.c_int32),
        ("device_id", ctypes.c_int32),
        ("ndim", ctypes.c_int32),
        ("code", ctypes.c_uint8),
        ("bits", ctypes.c_uint8),
        ("lanes", ctypes.c_uint16),
        ("shape", ctypes.POINTER(ctypes.c_int64)),
        ("strides", ctypes.POINTER(ctypes.c_int64)),
        ("byte_offset", ctypes.c_uint64),
    )


_open_capsule = ctypes.PYFUNCTYPE(ctypes.POINTER(_Tensor), ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


def read_capsule(capsule: object) -> tuple[int, Layout]:
    """The address and the layout. The capsule stays unconsumed, so it still owns the memory."""
    tensor = _open_capsule(capsule, b"dltensor").contents
    shape = tuple(tensor.shape[: tensor.ndim])
    strides = tuple(tensor.strides[: tensor.ndim]) if tensor.strides else contiguous_strides(shape)
    device = Device(KINDS[tensor.device_type], tensor.device_id)
    return tensor.data + tensor.byte_offset, Layout(shape, strides, _dtype(tensor), device)


def _dtype(tensor: _Tensor) -> DType:
    if tensor.lanes == 1 and (tensor.code, tensor.bits) == (BFLOAT_CODE, 16):
        return BFLOAT16
    if tensor.lanes == 1 and tensor.code in TYPE_CODES and tensor.bits % 8 == 0:
        return np.dtype(f"{TYPE_CODES[tensor.code]}{tensor.bits // 8}")
    raise TypeError(f"DLPack type {tensor.code} of {tensor.bits} bits is unsupported in linalg")


def write_capsule(interface: dict[str, Any], device: Device, owner: object) -> object:
    """NumPy builds the capsule and keeps the owner alive. It never reads the memory."""
    stand_in = np.asarray(types.SimpleNamespace(__array_interface__=interface, owner=owner))
    capsule = stand_in.__dlpack__()
    tensor = _open_capsule(capsule, b"dltensor").contents
    tensor.device_type, tensor.device_id = DEVICE_TYPES[device.kind], device.ordinal
    return capsule
