"""The small passes that turn a factorization into a rank, a solution or a condition number."""

import enum

import numpy as np

from solverbind.commands import Argument, CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels.auxiliary.passes import launch_pass, record_with_numpy
from solverbind.kernels.derived import on_host
from solverbind.kernels.sizes import WARP, ceil_div

REVERSE_RUN = 16


class Reduction(enum.IntEnum):
    """How the terms of a norm combine."""

    LARGEST = 0
    SMALLEST = 1
    SUM = 2
    ROOT_OF_SUM = 3


def _record(
    commands: CommandList,
    name: str,
    over: Stack,
    *arguments: Argument,
    tasks: int = 1,
    **constants: int | DType,
) -> None:
    if tasks and commands.on_host:
        record_with_numpy(commands, getattr(on_host, name), arguments)
    elif tasks:
        launch_pass(commands, f"derived/{name}.cu", over, arguments, tasks, constants)


def truncate(
    commands: CommandList,
    s: Stack,
    scale_exponents: Stack | None,
    tolerance: Stack | float,
    info: InfoArray,
    *,
    relative: bool = True,
    ranks: Stack | None = None,
    reciprocals: Stack | None = None,
) -> None:
    """Counts the values above the tolerance, and inverts them. A stack of tolerances is float64."""
    each, common = (tolerance, 0.0) if isinstance(tolerance, Stack) else (None, float(tolerance))
    arguments = (s, s.rows, scale_exponents, each, common, relative, info, ranks, reciprocals)
    _record(commands, "truncate", s, *arguments, Rank=ranks.dtype if ranks else np.dtype(np.int32))


def weigh_rows(commands: CommandList, source: Stack, weights: Stack, target: Stack) -> None:
    _, rows, columns = source.shape
    _record(
        commands, "weigh_rows", source, source, weights, target, rows, columns, tasks=rows * columns
    )


def column_sums(commands: CommandList, a: Stack, sums: Stack, *, squared: bool) -> None:
    """Of the magnitudes, or of their squares."""
    width = WARP if a.rows > 2 * WARP else 1
    tasks = a.columns * width
    arguments = (a, a.rows, a.columns, squared, sums)
    _record(commands, "column_sums", a, *arguments, tasks=tasks, WIDTH=width, Sum=sums.dtype)


def condition(
    commands: CommandList,
    terms: Stack,
    inverse_terms: Stack | None,
    reduction: Reduction,
    info: InfoArray,
    result: Stack,
) -> None:
    """The product of the two reduced, or Inf for NaN. None stands for the terms' reciprocals."""
    arguments = (terms, inverse_terms, terms.rows, reduction, info, result)
    _record(commands, "condition", terms, *arguments, Result=result.dtype)


def renumber_pivots(commands: CommandList, pivots: Stack, info: InfoArray) -> None:
    """From LAPACK's numbering to SciPy's, in place. An empty report gives the identity."""
    _record(commands, "renumber_pivots", pivots, pivots, pivots.rows, info, tasks=pivots.rows)


def follow_pivots(commands: CommandList, pivots: Stack, info: InfoArray) -> Stack:
    """Where int64 pivots from 0 take each row: a permutation, whatever they hold."""
    places = commands.scratch(pivots.shape, np.int32)
    _record(commands, "follow_pivots", places, pivots, pivots.rows, info, places, tasks=pivots.rows)
    return places


def move_rows(
    commands: CommandList, source: Stack, places: Stack, target: Stack, *, back: bool
) -> None:
    _, rows, columns = source.shape
    arguments = (source, places, back, target, rows, columns)
    _record(commands, "move_rows", source, *arguments, tasks=rows * columns)


def find_rising(commands: CommandList, x: Stack) -> Stack:
    """A flag for each vector whose real parts tend to grow in size."""
    rising = commands.scratch((x.batch, 1, 1), np.int32)
    _record(commands, "find_rising", x, x, x.rows, rising)
    return rising


def reverse_rows(commands: CommandList, a: Stack, chosen: Stack) -> None:
    """Reverses, in place, the members whose flag is set."""
    tasks = ceil_div(a.rows // 2 * a.columns, REVERSE_RUN)
    _record(commands, "reverse_rows", a, a, chosen, a.rows, a.columns, tasks=tasks, RUN=REVERSE_RUN)


def report_singular(commands: CommandList, triangle: Stack, info: InfoArray) -> None:
    arguments = (triangle.diagonal, triangle.rows, info, Status.SINGULAR)
    _record(commands, "report_zeros", triangle, *arguments, tasks=triangle.rows)
