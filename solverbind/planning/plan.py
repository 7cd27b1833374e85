"""A plan: one function on one layout of arrays, chosen, compiled and sized."""

import collections
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from solverbind.arrays import Layout, Library, View, adapt_error, view_of
from solverbind.arrays.foreign import FOREIGN, hold_until_read
from solverbind.arrays.ordering import ordered_with, streams_of
from solverbind.batching.assembly import STATUS
from solverbind.batching.executor import Executor, RunArguments
from solverbind.commands import DType, Kernel, Shape
from solverbind.errors import LinAlgError
from solverbind.handle import Handle
from solverbind.handle.workspace import view_workspace
from solverbind.planning._repeat import Repeater
from solverbind.planning.signature import Signature
from solverbind.runtime import Device
from solverbind.runtime.kernel_cache import load_kernels
from solverbind.staging.host_fallback import HostFallback
from solverbind.staging.pipelined import PipelinedTransfer
from solverbind.table import Table

AnyExecutor = Executor | PipelinedTransfer | HostFallback


class ArraySpec(NamedTuple):
    """The shape and the dtype of an array, in the order that `numpy.empty` takes them."""

    shape: Shape
    dtype: DType


@dataclass(slots=True)
class Buffers:
    """The memory that a caller has supplied for a call to write."""

    arrays: list[Any] = field(default_factory=list)  # the caller's own objects for `out`
    out: Sequence[View] = ()
    info: View | None = None
    workspace: View | None = None

    @property
    def views(self) -> list[View]:
        return [view for view in (*self.out, self.info, self.workspace) if view]


NO_BUFFERS = Buffers()


class Plan:
    """Call it on arrays like those it was made for. It is immutable, and threads may share it."""

    _follows_thread = False  # The call named no GPU, so another thread may need another plan.

    def __init__(
        self,
        executor: AnyExecutor,
        signature: Signature,
        raises: bool,
        reason: str,
        replan: Callable[[tuple[Layout, ...]], "Plan"],
    ) -> None:
        problem = executor.problem
        self._executor, self._runtime, self._layouts = executor, executor.runtime, signature.layouts
        self._pack, self._reason, self._replan = signature.operation.pack, reason, replan
        self._on_failure = problem.check if raises and problem.failures else None
        self._home = self._layouts[0].device
        self._staged = self._home != self.device
        self._outputs = tuple(
            ArraySpec((*problem.batch_shape, *x.shape), x.dtype) for x in problem.outputs if x
        )
        self._statuses = ArraySpec(problem.batch_shape, STATUS.dtype)
        waits = self._on_failure or executor.may_wait
        checks = bool(self._on_failure)
        self._refuse_capture = (
            partial(_refuse_capture, executor, checks, self._staged) if waits else None
        )
        self._loaded = False
        self._repeater: Repeater | None = None

    def _load(self) -> None:
        """Compiles the kernels, or finds them in the cache."""
        if self._loaded:
            return
        self._executor.load()
        if type(self._executor) is Executor:
            written = [
                Layout.from_bytes(shape, None, dtype, self._home)
                for shape, dtype in (*self._outputs, self._statuses)
            ]
            layouts = [*self._layouts, *written]
            self._repeater = Repeater(
                self._executor, layouts, self._on_failure, self._refuse_capture
            )
        self._loaded = True

    @property
    def device(self) -> Device:
        """Where the work is done."""
        device: Device = self._runtime.device
        return device

    @property
    def driver(self) -> str:
        """The name of the library's routine, or "native" or "interleaved" for our kernels."""
        return self._executor.driver.name

    @property
    def outputs(self) -> tuple[ArraySpec, ...]:
        """The `shape` and `dtype` of each array that `out` takes, in the order of the results."""
        return self._outputs

    @property
    def workspace_bytes(self) -> int:
        return self._executor.workspace_bytes

    def _table(self) -> Table:
        copied = ", with the arrays copied there and back" * self._staged
        chunked = ", in chunks" * isinstance(self._executor, PipelinedTransfer)
        facts = {
            "plan": f"{self._executor.problem.name}({_describe(self._layouts)})",
            "outputs": _describe(self._outputs),
            "device": f"{self.device} ({self._runtime.name}){copied}{chunked}",
            "driver": f"{self.driver}: {self._executor.driver.method}",
            "why": self._reason,
            "workspace": f"{self.workspace_bytes:,} bytes",
        }
        return Table(list(facts.items()))

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()

    def __call__(
        self,
        *arrays: Any,
        out: Any = None,
        workspace: Any = None,
        info: Any = None,
        handle: Handle | None = None,
    ) -> Any:
        """Runs the plan on its arrays, in the function's order and with no tuples around them.

        `out` is a contiguous row-major array for each of `outputs`; with it and `workspace`,
        nothing is allocated. `info` is an int32 array of the batch's shape, which takes each
        member's `Status`. `handle` gives the stream and the vendor's handle.
        """
        try:
            outputs = None
            if self._repeater is not None and handle is None:
                outputs = self._repeater.call(arrays, out, workspace, info)
            if outputs is None:
                outputs = self._check_and_execute(arrays, out, workspace, info, handle)
        except LinAlgError as error:
            adapt_error(error, arrays)
            raise
        return self._pack(outputs)

    def _check_and_execute(
        self, arrays: Sequence[Any], out: Any, workspace: Any, info: Any, handle: Handle | None
    ) -> Sequence[Any]:
        views = [view_of(array) for array in arrays]
        layouts, plan = tuple(view.layout for view in views), self
        if layouts != self._layouts:
            found, planned = (
                [(x.shape, str(x.dtype), str(x.device)) for x in each]
                for each in (layouts, self._layouts)
            )
            if found != planned:
                raise ValueError(f"this plan is for arrays {planned}, not {found}")
            plan = self._replan(layouts)  # for other strides
        if handle and handle.device != self.device:
            raise ValueError(f"the handle is on {handle.device}, but the plan is on {self.device}")
        buffers = Buffers()
        if out is not None:
            buffers.arrays = list(out) if isinstance(out, tuple | list) else [out]
            buffers.out = _check_outputs("out", buffers.arrays, self._outputs, views)
        if info is not None:
            (buffers.info,) = _check_outputs(
                "info", [info], [self._statuses], [*views, *buffers.out]
            )
        if workspace is not None:
            buffers.workspace = view_workspace(workspace, self.device, plan.workspace_bytes)
        return plan._execute(views, buffers, handle)

    def _execute(
        self, views: Sequence[View], buffers: Buffers = NO_BUFFERS, handle: Handle | None = None
    ) -> Sequence[Any]:
        """Makes any call that the repeater does not. The caller's arrays have been checked."""
        self._load()
        runtime, executor, library = self._runtime, self._executor, views[0].library
        pointers, views = [view.pointer for view in views], [*views, *buffers.views]
        # Work on host arrays has no order with the caller's streams, unless it shares their memory.
        on_own_stream = self._staged and not handle and not buffers.workspace
        if on_own_stream:
            stream = runtime.host_stream
        else:
            stream = handle.stream if handle else library.stream(self._home)
        with runtime.relaxed_capture() if on_own_stream else runtime:
            on_callers_stream = stream and not on_own_stream
            if on_callers_stream and self._refuse_capture:
                self._refuse_capture(stream)
            pointers += [view.pointer for view in buffers.out]
            results = (
                None if buffers.out else library.empty_all(self._outputs, self._home, pointers)
            )
            workspace = buffers.workspace.pointer if buffers.workspace else None
            if workspace is None and (on_callers_stream or not executor.borrows_workspace):
                _held, workspace = self._allocate_workspace(library, stream)
            info = buffers.info.pointer if buffers.info else None
            handles = handle._open_handles if handle else None
            run = RunArguments(pointers, workspace, stream, info, handles, self._on_failure)
            if on_own_stream:
                executor.run(run)
            else:
                allocated_on = library.stream(self._home) if results and not self._staged else None
                with ordered_with(runtime, [*streams_of(views), allocated_on], stream):
                    executor.run(run)
            outputs = buffers.arrays if results is None else library.publish(results)
        if not self._on_failure:
            hold_until_read(views, stream)
        return outputs

    def _allocate_workspace(self, library: Library, stream: int) -> tuple[object, int]:
        source = FOREIGN if self._staged else library
        return source.scratch(self._executor.workspace_bytes, self._runtime.device, stream)


