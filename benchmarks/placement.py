"""For NumPy input: the default device's time against the better of the CPU's and the GPU's."""

import functools
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import OPTIONS, Library
from benchmarks.timing import compile_ahead, time_peer, time_whole
from solverbind.runtime import gpus

ROUNDS = 5  # short calls drift with the host's load, so the two take turns and keep their best


def run_placement(cells: Sequence[Cell], seconds: float) -> Iterator[dict[str, Any]]:
    """The default is one of those two plans, so it is looked up rather than timed a third time."""
    compile_ahead(cells)
    worst = (1.0, "")
    for cell in cells:
        inputs, gpu = cell.inputs(), str(gpus()[0])
        function = functools.partial(getattr(sb, cell.op), **OPTIONS.get(cell.op, {}))

        def on(device: str, function: Any = function) -> Library:
            placed = functools.partial(function, device=device)
            return Library(np.asarray, lambda _: placed, lambda _: None)

        times = {gpu: time_whole(on(gpu), cell.op, inputs, seconds / 5)}
        times["cpu"] = time_peer(on("cpu"), cell.op, inputs, max(seconds, times[gpu].ms / 100), 16)
        for _ in range(ROUNDS * (times[gpu].ms < 1)):
            times = {
                place: min(best, time_whole(on(place), cell.op, inputs, seconds / 5 / ROUNDS))
                for place, best in times.items()
            }
        chosen = str(sb.plan(function.func, *inputs, **function.keywords).device)
        loss = times[chosen].ms / min(timing.ms for timing in times.values())
        worst = max(worst, (loss, str(cell)))
        print(cell, *(f"{k} {v} ms" for k, v in times.items()), f"{chosen}: {loss:.2f}x", sep="  ")
        yield cell._asdict() | {"solverbind": times[gpu].ms, "lapack": times["cpu"].ms}
    print("the default's worst loss: {:.2f}x {}".format(*worst))
