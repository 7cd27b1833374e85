"""The base of `Handle`: opening and closing, and how a routine is checked, recorded and run."""

import contextlib
import functools
import weakref
from typing import Any, NamedTuple, Self

from solverbind.arrays import Layout, View, view_of
from solverbind.arrays.ordering import ordered_with
from solverbind.backends.library_handles import handle_pool
from solverbind.commands import CommandList
from solverbind.commands._program import Program
from solverbind.handle import routes, signatures
from solverbind.handle.operands import Operands
from solverbind.handle.workspace import view_workspace
from solverbind.runtime import CPU, Device, open_device, open_gpu
from solverbind.runtime.allocation import Allocation

ROUTINES = (
    *("geqrf", "orgqr", "ormqr", "getrf", "getrs", "potrf", "potrs", "trsm", "gemm"),
    *("gesvd", "gesvdj", "syevd", "syevj", "geev"),
)
OPTIONAL_ARRAYS = ("u", "vh", "v")
UNORDERED = contextlib.nullcontext()


class Routine(NamedTuple):
    """One routine, recorded for one layout of its arrays."""

    program: Program
    workspace_bytes: int
    written: list[str]  # the names of the arrays that it overwrites


def stream_address(stream: Any) -> int:
    """The address in an integer, or in a stream of CuPy, PyTorch, cuda-python or hip-python."""
    if hasattr(stream, "__cuda_stream__"):
        return int(stream.__cuda_stream__()[1])
    for name in ("ptr", "cuda_stream"):
        if hasattr(stream, name):
            return int(getattr(stream, name))
    if isinstance(stream, float | str):
        raise TypeError(f"stream must be a stream or an integer, not {stream!r}")
    return 0 if stream is None else int(stream)


class HandleBase:
    def __init__(self, device: object = "cpu", *, stream: Any = None, driver: str = "auto") -> None:
        if driver not in routes.DRIVERS:
            raise ValueError(f"driver must be one of {', '.join(routes.DRIVERS)}, not {driver!r}")
        self.device, self.driver = Device.parse(device), driver
        self.stream = stream_address(stream)
        self._stream_owner = stream
        self._runtime = open_device(self.device)
        self._scratch: Allocation | None = None
        self._scratch_bytes = 0
        self._handles: Any = None
        self.closed = False
        if self.device != CPU:
            with self._runtime:
                pool = handle_pool(open_gpu(self.device))
                self._handles = pool.take(self.stream)
                self._release = weakref.finalize(self, pool.give_back, self._handles)
        elif self.stream:
            raise ValueError(f"the CPU has no streams, but got {stream!r}")

    def __repr__(self) -> str:
        state = "closed" if self.closed else f"stream={self.stream:#x}, driver={self.driver!r}"
        return f"Handle({str(self.device)!r}, {state})"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Releases the workspace and library handles, without waiting. Queued work still runs."""
        self.closed = True
        self._drop_scratch()
        if self._handles:
            self._release()

    @property
    def _open_handles(self) -> Any:
        if self.closed:
            raise ValueError("the handle is closed")
        return self._handles

    @property
    def raw(self) -> int:
        """The cusolverDnHandle_t or rocblas_handle, set to this stream. 0 on the CPU."""
        return int(self._open_handles.raw) if self._open_handles else 0

    def supports(self, name: str) -> bool:
        """Whether this device and driver have the routine."""
        return name in ROUTINES and routes.exists(self.device, self.driver, name)

    def synchronize(self) -> None:
        """Waits for the handle's stream."""
        with self._runtime:
            self._runtime.wait(self.stream)

    def _workspace_bytes(self, routine: str, *options: object, **arrays: Any) -> int:
        return self._prepare(routine, options, arrays)[0].workspace_bytes

    def _run(self, routine: str, work: Any, *options: object, **arrays: Any) -> None:
        for name, array in arrays.items():
            if array is None and name not in OPTIONAL_ARRAYS:
                raise TypeError(f"{routine}: {name} must be an array, not None")
            if hasattr(array, "is_conj") and (array.is_conj() or array.is_neg()):
                # Its resolved copy would be made on PyTorch's stream, rather than on ours.
                raise ValueError(
                    f"{routine}: {name} is a lazy view: pass its resolve_conj().resolve_neg()"
                )
        (program, needed, written), views = self._prepare(routine, options, arrays)
        for name in written:
            if (view := views[name]) and not view.writable:
                raise ValueError(f"{routine}: {name} cannot be written in place")
            if view:
                view.library.mark_written(arrays[name])
        runtime = self._runtime
        lent = None if work is None else view_workspace(work, self.device, needed)
        address = lent.pointer if lent else self._own_workspace(needed)
        pointers = [view.pointer if view else 0 for view in views.values()]
        producers = [x.stream for x in (*views.values(), lent) if x and x.stream is not None]
        with runtime, ordered_with(runtime, producers, self.stream) if producers else UNORDERED:
            program.run(pointers, address, self.stream, None, self._handles)

    def _prepare(
        self, routine: str, options: tuple[object, ...], arrays: dict[str, Any]
    ) -> tuple[Routine, dict[str, View | None]]:
        _ = self._open_handles
        views = {name: None if array is None else view_of(array) for name, array in arrays.items()}
        layouts = tuple((name, view and view.layout) for name, view in views.items())
        return _record(self._runtime, self.driver, routine, layouts, options), views

    def _own_workspace(self, size: int) -> int:
        """The address of the handle's own workspace, which only grows."""
        if self._scratch is None or self._scratch_bytes < size:
            self._drop_scratch()
            self._scratch, self._scratch_bytes = Allocation(self._runtime, size, self.stream), size
            self._scratch.shared = True  # a handle that is never closed may outlive its stream
        return self._scratch.pointer

    def _drop_scratch(self) -> None:
        if self._scratch:
            self._scratch.shared, self._scratch = False, None


@functools.lru_cache(maxsize=256)
def _record(
    runtime: Any,
    driver: str,
    routine: str,
    layouts: tuple[tuple[str, Layout | None], ...],
    options: tuple[object, ...],
) -> Routine:
    if not routes.exists(runtime.device, driver, routine):
        raise NotImplementedError(f"the library for {runtime.device} has no {routine}")
    operands = Operands(routine, runtime.device, dict(layouts))
    arguments = getattr(signatures, routine)(operands, *options)
    commands = CommandList(runtime)
    if all(stack.size for stack in operands.written.values()):
        routes.record(commands, driver, routine, arguments)
    elif "info" in operands.written:
        commands.clear(operands.written["info"])
    return Routine(commands.load(), commands.workspace_bytes, list(operands.written))
