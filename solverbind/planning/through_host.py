"""Lends the host's LAPACK to arrays that are on a GPU."""

import numpy as np

from solverbind.kernels import moves
from solverbind.planning.problem import Recipe
from solverbind.runtime import CPU, open_device
from solverbind.runtime.transfer import Copy, receive, send
from solverbind.tape import Replay, Report, Stack, Tape


def through_host(recipe: Recipe) -> Recipe:
    """Runs a recipe of one input on the CPU, for a GPU's arrays. It waits for the stream."""

    def record(tape: Tape, a: Stack, *rest: Stack | Report | None) -> None:
        *outputs, report = rest
        assert isinstance(report, Report)
        compact = tape.scratch(a.shape, a.dtype)
        moves.copy(tape, a, compact)
        on_gpu = [compact, *outputs, report.status]
        inner = Tape(open_device(CPU))
        on_host = [
            inner.scratch(x.shape, x.dtype) if isinstance(x, Stack) else None for x in on_gpu
        ]
        recipe(inner, *on_host[:-1], Report(on_host[-1]))
        inner.load()
        (source, copy), *results = (
            (x, y) for x, y in zip(on_gpu, on_host, strict=True) if isinstance(x, Stack) and y
        )

        def step(replay: Replay) -> None:
            gpu, stream = replay.runtime, replay.stream
            memory = np.empty(inner.workspace_bytes, np.uint8)
            start = memory.ctypes.data
            receive(gpu, [Copy(start + copy.offset, replay.address(source), copy.nbytes)], stream)
            inner.replay([], start, 0, replay.mailbox, None)
            back = [Copy(replay.address(x), start + y.offset, y.nbytes) for x, y in results]
            send(gpu, back, stream)

        tape.may_wait = True
        tape.add(step)

    return record
