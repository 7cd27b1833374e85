"""What a new size costs before it runs: with an empty kernel cache, and in a later process."""

import os
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor

import numpy as np

import solverbind as sb
from benchmarks.cells import OPERATIONS, Cell
from benchmarks.libraries import ours
from benchmarks.timing import compile_ahead
from solverbind.runtime import gpus, open_device

SIZES = (8, 32, 256)
PROCESSES = 4  # each compiles on several cores


def seconds_to_plan(cell: Cell, cache: str) -> float:
    os.environ["SOLVERBIND_CACHE"] = f"{cache}/{cell.op}-{cell.n}"
    open_device(gpus()[0])
    start = time.perf_counter()
    compile_ahead([cell])
    return time.perf_counter() - start


def seconds_to_map(cache: str) -> float:
    """`sb.map(sb.svd, ...)` on 40 complex matrices of random shapes, with nothing compiled."""
    os.environ["SOLVERBIND_CACHE"] = f"{cache}/map"
    shapes = np.random.default_rng(0).integers(2, 90, (40, 2)).tolist()
    library = ours()
    arrays = [library.upload(Cell("svd", "complex128", 1, m, n).inputs()[0][0]) for m, n in shapes]
    start = time.perf_counter()
    library.wait(sb.map(sb.svd, arrays))
    return time.perf_counter() - start


def main() -> None:
    cells = [Cell(op, "float32", 1024, n, n) for op in OPERATIONS for n in SIZES]
    with (
        tempfile.TemporaryDirectory() as cache,
        ProcessPoolExecutor(PROCESSES, max_tasks_per_child=1) as pool,
    ):
        empty, filled = (
            list(pool.map(seconds_to_plan, cells, [cache] * len(cells))) for _ in range(2)
        )
        cold = pool.submit(seconds_to_map, cache).result()
    print(f"map of 40 shapes, from an empty cache: {cold:.2f} s")
    for cell, compiling, loading in zip(cells, empty, filled, strict=True):
        print(cell, f"compiled in {compiling:.2f} s, loaded in {1e3 * loading:.0f} ms")


if __name__ == "__main__":
    main()
