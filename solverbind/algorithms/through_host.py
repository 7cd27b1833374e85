"""Runs the host's LAPACK on copies of arrays that are on a GPU."""

import numpy as np

from solverbind.algorithms.driver import Algorithm
from solverbind.commands import CommandList, InfoArray, RunContext, Stack
from solverbind.commands.context import FLAG_SLOT
from solverbind.kernels import auxiliary
from solverbind.runtime import CPU, open_device
from solverbind.runtime.transfer import Copy, receive, send


def through_host(algorithm: Algorithm) -> Algorithm:
    """Runs an algorithm of one input on the CPU, for a GPU's arrays. It waits for the stream."""

    def record(commands: CommandList, a: Stack, *rest: Stack | InfoArray | None) -> None:
        *outputs, info = rest
        assert isinstance(info, InfoArray)
        contiguous = commands.scratch(a.shape, a.dtype)
        auxiliary.copy(commands, a, contiguous)
        on_gpu = [contiguous, *outputs, info.status]
        inner = CommandList(open_device(CPU))
        on_host = [
            inner.scratch(x.shape, x.dtype) if isinstance(x, Stack) else None for x in on_gpu
        ]
        algorithm(inner, *on_host[:-1], InfoArray(on_host[-1]))
        program = inner.load()
        (source, copy), *results = (
            (x, y) for x, y in zip(on_gpu, on_host, strict=True) if isinstance(x, Stack) and y
        )

        def step(context: RunContext) -> None:
            gpu, stream = context.runtime, context.stream
            memory = np.empty(inner.workspace_bytes, np.uint8)
            start = memory.ctypes.data
            receive(gpu, [Copy(start + copy.offset, context.address(source), copy.nbytes)], stream)
            program.replay([0, start, context.buffers[FLAG_SLOT]], 0)
            back = [Copy(context.address(x), start + y.offset, y.nbytes) for x, y in results]
            send(gpu, back, stream)

        commands.may_wait = True
        commands.add(step)

    return record
