"""Arrays on any device with no array library, for the simulator has none."""

import math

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


class Padded:
    """A column-major copy with `padding` NaNs after each column and member, and one at each end."""

    def __init__(self, array, device, padding):
        *batch, rows, columns = self._shape = array.shape
        leading = rows + padding
        member = leading * columns + padding
        steps = [member * math.prod(batch[axis + 1 :]) for axis in range(len(batch))]
        self._strides = [step * array.itemsize for step in (*steps, 1, leading)]
        whole = np.full(member * math.prod(batch) + 2, np.nan, array.dtype)
        self._cut(whole)[...] = array
        self._whole = Resident(whole, device)
        self.view = self._whole.window(self._cut)

    def get(self):
        """Fails if the padding has changed."""
        whole = self._whole.get()
        array = self._cut(whole).copy()
        self._cut(whole)[...] = np.nan
        assert np.isnan(whole).all(), "the padding was overwritten"
        return array

    def _cut(self, whole):
        return np.lib.stride_tricks.as_strided(whole[1:], self._shape, self._strides)


def column_major(a):
    return np.ascontiguousarray(a.mT).mT


def fetch(result):
    if isinstance(result, tuple):
        return tuple(map(fetch, result))
    return result.numpy() if isinstance(result, sb.DeviceArray) else result
