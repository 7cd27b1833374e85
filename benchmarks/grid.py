"""Times the cells, and prints one line for each."""

import collections
import statistics
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.cells import Cell
from benchmarks.libraries import ours, peer
from benchmarks.timing import Timing, compile_ahead, time_peer, time_whole
from solverbind.residuals import FORMULAS, residuals

CHECKED_ENTRIES = 2**16  # the last members that hold this many


def run_grid(
    cells: Sequence[Cell], libraries: Sequence[str], seconds: float
) -> Iterator[dict[str, Any]]:
    margins = collections.defaultdict(list)
    if "solverbind" in libraries:
        compile_ahead(cells)
    for cell in cells:
        inputs = cell.inputs()
        names = [cell.rival if name == "rival" else name for name in libraries]
        peers = _time_peers(cell, inputs, [x for x in names if x != "solverbind"], seconds)
        row = cell._asdict() | {name: timing.ms for name, timing in peers.items()}
        line = [str(cell)]
        if "solverbind" in libraries:
            ms, errors = _time_ours(cell, inputs, seconds)
            best = min((t.ms for name, t in peers.items() if name != "geqrfBatched"), default=None)
            margin = cell.margin(ms, best)
            row |= {"solverbind": ms, "residual": max(errors.values(), default=None)}
            line += [f"{ms:9.4g} ms {cell.flops / ms / 1e6:7.0f} GFLOP/s"]
            line += [f"{best / ms:8.3g}x"] if best else []
            line += [f"margin {margin:4.2f}"] if margin else []
            line += [f"{key} {value:.0e}" for key, value in errors.items()]
            margins[cell.op] += [margin] if margin else []
        print(
            *line, *(f"{name} {timing} ms" for name, timing in peers.items()), sep="  ", flush=True
        )
        yield row
    for op, each in margins.items():
        if each:
            met, mean = sum(margin >= 1 for margin in each), statistics.geometric_mean(each)
            print(f"{op}: {met} of {len(each)} cells met, geometric mean margin {mean:.2f}")


def _time_ours(cell: Cell, inputs: Sequence[Any], seconds: float) -> tuple[float, dict[str, float]]:
    library = ours()
    arrays = [library.upload(x) for x in inputs]
    ms = time_whole(library, cell.op, arrays, seconds / 5).ms
    function = library.function(cell.op)
    if function is None or cell.op not in FORMULAS:
        return ms, {}
    result = function(*arrays)
    last = slice(-max(CHECKED_ENTRIES // (cell.m * cell.n), 1), None)
    parts = [library.download(x[last]) for x in (result if isinstance(result, tuple) else [result])]
    return ms, residuals(cell.op, [x[last] for x in inputs], parts)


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
