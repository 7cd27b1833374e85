"""Batches of small matrices on the CPU, beside NumPy and PyTorch, as a Markdown table.

Each library is timed in a process of its own, since one's idle threads slow the next.
"""

import argparse
import functools
import importlib
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from importlib.util import find_spec

import numpy as np

from benchmarks.cells import Cell
from solverbind.timing import median_ms

MODULES = {"solverbind": "solverbind", "NumPy": "numpy.linalg", "PyTorch": "torch.linalg"}
BATCHES = [
    ("float64", 20_000, 3),
    ("float64", 5000, 8),
    ("float64", 500, 32),
    ("float64", 100, 64),
    ("float32", 2000, 16),
    ("complex128", 2000, 16),
]
CELLS = [
    Cell(op, dtype, batch, n, n)
    for dtype, batch, n in BATCHES
    for op in ("qr", "solve", "inv", "cholesky", "det")
]


def time_cells(name: str, seconds: float) -> list[float]:
    module = importlib.import_module(MODULES[name])
    convert = importlib.import_module("torch").from_numpy if name == "PyTorch" else np.asarray
    options = {"device": "cpu"} if name == "solverbind" else {}
    calls = (
        functools.partial(getattr(module, cell.op), *map(convert, cell.inputs()), **options)
        for cell in CELLS
    )
    return [median_ms(call, seconds) for call in calls]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.cpu", description=__doc__)
    parser.add_argument("--seconds", type=float, default=0.1, help="for each median")
    parser.add_argument("--rounds", type=int, default=3, help="the least median is kept")
    options = parser.parse_args()
    names = [name for name, module in MODULES.items() if find_spec(module.split(".")[0])]
    timer = functools.partial(time_cells, seconds=options.seconds)
    context = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(1, context, max_tasks_per_child=1) as pool:
        times = np.min([list(pool.map(timer, names)) for _ in range(options.rounds)], 0)
    print("| | Batch | dtype |", *(f"{name}, ms |" for name in names), "Ratio |")
    print("| --- | --- | --- |" + " ---: |" * (len(names) + 1))
    for cell, row in zip(CELLS, times.T, strict=True):
        title = f"| `{cell.op}` | {cell.batch:,} of {cell.m}x{cell.n} | {cell.dtype} |"
        print(title, *(f"{ms:.3g} |" for ms in row), f"{min(row[1:]) / row[0]:.1f}x |")


if __name__ == "__main__":
    main()
