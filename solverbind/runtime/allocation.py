"""Device memory that is freed with the Python object, with no wait."""

import collections
import contextlib
import functools
import os
import threading

from solverbind.errors import VendorError
from solverbind.runtime.base import Gpu, Runtime
from solverbind.runtime.threads import run_in_background

MAX_DEFERRED_BYTES = 2**28
MIN_COUNTED_BYTES = 2**16  # Each allocation counts as at least this, which bounds their number.


class Allocation:
    """A stream-ordered allocation. If it is `shared`, it is freed through `DeferredFrees`."""

    pointer = 0
    shared = False  # It is used on streams that we cannot see, or may outlive its own.

    def __init__(self, runtime: Runtime, size: int, stream: int) -> None:
        self._runtime, self._stream, self._process = runtime, stream, os.getpid()
        self._size = max(size, 1)
        with runtime.relaxed_capture():
            self._in_graph = bool(stream) and runtime.is_capturing(stream)
            try:
                self.pointer = runtime.allocate(self._size, stream)
            except MemoryError:
                if not (isinstance(runtime, Gpu) and deferred_frees(runtime).flush()):
                    raise
                self.pointer = runtime.allocate(self._size, stream)

    @classmethod
    def for_any_stream(cls, runtime: Runtime, size: int) -> "Allocation":
        allocation = cls(runtime, size, runtime.host_stream)
        allocation.shared = True
        with runtime.relaxed_capture():
            runtime.wait(runtime.host_stream)
        return allocation

    def __del__(self) -> None:
        runtime = self._runtime
        if not self.pointer or self._process != os.getpid():
            return
        if self._in_graph and not runtime.has_pool:
            return  # The graph may be launched at any time, and cannot own a plain allocation.
        # The driver may be gone at exit, and the memory with it.
        with contextlib.suppress(VendorError), runtime.relaxed_capture():
            if isinstance(runtime, Gpu) and not self._can_free_in_order():
                deferred_frees(runtime).add(self.pointer, self._size)
            else:
                runtime.free(self.pointer, self._stream)

    def _can_free_in_order(self) -> bool:
        """Whether a stream-ordered free is safe. A graph can free only what it has allocated."""
        if self.shared or not self._runtime.has_pool:
            return False
        return self._in_graph or not self._runtime.is_capturing(self._stream)


class DeferredFrees:
    """Memory that unknown streams may still use.

    Only a wait for the whole device shows that they are done. So one wait serves for many
    allocations, and another thread does it.
    """

    def __init__(self, gpu: Gpu) -> None:
        self._gpu, self._flushing = gpu, threading.Lock()
        self._pointers: collections.deque[int] = collections.deque()
        self._bytes = 0

    def add(self, pointer: int, size: int) -> None:
        """Queues memory to be freed. It takes no lock, since a finalizer can call it anywhere."""
        self._pointers.append(pointer)
        self._bytes += max(size, MIN_COUNTED_BYTES)
        if self._bytes > MAX_DEFERRED_BYTES:
            self._bytes = 0
            run_in_background(self.flush)

    def flush(self) -> bool:
        """Frees it all, after a wait. Gives whether that, or a flush under way, freed any."""
        gpu, any_freed = self._gpu, self._flushing.locked() or bool(self._pointers)
        with self._flushing, gpu.relaxed_capture():
            if count := len(self._pointers):
                gpu.wait_for_all_streams()
                for _ in range(count):
                    gpu.free(self._pointers.popleft(), gpu.host_stream)
                gpu.wait(gpu.host_stream)  # A pool gives memory back to the system at a wait.
        return any_freed


deferred_frees = functools.cache(DeferredFrees)
