"""Times the cells, and prints one line for each."""

import functools
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from benchmarks.cells import Cell
from benchmarks.libraries import ours, peer
from benchmarks.timing import Timing, compile_ahead, time_in_rounds, time_peer, time_whole
from solverbind.residuals import FORMULAS, residuals

OURS = "solverbind"
CHECKED_ENTRIES = 2**16  # the last members that hold this many
SHORT_MS = 0.3

Row = dict[str, Any]


class Measurement:
    """One cell, with each of the libraries."""

    def __init__(self, cell: Cell, libraries: Sequence[str], seconds: float) -> None:
        self.cell, self.errors = cell, {}
        inputs = cell.inputs()
        names = [cell.rival if name == "rival" else name for name in libraries]
        self.timings = _time_peers(cell, inputs, [x for x in names if x != OURS], seconds)
        if OURS in names:
            self.timings[OURS], self.errors = _time_ours(cell, inputs, seconds)
        self.short_calls: dict[str, Callable[[float], Timing]] = {}
        for name, timing in self.timings.items():
            if timing.ms < SHORT_MS and (library := ours() if name == OURS else peer(name)):
                arrays = [library.upload(x) for x in inputs]
                self.short_calls[name] = functools.partial(time_whole, library, cell.op, arrays)

    @property
    def best_peer_ms(self) -> float | None:
        others = self.timings.keys() - {OURS, "geqrfBatched"}
        return min((self.timings[name].ms for name in others), default=None)

    def row(self) -> Row:
        times = {name: timing.ms for name, timing in self.timings.items()}
        scaled = " ".join(name for name, timing in self.timings.items() if timing.scaled)
        residual = max(self.errors.values(), default=None)
        return self.cell._asdict() | times | {"residual": residual, "scaled": scaled}

    def __str__(self) -> str:
        parts = [str(self.cell)]
        if OURS in self.timings:
            ms = self.timings[OURS].ms
            parts += [f"{ms:9.4g} ms {self.cell.flops / ms / 1e6:7.0f} GFLOP/s"]
            parts += [f"{self.best_peer_ms / ms:8.3g}x"] if self.best_peer_ms else []
            parts += [f"{key} {value:.0e}" for key, value in self.errors.items()]
        parts += [f"{name} {timing} ms" for name, timing in self.timings.items() if name != OURS]
        return "  ".join(parts)


def run_grid(cells: Sequence[Cell], libraries: Sequence[str], seconds: float) -> Iterator[Row]:
    if OURS in libraries:
        compile_ahead(cells)
    for op in dict.fromkeys(cell.op for cell in cells):
        measurements = [Measurement(cell, libraries, seconds) for cell in cells if cell.op == op]
        calls = {(x, name): call for x in measurements for name, call in x.short_calls.items()}
        for (measurement, name), timing in time_in_rounds(calls, seconds / 20).items():
            measurement.timings[name] = timing
        for measurement in measurements:
            print(measurement, flush=True)
            yield measurement.row()


def _time_ours(
    cell: Cell, inputs: Sequence[Any], seconds: float
) -> tuple[Timing, dict[str, float]]:
    library = ours()
    arrays = [library.upload(x) for x in inputs]
    timing = time_whole(library, cell.op, arrays, seconds / 5)
    function = library.function(cell.op)
    if function is None or cell.op not in FORMULAS:
        return timing, {}
    result = function(*arrays)
    last = slice(-max(CHECKED_ENTRIES // (cell.m * cell.n), 1), None)
    parts = [library.download(x[last]) for x in (result if isinstance(result, tuple) else [result])]
    return timing, residuals(cell.op, [x[last] for x in inputs], parts)


def _time_peers(
    cell: Cell, inputs: Sequence[Any], names: Sequence[str], seconds: float
) -> dict[str, Timing]:
    timings = {}
    for name in dict.fromkeys(names):
        if (library := peer(name)) and library.function(cell.op):
            try:
                expected = cell.rival_ms if name == cell.rival else None
                timings[name] = time_peer(library, cell.op, inputs, seconds, expected_ms=expected)
            except Exception as error:  # a peer's fault is a result, not the end of the run
                print(f"{cell}  {name} failed: {str(error)[:80]}")
    return timings
