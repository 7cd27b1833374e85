"""A plan: one function on one layout of arrays, chosen, compiled and sized."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from solverbind.arrays import Layout, View, view_of
from solverbind.arrays.foreign import FOREIGN
from solverbind.errors import LinAlgError
from solverbind.handle import Handle
from solverbind.handle.session import return_session, take_session
from solverbind.handle.workspace import workspace_address
from solverbind.planning.assembly import STATUS, assemble
from solverbind.planning.problem import Driver, Problem
from solverbind.runtime import CPU, Device, Mailbox, Runtime
from solverbind.tape import DType, Shape


class Plan:
    """Call it on arrays like those it was made for. It is immutable, and threads may share it."""

    __slots__ = (
        *("_driver", "_failures", "_layouts", "_outputs", "_problem", "_reason", "_replan"),
        *("_runtime", "_staged", "_status_offset", "_tape"),
    )

    def __init__(
        self,
        problem: Problem,
        driver: Driver,
        runtime: Runtime,
        layouts: tuple[Layout, ...],
        raises: bool,
        reason: str,
        replan: Callable[[tuple[Layout, ...]], "Plan"],
    ) -> None:
        self._problem, self._driver, self._layouts = problem, driver, layouts
        self._runtime: Any = runtime
        self._reason, self._replan = reason, replan
        self._failures = list(problem.failures) if raises else []
        self._staged = layouts[0].device != runtime.device
        self._outputs = [
            ((*problem.batch_shape, *output.shape), output.dtype)
            for output in problem.outputs
            if output
        ]
        self._tape, status = assemble(problem, driver, runtime, layouts)
        self._status_offset = status.offset
        self._tape.load()

    @property
    def device(self) -> Device:
        """Where the work is done."""
        device: Device = self._runtime.device
        return device

    @property
    def driver(self) -> str:
        """ "native" for our kernels, or else the library's routine."""
        return self._driver.name

    @property
    def workspace_bytes(self) -> int:
        return self._tape.workspace_bytes

    def _facts(self) -> dict[str, str]:
        inputs = ", ".join(f"{layout.dtype}{list(layout.shape)}" for layout in self._layouts)
        copied = ", with the arrays copied there and back" * self._staged
        return {
            "call": f"{self._problem.name}({inputs})",
            "device": f"{self.device} ({self._runtime.name}){copied}",
            "driver": f"{self.driver}: {self._driver.method}",
            "why": self._reason,
            "workspace": f"{self.workspace_bytes:,} bytes",
        }

    def __repr__(self) -> str:
        return "\n".join(["Plan", *(f"  {key:10} {fact}" for key, fact in self._facts().items())])

    def _repr_html_(self) -> str:
        import html

        rows = (f"<tr><th>{k}</th><td>{html.escape(v)}</td></tr>" for k, v in self._facts().items())
        return f"<table>{''.join(rows)}</table>"

    def __call__(
        self,
        *arrays: Any,
        out: Any = None,
        workspace: Any = None,
        info: Any = None,
        handle: Handle | None = None,
    ) -> Any:
        """Runs the plan. With `out` and `workspace` it allocates nothing.

        `out` is a compact row-major array for each result. `info` is an int32 array of the batch's
        shape, which takes each member's `Status`. `handle` gives the stream and the vendor's handle.
        """
        views = [view_of(array) for array in arrays]
        layouts = tuple(view.layout for view in views)
        found, planned = (
            [(x.shape, str(x.dtype), str(x.device)) for x in each]
            if layouts != self._layouts
            else []
            for each in (layouts, self._layouts)
        )
        if found != planned:
            raise ValueError(f"this plan is for arrays {planned}, not {found}")
        if handle and handle.device != self.device:
            raise ValueError(f"the handle is on {handle.device}, but the plan is on {self.device}")
        plan = self._replan(layouts) if found else self  # for other strides
        return plan.execute(views, out, workspace, info, handle)

    def execute(
        self,
        views: Sequence[View],
        out: Any = None,
        workspace: Any = None,
        info: Any = None,
        handle: Handle | None = None,
    ) -> Any:
        runtime, tape = self._runtime, self._tape
        library, home = views[0].library, views[0].layout.device
        pointers = [view.pointer for view in views]
        if out is not None:
            results = list(out) if isinstance(out, tuple | list) else [out]
            pointers += _check_outputs("out", results, self._outputs, views)
        if info is not None:
            wanted = [(self._problem.batch_shape, STATUS.dtype)]
            (info,) = _check_outputs("info", [info], wanted, views)
        with runtime:
            stream = handle.stream if handle else library.stream(home)
            others = (handle or len(views) > 1) and home != CPU and _other_streams(views, stream)
            if out is None:
                results = []
                for shape, dtype in self._outputs:
                    array, pointer = library.empty(shape, dtype, home, stream)
                    results.append(array)
                    pointers.append(pointer)
            if workspace is None:
                source = FOREIGN if self._staged else library
                _held, address = source.scratch(tape.workspace_bytes, runtime.device, stream)
            else:
                address = workspace_address(workspace, runtime.device, tape.workspace_bytes)
            for other in others or ():
                runtime.order(other, stream)
            try:
                self._run(pointers, address, stream, info, handle)
            finally:
                for other in others or ():
                    runtime.order(stream, other)
            if out is None:
                results = library.publish(results, views, stream)
        make = self._problem.result
        return make(*results) if make else results[0]

    def _run(
        self,
        pointers: list[int],
        workspace: int,
        stream: int,
        info: int | None,
        handle: Handle | None,
    ) -> None:
        runtime, tape = self._runtime, self._tape
        borrowed = take_session(runtime) if tape.needs_session and not handle else None
        mailbox: Mailbox = runtime.take_mailbox()
        try:
            if borrowed:
                borrowed.set_stream(stream)
            tape.replay(
                pointers, workspace, stream, mailbox, handle.session if handle else borrowed
            )
            statuses = workspace + self._status_offset
            if info:
                runtime.copy(info, statuses, 4 * self._problem.batch, stream)
            if self._failures or self._staged:
                runtime.wait(stream)
                if mailbox.flag.value and self._failures:
                    self._raise_failures(statuses, stream)
        finally:
            runtime.return_mailbox(mailbox)
            if borrowed:
                return_session(borrowed)

    def _raise_failures(self, statuses: int, stream: int) -> None:
        """The flag is also raised for a status that is no failure of this function."""
        info = np.empty(self._problem.batch_shape, STATUS.dtype)
        if info.size:
            self._runtime.copy(info.ctypes.data, statuses, info.nbytes, stream)
            self._runtime.wait(stream)
        if np.isin(info, self._failures).any():
            raise LinAlgError.from_statuses(self._problem.name, info)


def _other_streams(views: Sequence[View], stream: int) -> set[int]:
    """Those on which the arrays' libraries produce them, and will reuse their memory."""
    return {view.library.stream(view.layout.device) for view in views} - {stream}


def _check_outputs(
    name: str, arrays: list[Any], wanted: list[tuple[Shape, DType]], inputs: Sequence[View]
) -> list[int]:
    if len(arrays) != len(wanted):
        raise ValueError(f"{name} must hold {len(wanted)} arrays, not {len(arrays)}")
    views, device = list(inputs), inputs[0].layout.device
    for array, (shape, dtype) in zip(arrays, wanted, strict=True):
        view = view_of(array)
        found = view.layout
        if (found.shape, found.dtype, found.device) != (shape, dtype, device):
            raise ValueError(
                f"{name} must be {dtype}{list(shape)} on {device}, "
                f"not {found.dtype}{list(found.shape)} on {found.device}"
            )
        if not (view.writable and found.is_compact):
            raise ValueError(f"{name} must be writable, compact and row-major")
        if any(view.overlaps(other) for other in views):
            raise ValueError(f"{name} overlaps another array of this call")
        views.append(view)
    return [view.pointer for view in views[len(inputs) :]]
