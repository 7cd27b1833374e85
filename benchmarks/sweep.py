"""Times every n in a range, to find cliffs between neighbouring sizes."""

import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from benchmarks.cells import Cell
from benchmarks.libraries import ours
from benchmarks.timing import compile_ahead, time_whole

BATCH = 1024


def run_sweep(
    op: str, dtype: str, sizes: Sequence[int], seconds: float
) -> Iterator[dict[str, Any]]:
    cells = [Cell(op, dtype, BATCH, n, n) for n in sizes]
    compile_ahead(cells)
    library, times = ours(), []
    # A leading block of a Gaussian, Hermitian or definite matrix is one too.
    largest = [library.upload(x) for x in cells[-1].inputs()]
    for cell in cells:
        arrays = [x[:, : cell.n, : cell.n] + 0 for x in largest]
        times.append(time_whole(library, op, arrays, seconds).ms)
        yield cell._asdict() | {"solverbind": times[-1]}
    steps = [max(a / b, b / a) for a, b in itertools.pairwise(times)]
    worst = sorted(zip(steps, sizes[1:], strict=True), reverse=True)[:3]
    print(
        f"{op} {dtype}: largest steps", *(f"{step:.2f}x at n = {n}" for step, n in worst), sep="  "
    )
