"""Records one auxiliary routine over a batch: its kernel on a GPU, or its host version."""

import ctypes
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.commands import Argument, CommandList, DType, InfoArray, Long, RunContext, Stack
from solverbind.commands.context import FLAG_SLOT
from solverbind.commands.types import HostCall
from solverbind.kernels.auxiliary._host import FUNCTIONS
from solverbind.kernels.sizes import ceil_div
from solverbind.kernels.source import kernel
from solverbind.runtime.threads import partition_batch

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
    """An `InfoArray` as the NumPy versions of kernels take it."""

    status: NDArray[np.int32]
    flag: ctypes.c_int32

    def fail(self, members: Any, code: int) -> None:
        self.status[members & (self.status == 0)] = code
        if members.any():
            self.flag.value = 1


def record_with_numpy(
    commands: CommandList, function: Callable[..., None], arguments: tuple[Argument, ...]
) -> None:
    """Records a kernel's NumPy version, for a pass that costs little beside a factorization."""

    def bind(argument: Argument, context: RunContext) -> object:
        if isinstance(argument, InfoArray):
            flag = ctypes.c_int32.from_address(context.buffers[FLAG_SLOT])
            return argument.status and HostInfoArray(context.array(argument.status), flag)
        return context.array(argument) if isinstance(argument, Stack) else argument

    def run(context: RunContext) -> None:
        with np.errstate(all="ignore"):
            function(*(bind(argument, context) for argument in arguments))

    commands.add(run)


def _record_on_host(
    commands: CommandList, name: str, over: Stack, arguments: tuple[Argument, ...]
) -> None:
    """The host version takes its share of the batch first, and strides in bytes."""
    reals = 2 if over.dtype.kind == "c" else 1
    precision = (over.dtype.itemsize // reals, reals)
    in_bytes = [
        x._replace(strides=tuple(step * x.dtype.itemsize for step in x.strides))
        if isinstance(x, Stack)
        else x
        for x in arguments
    ]
    shares = partition_batch(over.batch, HOST_WORK_PER_ENTRY * (over.rows * over.columns + 8))
    commands.call_on_threads(
        [
            HostCall(FUNCTIONS[name], (Long(x.start), Long(x.stop), *precision, *in_bytes))
            for x in shares
        ]
    )
