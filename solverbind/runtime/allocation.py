"""Device memory that is freed with the Python object."""

import contextlib
import os

from solverbind.errors import VendorError
from solverbind.runtime.base import Gpu, Runtime


class Allocation:
    """Taken and given back in the order of one stream."""

    pointer = 0
    shared = False  # with a library whose streams we cannot see

    def __init__(self, runtime: Runtime, size: int, stream: int) -> None:
        self._runtime, self._stream, self._process = runtime, stream, os.getpid()
        with runtime:
            self.pointer = runtime.allocate(max(size, 1), stream)

    def __del__(self) -> None:
        if not self.pointer or self._process != os.getpid():
            return
        # The driver may be gone at exit, and the memory with it.
        with contextlib.suppress(VendorError), self._runtime:
            if self.shared and isinstance(self._runtime, Gpu):
                self._runtime.wait_for_all_streams()
            self._runtime.free(self.pointer, self._stream)
