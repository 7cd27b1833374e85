"""Scratch memory that the caller owns."""

import math
import operator
from typing import TYPE_CHECKING, Any

import numpy as np

from solverbind.arrays import Layout, View, view_of
from solverbind.arrays.foreign import FOREIGN
from solverbind.commands import ALIGNMENT
from solverbind.runtime import CPU, Device, open_device
from solverbind.runtime.allocation import Allocation

if TYPE_CHECKING:
    from solverbind.handle.base import HandleBase

HOST_ALIGNMENT = 16


class Workspace:
    """Scratch for the routines of a handle, or for a plan.

    `source` is a contiguous array to use in place, or a size in bytes. Memory taken by size is good
    on any stream, and may be dropped while work that uses it is still queued.
    """

    def __init__(self, handle: "HandleBase", source: Any) -> None:
        self.device: Device = handle.device
        if hasattr(source, "__index__") and not getattr(source, "shape", ()):
            self.nbytes = operator.index(source)
            if self.nbytes < 0:
                raise ValueError(f"a workspace cannot have {self.nbytes} bytes")
            self._owner: Any = Allocation.for_any_stream(open_device(self.device), self.nbytes)
            layout = Layout((self.nbytes,), (1,), np.dtype(np.uint8), self.device)
            self._view = View(self._owner.pointer, layout, FOREIGN, None)
        else:
            self._owner, self._view = source, _view_buffer(source, self.device)
            self.nbytes = _count_bytes(self._view)
        self.pointer = self._view.pointer

    def __repr__(self) -> str:
        return f"Workspace({self.nbytes} bytes on {self.device})"


def view_workspace(work: Any, device: Device, needed: int) -> View:
    """Checks a `Workspace`, or an array that serves as one."""
    view: View
    if isinstance(work, Workspace):
        _check_device(work.device, device)
        work, view, size = work._owner, work._view, work.nbytes
    else:
        view = _view_buffer(work, device)
        size = _count_bytes(view)
    if size < needed:
        raise ValueError(f"the workspace has {size} bytes, but {needed} are needed")
    view.library.mark_written(work)
    return view


def _view_buffer(buffer: object, device: Device) -> View:
    view = view_of(buffer)
    _check_device(view.layout.device, device)
    alignment = HOST_ALIGNMENT if device == CPU else ALIGNMENT
    if not (view.writable and view.layout.is_contiguous) or view.pointer % alignment:
        raise ValueError(
            f"a workspace must be writable, contiguous and aligned to {alignment} bytes"
        )
    return view


def _count_bytes(view: View) -> int:
    return math.prod(view.layout.shape) * view.layout.dtype.itemsize


def _check_device(found: Device, wanted: Device) -> None:
    if found != wanted:
        raise ValueError(f"the workspace is on {found}, but the work is on {wanted}")
