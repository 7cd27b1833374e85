"""A vendor's handles on one device. They cost 32 MiB each to make, so they are pooled."""

import abc
import collections
import contextlib
import ctypes
import importlib
from collections.abc import Callable, Iterator
from typing import Any

from solverbind.runtime import Gpu


class LibraryHandles(abc.ABC):
    """Serves one thread at a time. The device must be current for every method."""

    raw: int  # the solver's handle

    def __init__(self, gpu: Gpu) -> None:
        self.gpu = gpu

    @abc.abstractmethod
    def set_stream(self, stream: int) -> None: ...


_idle: dict[Gpu, list[LibraryHandles]] = collections.defaultdict(list)


def take_handles(gpu: Gpu) -> Any:
    try:
        return _idle[gpu].pop()
    except IndexError:
        with gpu.beside_capture():
            return importlib.import_module(f"solverbind.backends.{gpu.device.kind}").create_handles(
                gpu
            )


def return_handles(handles: LibraryHandles) -> None:
    _idle[handles.gpu].append(handles)


@contextlib.contextmanager
def borrowed_handles(gpu: Gpu) -> Iterator[Any]:
    with gpu:
        handles = take_handles(gpu)
        try:
            yield handles
        finally:
            return_handles(handles)


def read_output(function: Callable[..., None], *arguments: int) -> int:
    """Calls a function whose last argument is where it writes a pointer or a size."""
    output = ctypes.c_size_t()
    function(*arguments, ctypes.addressof(output))
    return output.value
