"""The result for a caller whose kind of array we do not know."""

import copy
import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solverbind.arrays import dlpack
from solverbind.commands import DType, Shape
from solverbind.runtime import Device, open_device, open_gpu
from solverbind.runtime.allocation import Allocation
from solverbind.runtime.transfer import Copy, receive

STREAM = 0  # the default one, which orders all that happens to these arrays


class DeviceArray:
    """A contiguous row-major array on a GPU. Any library's `from_dlpack` takes it with no copy."""

    def __init__(self, shape: Shape, dtype: DType, device: Device) -> None:
        self.shape, self.dtype, self.device = shape, dtype, device
        self._memory = Allocation(open_device(device), self.nbytes, STREAM)
        self.pointer = self._memory.pointer

    def __repr__(self) -> str:
        return f"DeviceArray(shape={self.shape}, dtype={self.dtype}, device={str(self.device)!r})"

    def __len__(self) -> int:
        return self.shape[0]

    def __getitem__(self, index: int | slice) -> "DeviceArray":
        """One member, or a run of them, in the same memory."""
        members = range(len(self))[index]
        if isinstance(members, range) and members.step != 1:
            raise IndexError(f"a DeviceArray takes only slices of step 1, not {index}")
        part, member_bytes = copy.copy(self), math.prod(self.shape[1:]) * self.dtype.itemsize
        if isinstance(members, range):
            part.shape, members = (len(members), *self.shape[1:]), members.start
        else:
            part.shape = self.shape[1:]
        part.pointer += members * member_bytes
        return part

    def __int__(self) -> int:
        return int(self.numpy().item())

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize

    def numpy(self) -> NDArray[Any]:
        """A copy on the host."""
        array, runtime = np.empty(self.shape, self.dtype), open_device(self.device)
        with runtime:
            receive(runtime, [Copy(array.ctypes.data, self.pointer, self.nbytes)], STREAM)
        return array

    def _interface(self) -> dict[str, Any]:
        memory = {"data": (self.pointer, False), "strides": None}
        return {"version": 3, "shape": self.shape, "typestr": self.dtype.str, **memory}

    @property
    def __cuda_array_interface__(self) -> dict[str, Any]:
        if self.device.kind != "cuda":
            raise AttributeError("__cuda_array_interface__")
        self._memory.shared = True
        return self._interface() | {"stream": dlpack.DEFAULT_STREAM["cuda"]}

    def __dlpack_device__(self) -> tuple[int, int]:
        return dlpack.DEVICE_TYPES[self.device.kind], self.device.ordinal

    def __dlpack__(
        self,
        *,
        stream: int | None = None,
        max_version: tuple[int, int] | None = None,
        dl_device: tuple[int, int] | None = None,
        copy: bool | None = None,
    ) -> object:
        if copy or dl_device not in (None, self.__dlpack_device__()):
            raise BufferError("a DeviceArray is only exported in place: numpy() makes a copy")
        if stream not in (None, dlpack.DEFAULT_STREAM[self.device.kind]):
            self._memory.shared = True
            if stream != -1:  # which asks for no ordering
                gpu = open_gpu(self.device)
                with gpu:
                    gpu.order(STREAM, stream or 0)
        return dlpack.write_capsule(self._interface(), self.device, self)
