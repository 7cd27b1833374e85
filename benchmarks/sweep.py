"""Times every n in a range, to find cliffs between neighbouring sizes."""

import itertools
import time
from collections.abc import Iterator, Sequence
from typing import Any

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import OPTIONS, Library, ours
from benchmarks.timing import compile_ahead, time_whole

BATCH = 1024
SHORT_MS = 0.5  # a pause of the host passes for a step here, so these get a second pass
LONG_MS = 20  # from here the first call's set-up is lost in the time, and one call is enough


def run_sweep(
    op: str, dtype: str, sizes: Sequence[int], seconds: float
) -> Iterator[dict[str, Any]]:
    cells = [Cell(op, dtype, BATCH, n, n) for n in sizes]
    compile_ahead(cells)
    library, times = ours(), []
    # A leading block of a Gaussian, Hermitian or definite matrix is one too.
    largest = [library.upload(x) for x in cells[-1].inputs()]
    _time_once(library, op, largest)  # which leaves enough memory in the library's pool

    def leading(n: int) -> list[Any]:
        return [x[:, :n, :n] + 0 for x in largest]

    for n in sizes:
        arrays = leading(n)
        once = _time_once(library, op, arrays)
        # A new route's first call also loads the vendor's kernels, so a jump is timed again.
        settled = LONG_MS < once < 1.2 * times[-1] if times else False
        times.append(once if settled else time_whole(library, op, arrays, seconds).ms)
    for i, cell in enumerate(cells):
        if times[i] < SHORT_MS:
            times[i] = min(times[i], time_whole(library, op, leading(cell.n), seconds).ms)
        yield cell._asdict() | {"solverbind": times[i]}
    steps = [max(a / b, b / a) for a, b in itertools.pairwise(times)]
    worst = sorted(zip(steps, sizes[1:], strict=True), reverse=True)[:3]
    print(
        f"{op} {dtype}: largest steps", *(f"{step:.2f}x at n = {n}" for step, n in worst), sep="  "
    )


def _time_once(library: Library, op: str, arrays: Sequence[Any]) -> float:
    function = library.function(op)
    assert function is not None
    sb.plan(getattr(sb, op), *arrays, **OPTIONS.get(op, {}))
    library.wait(arrays)
    start = time.perf_counter()
    library.wait(function(*arrays))
    return 1e3 * (time.perf_counter() - start)
