"""Records one auxiliary routine over a batch: its kernel on a GPU, or its host version."""

import importlib
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.commands import CommandList, DType, InfoArray, Long, Replay, Stack
from solverbind.commands.launch import Argument
from solverbind.commands.replay import FLAG_SLOT
from solverbind.kernels.sizes import ceil_div
from solverbind.kernels.source import kernel
from solverbind.runtime import ErrorFlag
from solverbind.runtime.threads import run_side_by_side, share_out

THREADS = 256
HOST_WORK_PER_ENTRY = 8


def record_pass(
    commands: CommandList,
    name: str,
    over: Stack,
    *arguments: Argument,
    tasks: int = 1,
    **constants: int,
) -> None:
    """`over` gives the batch and the dtype, and `tasks` the GPU threads that a member needs."""
    if not over.size:
        return
    if commands.on_host:
        _record_on_host(commands, name, over, arguments)
    else:
        launch_pass(commands, f"auxiliary/{name}.cu", over, arguments, tasks, constants)


def launch_pass(
    commands: CommandList,
    path: str,
    over: Stack,
    arguments: tuple[Argument, ...],
    tasks: int,
    constants: Mapping[str, int | DType],
) -> None:
    # As `Task` in parts.cuh shares them out.
    if tasks < THREADS:
        blocks = ceil_div(over.batch, THREADS // tasks)
    else:
        blocks = over.batch * ceil_div(tasks, THREADS)
    source = kernel(path, over.dtype, THREADS=THREADS, **constants)
    commands.launch(source, Long(over.batch), *arguments, blocks=blocks, threads=THREADS)


class HostInfoArray(NamedTuple):
    status: NDArray[np.int32]
    flag: ErrorFlag

    def fail(self, members: Any, code: int) -> None:
        self.status[members & (self.status == 0)] = code
        if members.any():
            self.flag.raised.value = 1


def record_with_numpy(
    commands: CommandList, twin: Callable[..., None], arguments: tuple[Argument, ...]
) -> None:
    """For a pass that costs little beside the factorization before it."""

    def bind(argument: Argument, replay: Replay) -> object:
        if isinstance(argument, InfoArray):
            return argument.status and HostInfoArray(replay.array(argument.status), replay.flag)
        return replay.array(argument) if isinstance(argument, Stack) else argument

    def step(replay: Replay) -> None:
        with np.errstate(all="ignore"):
            twin(*(bind(argument, replay) for argument in arguments))

    commands.add(step)


def _record_on_host(
    commands: CommandList, name: str, over: Stack, arguments: tuple[Argument, ...]
) -> None:
    twin = getattr(importlib.import_module("solverbind._auxiliary"), name)
    reals = 2 if over.dtype.kind == "c" else 1
    jobs = [
        (members.start, members.stop, over.dtype.itemsize // reals, reals)
        for members in share_out(over.batch, HOST_WORK_PER_ENTRY * (over.rows * over.columns + 8))
    ]

    binders = [_binder(argument) for argument in arguments]

    def step(replay: Replay) -> None:
        bound = [bind(replay.buffers) for bind in binders]
        run_side_by_side(lambda thread: twin(jobs[thread], *bound), len(jobs))

    commands.add(step)


def _binder(argument: Argument) -> Callable[[list[int]], object]:
    """From a replay's buffers to the argument as the twins take it."""
    match argument:
        case Stack(slot, offset, _, strides, dtype):
            batch_step, row_step, column_step = (stride * dtype.itemsize for stride in strides)
            return lambda buffers: (buffers[slot] + offset, batch_step, row_step, column_step)
        case InfoArray(Stack(slot, offset)):
            return lambda buffers: (buffers[slot] + offset, buffers[FLAG_SLOT])
        case InfoArray():
            return lambda buffers: (0, buffers[FLAG_SLOT])
        case None:
            return lambda buffers: (0, 0, 0, 0)
    return lambda buffers: argument
