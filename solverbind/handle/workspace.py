"""Scratch memory that the caller owns."""

import functools
import math
import operator
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from solverbind.arrays import view_of
from solverbind.runtime import CPU, Device, open_device
from solverbind.runtime.allocation import Allocation
from solverbind.tape.recording import ALIGNMENT

if TYPE_CHECKING:
    from solverbind.handle.base import HandleBase

HOST_ALIGNMENT = 16


class Workspace:
    """Scratch for the routines of a handle, or for a plan.

    `source` is a compact array to use in place, or a size in bytes. Memory taken by size is good
    on any stream, so taking it and freeing it both wait.
    """

    def __init__(self, handle: "HandleBase", source: Any) -> None:
        self.device: Device = handle.device
        if hasattr(source, "__index__") and not getattr(source, "shape", ()):
            self.nbytes = operator.index(source)
            if self.nbytes < 0:
                raise ValueError(f"a workspace cannot have {self.nbytes} bytes")
            allocation = Allocation(open_device(self.device), self.nbytes, handle.stream)
            allocation.shared = True
            handle.synchronize()
            self._owner: object = allocation
            self._mark_written: Callable[[], None] = lambda: None
            self.pointer = allocation.pointer
        else:
            self._owner = source
            self._mark_written = functools.partial(view_of(source).library.mark_written, source)
            self.pointer, self.nbytes = _measure(source, self.device)

    def __repr__(self) -> str:
        return f"Workspace({self.nbytes} bytes on {self.device})"


def workspace_address(work: Any, device: Device, needed: int) -> int:
    """Checks a `Workspace`, or an array that serves as one."""
    if isinstance(work, Workspace):
        _check_device(work.device, device)
        pointer, size = work.pointer, work.nbytes
        work._mark_written()
    else:
        pointer, size = _measure(work, device)
    if size < needed:
        raise ValueError(f"the workspace has {size} bytes, but {needed} are needed")
    return pointer


def _measure(buffer: object, device: Device) -> tuple[int, int]:
    view = view_of(buffer)
    _check_device(view.layout.device, device)
    alignment = HOST_ALIGNMENT if device == CPU else ALIGNMENT
    if not (view.writable and view.layout.is_compact) or view.pointer % alignment:
        raise ValueError(f"a workspace must be writable, compact and aligned to {alignment} bytes")
    view.library.mark_written(buffer)
    return view.pointer, math.prod(view.layout.shape) * view.layout.dtype.itemsize


def _check_device(found: Device, wanted: Device) -> None:
    if found != wanted:
        raise ValueError(f"the workspace is on {found}, but the work is on {wanted}")
