"""The small routines that turn a factorization into a rank, a solution or a condition number."""

import enum

import numpy as np

from solverbind.commands import Argument, CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels.auxiliary.passes import launch_pass, record_with_numpy
from solverbind.kernels.derived import on_host
from solverbind.kernels.sizes import WARP, ceil_div

REVERSE_RUN = 16  # the pairs of entries that one thread swaps


class NormKind(enum.IntEnum):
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
    """Counts the singular values above the tolerance into `ranks`, and takes their `reciprocals`.

    The other values get a reciprocal of 0. A stack of tolerances is float64.
    """
    each, common = (tolerance, 0.0) if isinstance(tolerance, Stack) else (None, float(tolerance))
    arguments = (s, s.rows, scale_exponents, each, common, relative, info, ranks, reciprocals)
    _record(commands, "truncate", s, *arguments, Rank=ranks.dtype if ranks else np.dtype(np.int32))


def scale_rows(commands: CommandList, source: Stack, scales: Stack, target: Stack) -> None:
    _, rows, columns = source.shape
    _record(
        commands, "scale_rows", source, source, scales, target, rows, columns, tasks=rows * columns
    )


def column_sums(commands: CommandList, a: Stack, sums: Stack, *, squared: bool) -> None:
    """Sums the magnitudes in each column, or their squares."""
    width = WARP if a.rows > 2 * WARP else 1
    tasks = a.columns * width
    arguments = (a, a.rows, a.columns, squared, sums)
    _record(commands, "column_sums", a, *arguments, tasks=tasks, WIDTH=width, Sum=sums.dtype)


def condition(
    commands: CommandList,
    terms: Stack,
    inverse_terms: Stack | None,
    reduction: NormKind,
    info: InfoArray,
    result: Stack,
) -> None:
    """Reduces each set of terms to a norm, and stores their product, or Inf if that is NaN.

    If `inverse_terms` is None, they are the reciprocals of `terms`.
    """
    arguments = (terms, inverse_terms, terms.rows, reduction, info, result)
    _record(commands, "condition", terms, *arguments, Result=result.dtype)


def renumber_pivots(commands: CommandList, pivots: Stack, info: InfoArray) -> None:
    """Converts LAPACK's pivots, counted from 1, to SciPy's, counted from 0, in place.

    A failed member gets the identity, as does every member if `info` has no statuses.
    """
    _record(commands, "renumber_pivots", pivots, pivots, pivots.rows, info, tasks=pivots.rows)


def pivots_to_permutation(
    commands: CommandList, pivots: Stack, info: InfoArray, base: int = 0
) -> Stack:
    """Returns the row to which pivots, counted from `base`, take each row.

    That is always a permutation. A pivot out of range fails its member.
    """
    destinations = commands.scratch(pivots.shape, np.int32)
    arguments = (destinations, pivots, pivots.rows, base, info, destinations)
    _record(commands, "pivots_to_permutation", *arguments, tasks=pivots.rows, Pivot=pivots.dtype)
    return destinations


def permute_rows(
    commands: CommandList, source: Stack, destinations: Stack, target: Stack, *, back: bool
) -> None:
    """Copies row i to row `destinations[i]`, or with `back`, from there to row i."""
    _, rows, columns = source.shape
    arguments = (source, destinations, back, target, rows, columns)
    _record(commands, "permute_rows", source, *arguments, tasks=rows * columns)


def is_graded_upward(commands: CommandList, x: Stack) -> Stack:
    """Returns a flag for each vector: whether its real parts tend to grow in magnitude."""
    rising = commands.scratch((x.batch, 1, 1), np.int32)
    _record(commands, "is_graded_upward", x, x, x.rows, rising)
    return rising


def reverse_rows(commands: CommandList, a: Stack, chosen: Stack) -> None:
    """Reverses, in place, the order of the rows of the members whose flag is set."""
    tasks = ceil_div(a.rows // 2 * a.columns, REVERSE_RUN)
    _record(commands, "reverse_rows", a, a, chosen, a.rows, a.columns, tasks=tasks, RUN=REVERSE_RUN)


def find_breakdown(
    commands: CommandList, factor: Stack, lapack_info: Stack, *, positive: bool = False
) -> None:
    """Writes getrf's `info` from its factors, or with `positive` potrf's."""
    diagonal = factor.diagonal
    width = WARP if diagonal.rows > WARP // 2 else 1
    arguments = (diagonal, diagonal.rows, positive, lapack_info)
    _record(commands, "find_breakdown", factor, *arguments, tasks=width, WIDTH=width)


def check_singular(commands: CommandList, triangle: Stack, info: InfoArray) -> None:
    """Fails the members that have a zero on the diagonal."""
    arguments = (triangle.diagonal, triangle.rows, info, Status.SINGULAR)
    _record(commands, "fail_on_zero", triangle, *arguments, tasks=triangle.rows)
