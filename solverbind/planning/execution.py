"""A plan: one function on one layout of arrays, chosen, compiled and sized."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from solverbind.arrays import Layout, Library, View, view_of
from solverbind.arrays.foreign import FOREIGN, hold_until_read
from solverbind.arrays.ordering import between, streams_of
from solverbind.batching.assembly import STATUS
from solverbind.batching.executor import Executor, RunArguments
from solverbind.commands import DType, Shape
from solverbind.handle import Handle
from solverbind.handle.workspace import view_workspace
from solverbind.runtime import CPU, Device
from solverbind.staging.host_fallback import HostFallback
from solverbind.staging.pipelined import PipelinedTransfer
from solverbind.table import Table

AnyExecutor = Executor | PipelinedTransfer | HostFallback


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
        layouts: tuple[Layout, ...],
        result: Callable[..., Any] | None,
        raises: bool,
        reason: str,
        replan: Callable[[tuple[Layout, ...]], "Plan"],
    ) -> None:
        problem = executor.problem
        self._executor, self._runtime, self._layouts = executor, executor.runtime, layouts
        self._result, self._reason, self._replan = result, reason, replan
        self._checks = raises and bool(problem.failures)
        self._home = layouts[0].device
        self._staged = self._home != self.device
        self._outputs = [((*problem.batch_shape, *x.shape), x.dtype) for x in problem.outputs if x]
        executor.load()

    @property
    def device(self) -> Device:
        """Where the work is done."""
        device: Device = self._runtime.device
        return device

    @property
    def driver(self) -> str:
        """Either "native", for our kernels, or the name of the library's routine."""
        return self._executor.driver.name

    @property
    def workspace_bytes(self) -> int:
        return self._executor.workspace_bytes

    def _table(self) -> Table:
        inputs = ", ".join(f"{layout.dtype}{list(layout.shape)}" for layout in self._layouts)
        copied = ", with the arrays copied there and back" * self._staged
        chunked = ", in chunks" * isinstance(self._executor, PipelinedTransfer)
        facts = {
            "plan": f"{self._executor.problem.name}({inputs})",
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

        `out` is a compact row-major array for each result; with it and `workspace`, nothing is
        allocated. `info` is an int32 array of the batch's shape, which takes each member's
        `Status`. `handle` gives the stream and the vendor's handle.
        """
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
            wanted = [(self._executor.problem.batch_shape, STATUS.dtype)]
            (buffers.info,) = _check_outputs("info", [info], wanted, views)
        if workspace is not None:
            buffers.workspace = view_workspace(workspace, self.device, plan.workspace_bytes)
        return plan._execute(views, buffers, handle)

    def _execute(
        self, views: Sequence[View], buffers: Buffers = NO_BUFFERS, handle: Handle | None = None
    ) -> Any:
        """Every call comes here, with the caller's arrays checked."""
        runtime, executor, library = self._runtime, self._executor, views[0].library
        workspace = buffers.workspace.pointer if buffers.workspace else None
        apart = self._staged and not handle and not buffers.workspace
        if apart:
            stream = runtime.host_stream
        else:
            stream = handle.stream if handle else library.stream(self._home)
        pointers = [view.pointer for view in views]
        if buffers is not NO_BUFFERS:
            views = [*views, *buffers.views]
        mixed = handle is not None
        for view in views:
            mixed |= view.library is not library or view.stream is not None
        with runtime.beside_capture() if apart else runtime:
            theirs = stream and not apart
            if theirs and (self._checks or executor.may_wait) and runtime.is_capturing(stream):
                raise RuntimeError(self._why_not_in_a_graph())
            if buffers.out:
                pointers += [view.pointer for view in buffers.out]
                publish: Callable[[], Sequence[Any]] = buffers.arrays.copy
            else:
                publish = partial(library.publish, self._allocate_results(library, pointers))
            if workspace is None and (theirs or not executor.borrows_workspace):
                _held, workspace = self._allocate_workspace(library, stream)
            info = buffers.info.pointer if buffers.info else None
            handles = handle._open_handles if handle else None
            on_failure = executor.problem.check if self._checks else None
            call = RunArguments(pointers, workspace, stream, info, handles, on_failure)
            if mixed and runtime.device != CPU:
                allocates = not (buffers.out or self._staged)
                others = streams_of(views) | {library.stream(self._home) if allocates else stream}
                with between(runtime, others, stream):
                    executor.run(call)
                results = publish()
            else:
                call.after_enqueue = publish
                results = executor.run(call)
        if (mixed or library.borrows) and not self._checks:
            hold_until_read(views, stream)
        return self._result(*results) if self._result else results[0]

    def _allocate_results(self, library: Library, pointers: list[int]) -> list[Any]:
        """Their addresses are added to `pointers`."""
        results = []
        for shape, dtype in self._outputs:
            result, address = library.empty(shape, dtype, self._home)
            results.append(result)
            pointers.append(address)
        return results

    def _allocate_workspace(self, library: Library, stream: int) -> tuple[object, int]:
        source = FOREIGN if self._staged else library
        return source.scratch(self._executor.workspace_bytes, self._runtime.device, stream)

    def _why_not_in_a_graph(self) -> str:
        changes = ['pass errors="nan"'] * self._checks
        if self._staged:
            changes.append("pass arrays that are on the GPU")
        elif self._executor.may_wait:
            changes.append('pass driver="native"' if self.driver != "native" else "call it outside")
        return (
            f"{self._executor.problem.name} with driver {self.driver!r} may wait for the device, "
            f"so it cannot be captured in a graph: {' and '.join(changes)}"
        )


def _check_outputs(
    name: str, arrays: list[Any], wanted: list[tuple[Shape, DType]], inputs: Sequence[View]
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
                f"{name} must be writable, compact and row-major, "
                "and neither unaligned nor lazily conjugated"
            )
        if any(view.overlaps(other) for other in views):
            raise ValueError(f"{name} overlaps another array of this call")
        view.library.mark_written(array)
        views.append(view)
    return views[len(inputs) :]