def load_together(plans: Iterable[Plan]) -> None:
    """Loads the plans, and compiles all their kernels side by side."""
    unloaded = [plan for plan in plans if not plan._loaded]
    kernels = collections.defaultdict[Any, set[Kernel]](set)
    for plan in unloaded:
        kernels[plan._runtime] |= plan._executor.kernels
    for runtime, some in kernels.items():
        load_kernels(runtime, some)
    for plan in unloaded:
        plan._load()


def _describe(arrays: Iterable[Layout | ArraySpec]) -> str:
    return ", ".join(f"{array.dtype}{list(array.shape)}" for array in arrays)


def _refuse_capture(executor: AnyExecutor, checks: bool, staged: bool, stream: int) -> None:
    """Raises if the stream is being captured in a graph, and says what to change."""
    if not executor.runtime.is_capturing(stream):
        return
    changes, driver = ['pass errors="nan"'] * checks, executor.driver.name
    if staged:
        changes.append("pass arrays that are on the GPU")
    elif executor.may_wait:
        changes.append('pass driver="native"' if driver != "native" else "call it outside")
    raise RuntimeError(
        f"{executor.problem.name} with driver {driver!r} may wait for the device, "
        f"so it cannot be captured in a graph: {' and '.join(changes)}"
    )


def _check_outputs(
    name: str, arrays: list[Any], wanted: Sequence[ArraySpec], inputs: Sequence[View]
) -> list[View]:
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
        if not (view.writable and found.is_contiguous):
            raise ValueError(
                f"{name} must be writable, contiguous and row-major, "
                "and neither unaligned nor lazily conjugated"
            )
        if any(view.overlaps(other) for other in views):
            raise ValueError(f"{name} overlaps another array of this call")
        view.library.mark_written(array)
        views.append(view)
    return views[len(inputs) :]
