"""A vendor's library handles on one GPU. They cost 32 MiB each to make, so they are pooled."""

import abc
import contextlib
import ctypes
import functools
from collections.abc import Callable, Iterator

from solverbind.backends import backend_for
from solverbind.runtime import Gpu


class LibraryHandles(abc.ABC):
    """A vendor's solver and BLAS handles, for one thread at a time.

    The device must be current for every method.
    """

    raw: int  # the solver's handle

    @property
    @abc.abstractmethod
    def blas(self) -> int:
        """The BLAS handle, set to the stream."""

    @abc.abstractmethod
    def set_stream(self, stream: int) -> None: ...


class HandlePool:
    """One GPU's library handles that no call is using."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self.idle: list[LibraryHandles] = []

    def take(self, stream: int) -> LibraryHandles:
        try:
            handles = self.idle.pop()
        except IndexError:
            with self._gpu.relaxed_capture():
                handles = backend_for(self._gpu.device).create_handles(self._gpu)
        handles.set_stream(stream)
        return handles

    def give_back(self, handles: LibraryHandles) -> None:
        self.idle.append(handles)

    @contextlib.contextmanager
    def borrow(self, stream: int) -> Iterator[LibraryHandles]:
        handles = self.take(stream)
        try:
            yield handles
        finally:
            self.give_back(handles)


handle_pool = functools.cache(HandlePool)


def read_output(function: Callable[..., None], *arguments: int) -> int:
    """Calls a function whose last argument is where it writes a pointer or a size."""
    output = ctypes.c_size_t()
    function(*arguments, ctypes.addressof(output))
    return output.value
