"""Device memory that is freed with the Python object."""

import contextlib
import os

from solverbind.errors import VendorError
from solverbind.runtime.base import Gpu, Runtime


class Allocation:
    """Taken and given back in the order of one stream, unless it is `shared`."""

    pointer = 0
    # Used on streams that we cannot see, or may outlive: freeing it then waits for the device.
    shared = False

    def __init__(self, runtime: Runtime, size: int, stream: int) -> None:
        self._runtime, self._stream, self._process = runtime, stream, os.getpid()
        with runtime:
            self.pointer = runtime.allocate(max(size, 1), stream)

    def __del__(self) -> None:
        if not self.pointer or self._process != os.getpid():
            return
        runtime = self._runtime
        # The driver may be gone at exit, and the memory with it.
        with contextlib.suppress(VendorError), runtime:
            if self.shared and isinstance(runtime, Gpu):
                runtime.wait_for_all_streams()
            runtime.free(self.pointer, 0 if self.shared else self._stream)
