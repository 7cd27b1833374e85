"""Records calls into a GPU vendor's library: one for a whole batch, or one for each member."""

import contextlib
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.backends.library_handles import handle_pool
from solverbind.commands import ALIGNMENT, CommandList, DType, RunContext, Stack
from solverbind.commands.types import Gemm
from solverbind.kernels.sizes import round_up
from solverbind.runtime.threads import run_in_parallel

# A routine for one matrix leaves most of the GPU idle, and often blocks its host thread, so a loop
# over members uses several streams, each with its own thread.
MAX_STREAMS = 8
MIN_ENTRIES_FOR_STREAMS = 32 * 32
# Batched routines may put the batch on a grid axis that stops at 65,535, and report no error.
MAX_MEMBERS = 32_768


class WorkerScratch(NamedTuple):
    """Scratch for each stream or thread of a loop, rather than for each member."""

    stack: Stack


# A callable is called with the library handles to get its value. An array is passed by address.
Argument = int | float | Stack | WorkerScratch | NDArray[Any] | Callable[[Any], int] | None


def precision_letter(dtype: DType) -> str:
    return {"f": "s", "d": "d", "F": "c", "D": "z"}[dtype.char]


def routine_name(name: str, dtype: DType) -> str:
    """LAPACK's name for a real routine, or for its complex counterpart, less the first letter."""
    if dtype.kind == "c" and name[:2] in ("or", "sy"):
        return {"or": "un", "sy": "he"}[name[:2]] + name[2:]
    return name


def leading_dimension(a: Stack | None) -> int:
    return a.leading_dimension if a else 1


def svd_job(a: Stack, u: Stack | None, vh: Stack | None) -> str:
    """LAPACK's letter for these factors: none, all, or some (thin)."""
    if u is None or vh is None:
        return "N"
    return "A" if (u.columns, vh.rows) == (a.rows, a.columns) else "S"


def private_scratch(
    commands: CommandList, sharers: int, size: int, dtype: Any = np.uint8
) -> WorkerScratch:
    padded = round_up(max(size, 1), ALIGNMENT // np.dtype(dtype).itemsize)
    return WorkerScratch(commands.scratch((sharers, padded, 1), dtype))


def count_streams(a: Stack) -> int:
    return min(a.batch, MAX_STREAMS) if a.rows * a.columns >= MIN_ENTRIES_FOR_STREAMS else 1


def groups(count: int, most: int = MAX_MEMBERS) -> list[slice]:
    return [slice(start, start + most) for start in range(0, count, most)]


def resolve(argument: Argument, handles: Any) -> Any:
    """The argument's value in a workspace query, in which device pointers are null."""
    if isinstance(argument, Stack | WorkerScratch):
        return 0
    if isinstance(argument, np.ndarray):
        return argument.ctypes.data
    return argument(handles) if callable(argument) else argument or 0


def query(commands: CommandList, function: Callable[..., None], *arguments: Argument) -> None:
    """Calls the function at once, while recording."""
    with commands.runtime, handle_pool(commands.runtime).borrow(0) as handles:
        function(*(resolve(argument, handles) for argument in arguments))


def call(commands: CommandList, function: Callable[..., None], *arguments: Argument) -> None:
    call_each(commands, 1, 1, function, *arguments)


def call_each(
    commands: CommandList,
    batch: int,
    streams: int,
    function: Callable[..., None],
    *arguments: Argument,
) -> None:
    """Records a call for each member, spread over streams that all rejoin the caller's."""
    commands.handle_pool = handle_pool(commands.runtime)
    commands.may_wait |= streams > 1 or not function.__name__.startswith(("cublas", "rocblas"))
    commands.add(_Loop(function, arguments, batch, streams))


def record_gemm(commands: CommandList, gemm: Gemm) -> None:
    commands.handle_pool = handle_pool(commands.runtime)
    commands.steps.append(gemm)


class _Loop:
    """The callback of `call_each`. It classifies the arguments once, as a routine has dozens."""

    def __init__(
        self,
        function: Callable[..., None],
        arguments: tuple[Argument, ...],
        batch: int,
        streams: int,
    ) -> None:
        self._function, self._batch, self._streams = function, batch, streams
        self._arguments = arguments  # This keeps the arrays at their addresses.
        self._fixed = [0 if callable(x) else resolve(x, None) for x in arguments]
        self._getters = [(i, x) for i, x in enumerate(arguments) if callable(x)]
        self._places = []
        for i, x in enumerate(arguments):
            if isinstance(stack := x.stack if isinstance(x, WorkerScratch) else x, Stack):
                pitch = stack.strides[0] * stack.dtype.itemsize
                self._places.append(
                    (i, stack.slot, stack.offset, pitch, isinstance(x, WorkerScratch))
                )

    def __call__(self, context: RunContext) -> None:
        if self._streams == 1:
            self._run_worker(context, context.handles, 0)
        else:
            _fan_out(context, self._streams, self._run_worker)

    def _run_worker(self, context: RunContext, handles: Any, worker: int) -> None:
        values, buffers = self._fixed.copy(), context.buffers
        for position, getter in self._getters:
            values[position] = getter(handles)
        for member in range(worker, self._batch, self._streams):
            for position, slot, offset, pitch, private in self._places:
                values[position] = buffers[slot] + offset + pitch * (worker if private else member)
            self._function(*values)


def _fan_out(
    context: RunContext, streams: int, run_worker: Callable[[RunContext, Any, int], None]
) -> None:
    gpu = context.runtime
    handles: list[Any] = []

    def run_in_thread(worker: int) -> None:
        with gpu.relaxed_capture():
            run_worker(context, handles[worker], worker)

    with contextlib.ExitStack() as afterwards:
        for side in gpu.side_streams[:streams]:
            handles.append(afterwards.enter_context(handle_pool(gpu).borrow(side)))
            gpu.order(context.stream, side)
            afterwards.callback(gpu.order, side, context.stream)
        run_in_parallel(run_in_thread, streams)
