"""The small passes that turn a factorization into a rank, a solution or a condition number."""

import enum

import numpy as np

from solverbind.errors import Status
from solverbind.kernels.derived import on_host
from solverbind.kernels.moves.either_side import launch_pass, record_with_numpy
from solverbind.kernels.sizes import WARP, ceil_div
from solverbind.tape import DType, Report, Stack, Tape
from solverbind.tape.launch import Argument

REVERSE_RUN = 16


class Reduction(enum.IntEnum):
    """How the terms of a norm combine."""

    LARGEST = 0
    SMALLEST = 1
    SUM = 2
    ROOT_OF_SUM = 3


def _record(
    tape: Tape,
    name: str,
    over: Stack,
    *arguments: Argument,
    tasks: int = 1,
    **constants: int | DType,
) -> None:
    if tasks and tape.on_host:
        record_with_numpy(tape, getattr(on_host, name), arguments)
    elif tasks:
        launch_pass(tape, f"derived/{name}.cu", over, arguments, tasks, constants)


def truncate(
    tape: Tape,
    s: Stack,
    shifts: Stack | None,
    tolerance: Stack | float,
    report: Report,
    *,
    relative: bool = True,
    ranks: Stack | None = None,
    reciprocals: Stack | None = None,
) -> None:
    """Counts the values above the tolerance, and inverts them. A stack of tolerances is float64."""
    each, common = (tolerance, 0.0) if isinstance(tolerance, Stack) else (None, float(tolerance))
    arguments = (s, s.rows, shifts, each, common, relative, report, ranks, reciprocals)
    _record(tape, "truncate", s, *arguments, Rank=ranks.dtype if ranks else np.dtype(np.int32))


def weigh_rows(tape: Tape, source: Stack, weights: Stack, target: Stack) -> None:
    _, rows, columns = source.shape
    _record(
        tape, "weigh_rows", source, source, weights, target, rows, columns, tasks=rows * columns
    )


def column_sums(tape: Tape, a: Stack, sums: Stack, *, squared: bool) -> None:
    """Of the magnitudes, or of their squares."""
    width = WARP if a.rows > 2 * WARP else 1
    tasks = a.columns * width
    arguments = (a, a.rows, a.columns, squared, sums)
    _record(tape, "column_sums", a, *arguments, tasks=tasks, WIDTH=width, Sum=sums.dtype)


def condition(
    tape: Tape,
    terms: Stack,
    inverse_terms: Stack | None,
    reduction: Reduction,
    report: Report,
    result: Stack,
) -> None:
    """The product of the two reduced, or Inf for NaN. None stands for the terms' reciprocals."""
    arguments = (terms, inverse_terms, terms.rows, reduction, report, result)
    _record(tape, "condition", terms, *arguments, Result=result.dtype)


def renumber_pivots(tape: Tape, pivots: Stack, report: Report) -> None:
    """From LAPACK's numbering to SciPy's, in place. An empty report gives the identity."""
    _record(tape, "renumber_pivots", pivots, pivots, pivots.rows, report, tasks=pivots.rows)


def follow_pivots(tape: Tape, pivots: Stack, report: Report) -> Stack:
    """Where int64 pivots from 0 take each row: a permutation, whatever they hold."""
    places = tape.scratch(pivots.shape, np.int32)
    _record(tape, "follow_pivots", places, pivots, pivots.rows, report, places, tasks=pivots.rows)
    return places


def move_rows(tape: Tape, source: Stack, places: Stack, target: Stack, *, back: bool) -> None:
    _, rows, columns = source.shape
    arguments = (source, places, back, target, rows, columns)
    _record(tape, "move_rows", source, *arguments, tasks=rows * columns)


def find_rising(tape: Tape, x: Stack) -> Stack:
    """A flag for each vector whose real parts tend to grow in size."""
    rising = tape.scratch((x.batch, 1, 1), np.int32)
    _record(tape, "find_rising", x, x, x.rows, rising)
    return rising


def reverse_rows(tape: Tape, a: Stack, chosen: Stack) -> None:
    """Reverses, in place, the members whose flag is set."""
    tasks = ceil_div(a.rows // 2 * a.columns, REVERSE_RUN)
    _record(tape, "reverse_rows", a, a, chosen, a.rows, a.columns, tasks=tasks, RUN=REVERSE_RUN)


def report_singular(tape: Tape, triangle: Stack, report: Report) -> None:
    arguments = (triangle.diagonal, triangle.rows, report, Status.SINGULAR)
    _record(tape, "report_zeros", triangle, *arguments, tasks=triangle.rows)
