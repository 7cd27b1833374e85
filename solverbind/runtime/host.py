"""The CPU, behind the interface of a device. Its work is done when a call returns."""

import ctypes
import os

import numpy as np
from numpy.typing import NDArray

from solverbind.runtime.base import Runtime
from solverbind.runtime.device import CPU


class Host(Runtime):
    def __init__(self) -> None:
        super().__init__(CPU)
        self.name = f"{os.cpu_count()} CPU cores"
        self.memory_bytes = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
        self._allocations: dict[int, NDArray[np.uint8]] = {}

    def allocate_pinned(self, size: int) -> int:
        return self.allocate(size, 0)

    def __enter__(self) -> None:
        pass

    def __exit__(self, *exception: object) -> None:
        pass

    def allocate(self, size: int, stream: int) -> int:
        memory = np.empty(size, np.uint8)
        pointer = memory.ctypes.data
        self._allocations[pointer] = memory
        return pointer

    def free(self, pointer: int, stream: int) -> None:
        del self._allocations[pointer]

    def copy(self, target: int, source: int, size: int, stream: int) -> None:
        ctypes.memmove(target, source, size)

    def wait(self, stream: int) -> None:
        pass
