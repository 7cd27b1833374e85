"""Counters and failures on request, for the simulator loaded in this process."""

import ctypes
import functools
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from simulator.builder import build


@dataclass(frozen=True)
class Counters:
    """Totals over both devices since the process began. Subtract two to see what a call did."""

    allocations: int = 0
    host_waits: int = 0
    launches: int = 0
    live_allocations: int = 0
    live_bytes: int = 0
    live_events: int = 0
    live_handles: int = 0
    live_modules: int = 0
    live_pools: int = 0
    live_streams: int = 0
    calls: Counter[str] = field(default_factory=Counter)  # by the C function's name
    kernels: Counter[str] = field(default_factory=Counter)  # launches by the kernel's name

    def __sub__(self, earlier: "Counters") -> "Counters":
        return Counters(**{name: now - vars(earlier)[name] for name, now in vars(self).items()})


def finish() -> None:
    """Runs the work that nothing has waited for, and raises if any of it, or earlier, faulted."""
    if _library().sim_finish(True):
        raise RuntimeError(last_error())


def counters() -> Counters:
    """Runs all queued work first, so that queued frees count."""
    _library().sim_finish(False)
    totals: dict[str, int] = {}
    by_name: dict[str, Counter[str]] = {"calls": Counter(), "kernels": Counter()}
    for line in _library().sim_counters().decode().splitlines():
        value, counter, *name = line.split()
        if name == ["sim_finish"]:
            continue
        if name:
            by_name[counter][name[0]] = int(value)
        else:
            totals[counter] = int(value)
    return Counters(**totals, calls=by_name["calls"], kernels=by_name["kernels"])


@contextmanager
def fail_next(kind: Literal["allocation", "launch", "rocsolver"], after: int = 0) -> Iterator[None]:
    """Within the block, let `after` operations of this kind succeed and fail the next one."""
    _library().sim_fail(kind.encode(), after + 1)
    try:
        yield
    finally:
        _library().sim_fail(kind.encode(), 0)


def last_error() -> str:
    """Why this thread's latest refused call was refused."""
    return str(_library().sim_last_error().decode())


@functools.cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL(str(build() / "lib" / "libamdhip64.so"))
    library.sim_counters.restype = library.sim_last_error.restype = ctypes.c_char_p
    return library
