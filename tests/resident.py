"""Arrays on any device with no array library, for the simulator has none."""

import numpy as np

import solverbind as sb
from solverbind.runtime import Device, open_device


class Resident:
    """A copy of a contiguous NumPy array, in C or transposed order, on a device."""

    def __init__(self, array, device):
        self._host = np.array(array, order="K")
        self.memory = sb.DeviceArray((self._host.nbytes,), np.dtype("uint8"), Device.parse(device))
        self._copy(self.memory.pointer, self._host.ctypes.data)
        self.view = self.window(lambda whole: whole)

    def window(self, cut):
        """The view that `cut` takes of the NumPy array."""
        part = cut(self._host)
        pointer = self.memory.pointer + part.ctypes.data - self._host.ctypes.data
        return sb.view(pointer, part.shape, part.dtype, part.strides, self.memory.device)

    def get(self):
        self._copy(self._host.ctypes.data, self.memory.pointer)
        return self._host.copy()

    def _copy(self, target, source):
        runtime = open_device(self.memory.device)
        with runtime:
            runtime.copy(target, source, self._host.nbytes, 0)
            runtime.wait(0)


def column_major(a):
    return np.ascontiguousarray(a.mT).mT


def fetch(result):
    if isinstance(result, tuple):
        return tuple(map(fetch, result))
    return result.numpy() if isinstance(result, sb.DeviceArray) else result
