"""The median wall time of one call, waited for, after a warm-up."""

import statistics
from collections.abc import Callable, Iterable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

import solverbind as sb
from benchmarks.cells import Cell
from benchmarks.libraries import OPTIONS, Library
from solverbind.runtime import gpus
from solverbind.timing import median_ms

FIRST_PART = 16
ROUNDS = 9

Key = TypeVar("Key")


class Timing(NamedTuple):
    ms: float
    scaled: bool = False  # from a part of the batch

    def __str__(self) -> str:
        return f"{'~' * self.scaled}{self.ms:.4g}"


def time_whole(library: Library, op: str, arrays: Sequence[Any], seconds: float) -> Timing:
    function, wait = library.function(op), library.wait
    assert function is not None
    return Timing(median_ms(lambda: wait(function(*arrays)), seconds))


def time_in_rounds(
    calls: Mapping[Key, Callable[[float], Timing]], seconds: float
) -> dict[Key, Timing]:
    """For short calls, which follow the host's load: it changes more slowly than one is timed.

    So they take turns, and each keeps the median of its rounds.
    """
    rounds = [{key: call(seconds).ms for key, call in calls.items()} for _ in range(ROUNDS)]
    return {key: Timing(statistics.median(each[key] for each in rounds)) for key in calls}


def time_peer(
    library: Library,
    op: str,
    inputs: Sequence[Any],
    seconds: float,
    least: int = 2,
    expected_ms: float | None = None,
) -> Timing:
    """A peer that loops may need minutes, so a part that fills the seconds is timed and scaled.

    A batched routine's fixed cost can pass for a loop, which an expected time rules out.
    """
    batch = len(inputs[0])
    count = min(batch, FIRST_PART if batch > 4 * FIRST_PART else least)
    if not library.may_loop:
        count = batch
    elif expected_ms:
        count = min(batch, max(count, int(batch * 1e3 * seconds / expected_ms)))
    while True:
        arrays = [library.upload(x[:count]) for x in inputs]
        ms = time_whole(library, op, arrays, seconds / 5 if count == batch else 0).ms
        if count == batch or ms > 500 * seconds:
            return Timing(ms * batch / count, count < batch)
        count = min(batch, int(count * 1e3 * seconds / ms))


def compile_ahead(cells: Iterable[Cell], **options: Any) -> None:
    """Fills the kernel cache on all cores, so that the GPU does not idle between cells."""

    def plan(cell: Cell) -> None:
        shapes = [(cell.batch, cell.m, cell.n), (cell.batch, cell.m, 1)]
        unread = 256
        views = [sb.view(unread, shape, cell.dtype, None, gpus()[0]) for shape in shapes]
        arrays = views[: 1 + (cell.op in ("solve", "lstsq"))]
        sb.plan(getattr(sb, cell.op), *arrays, **OPTIONS.get(cell.op, {}), **options)

    if gpus():
        with ThreadPoolExecutor() as pool:
            list(pool.map(plan, cells))
