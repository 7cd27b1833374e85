"""For NumPy input: the default device's time against the better of the CPU's and the GPU's."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import OPTIONS, Library
from benchmarks.timing import Timing, compile_ahead, time_in_rounds, time_peer, time_whole
from solverbind.runtime import gpus

SHORT_MS = 1


class Placement:
    """One cell, on both devices. The default is one of those two plans, so it is looked up."""

    def __init__(self, cell: Cell, seconds: float) -> None:
        self.cell, self.gpu = cell, str(gpus()[0])
        inputs, function, options = cell.inputs(), getattr(sb, cell.op), OPTIONS.get(cell.op, {})
        self.default = str(sb.plan(function, *inputs, **options).device)

        def on(device: str) -> Library:
            placed = functools.partial(function, device=device, **options)
            return Library(np.asarray, lambda _: placed, lambda _: None)

        on_gpu = time_whole(on(self.gpu), cell.op, inputs, seconds / 5)
        on_cpu = time_peer(on("cpu"), cell.op, inputs, max(seconds, on_gpu.ms / 100), 16)
        self.timings = {self.gpu: on_gpu, "cpu": on_cpu}
        self.short_calls: dict[str, Callable[[float], Timing]] = {
            device: functools.partial(time_whole, on(device), cell.op, inputs)
            for device in self.timings
            if on_gpu.ms < SHORT_MS
        }

    @property
    def loss(self) -> float:
        return self.timings[self.default].ms / min(self.timings.values()).ms

    def row(self) -> dict[str, Any]:
        times = {"solverbind": self.timings[self.gpu].ms, "lapack": self.timings["cpu"].ms}
        return self.cell._asdict() | times

    def __str__(self) -> str:
        times = (f"{device} {timing} ms" for device, timing in self.timings.items())
        return "  ".join([str(self.cell), *times, f"{self.default}: {self.loss:.2f}x"])


def run_placement(cells: Sequence[Cell], seconds: float) -> Iterator[dict[str, Any]]:
    compile_ahead(cells)
    placements = [Placement(cell, seconds) for cell in cells]
    calls = {(x, device): call for x in placements for device, call in x.short_calls.items()}
    for (placement, device), timing in time_in_rounds(calls, seconds / 25).items():
        placement.timings[device] = timing
    for placement in placements:
        print(placement)
        yield placement.row()
    worst = max(placements, key=lambda placement: placement.loss)
    print(f"the default's worst loss: {worst.loss:.2f}x {worst.cell}")
