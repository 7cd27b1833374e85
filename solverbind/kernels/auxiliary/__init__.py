"""The auxiliary routines around a factorization: finite checks, scaling, copies and statuses.

All work on the host as on a GPU, so a driver that is built from them is written once.
"""

import contextlib
import enum
from collections.abc import Iterator

import numpy as np

from solverbind.commands import CommandList, DType, InfoArray, Long, Stack
from solverbind.kernels.auxiliary.passes import THREADS, record_pass
from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel

CHECK_RUN = 16  # the entries that one thread reads
COPY_RUN = 4  # the entries that one thread copies
GROWTH_EXPONENT = 16  # as in core/determinant.cuh


class Part(enum.IntEnum):
    """Which entries of a matrix are taken, like LAPACK's `uplo`, or what replaces them."""

    FULL = 0
    LOWER = 1  # zeros above
    UPPER = 2  # zeros below
    HERMITIAN = 3  # the lower triangle, mirrored, with a real diagonal
    IDENTITY = 4  # This and the following parts read nothing.
    NOT_A_NUMBER = 5
    UNTOUCHED = 6


def check_finite(commands: CommandList, a: Stack, info: InfoArray, part: Part = Part.FULL) -> None:
    """Fails the members that hold NaN or Inf. `info` must have been started."""
    _check_finite(commands, a, info, part, None, 0, 0)


def find_scale_exponents(
    commands: CommandList,
    a: Stack,
    info: InfoArray,
    part: Part = Part.FULL,
    *,
    by_column: bool = False,
    shrink: bool = True,
) -> Stack:
    """As `check_finite`, and returns the scale exponents for `pack` and `unpack`.

    They have the shape (batch, 1, columns or 1). Each is the power of two that brings the largest
    entry just within the range where products of four entries are safe, and is 0 for ordinary
    input. Without `shrink`, large entries are scaled down only enough to allow for LU's growth
    factor.
    """
    scale_exponents = commands.scratch((a.batch, 1, a.columns if by_column else 1), np.int32)
    commands.clear(scale_exponents)
    max_exponent = np.finfo(a.dtype).maxexp
    bound = max_exponent // 8
    highest = bound if shrink else max_exponent - 1 - GROWTH_EXPONENT
    _check_finite(commands, a, info, part, scale_exponents, -bound, highest)
    return scale_exponents


def _check_finite(
    commands: CommandList,
    a: Stack,
    info: InfoArray,
    part: Part,
    scale_exponents: Stack | None,
    lowest: int,
    highest: int,
) -> None:
    arguments = (a, a.rows, a.columns, part, info, _broadcast(scale_exponents, a), lowest, highest)
    tasks = ceil_div(a.rows, CHECK_RUN) * a.columns
    record_pass(commands, "check_finite", a, *arguments, tasks=tasks, RUN=CHECK_RUN)


def _broadcast(scale_exponents: Stack | None, over: Stack) -> Stack | None:
    return scale_exponents and scale_exponents.broadcast(over.shape)


def copy(
    commands: CommandList,
    source: Stack,
    target: Stack,
    part: Part = Part.FULL,
    *,
    keep_rest: bool = False,
    conjugate: bool = False,
    scale_exponents: Stack | None = None,
    direction: int = 1,
    info: InfoArray | None = None,
    if_failed: Part = Part.NOT_A_NUMBER,
) -> None:
    """target = part(source) * 2 ** (direction * scale_exponents), like lacpy with lascl.

    The two may be the same stack. With `keep_rest`, what lies outside a triangle is copied as it
    is, rather than zeroed. A member that has failed in `info` takes the part `if_failed`.
    """
    source, scale_exponents = (
        source.part[:, : target.rows, : target.columns],
        _broadcast(scale_exponents, target),
    )
    if target.columns == 1 or (
        abs(target.strides[1]) == 1 < target.rows and target.strides[2] != 1
    ):
        # The routine runs along rows, so a column-major target is filled as its transpose.
        if part != Part.HERMITIAN:
            source, scale_exponents = source.T, scale_exponents and scale_exponents.T
        conjugate ^= part == Part.HERMITIAN
        part = {Part.LOWER: Part.UPPER, Part.UPPER: Part.LOWER}.get(part, part)
        target = target.T
    rows, columns = target.rows, target.columns
    taken = (rows, columns, part, keep_rest, conjugate)
    arguments = (*taken, scale_exponents, direction, info or InfoArray(None), if_failed)
    tasks = ceil_div(columns, 8 * COPY_RUN) * rows * min(columns, 8)
    record_pass(commands, "copy", target, source, target, *arguments, tasks=tasks, RUN=COPY_RUN)


def pack(
    commands: CommandList,
    source: Stack,
    target: Stack,
    info: InfoArray,
    scale_exponents: Stack | None = None,
    part: Part = Part.FULL,
) -> None:
    """Copies checked input for a routine: scaled, and with the identity for a failed member."""
    copy(
        commands, source, target, part, scale_exponents=scale_exponents, direction=-1, info=info,
        if_failed=Part.IDENTITY,
    )  # fmt: skip


def unpack(
    commands: CommandList,
    source: Stack,
    target: Stack,
    info: InfoArray,
    scale_exponents: Stack | None = None,
    part: Part = Part.FULL,
) -> None:
    """Copies a routine's result out: scaled back, and with NaN for a failed member."""
    copy(commands, source, target, part, scale_exponents=scale_exponents, info=info)


def fill_failed(commands: CommandList, target: Stack, info: InfoArray) -> None:
    """Writes NaN over the members that failed, and reads nothing."""
    copy(commands, target, target, Part.UNTOUCHED, info=info)


def fill_nan_columns(commands: CommandList, b: Stack | None, x: Stack, info: InfoArray) -> None:
    """As `fill_failed`, and also over each column of `x` whose column of `b` is not finite."""
    if b is None:
        fill_failed(commands, x, info)
        return
    width = WARP if b.rows >= WARP else 1
    arguments = (b, b.rows, x, x.rows, x.columns, info)
    record_pass(commands, "fill_nan_columns", x, *arguments, tasks=x.columns * width, WIDTH=width)


def fill_identity(commands: CommandList, target: Stack) -> None:
    copy(commands, target, target, Part.IDENTITY)


def fail_above(
    commands: CommandList, counts: Stack, info: InfoArray, code: int, limit: int = 0
) -> None:
    """Fails the members whose int32 count, such as a routine's `info`, is not within the limit."""
    record_pass(commands, "fail_above", counts, counts, limit, info, code)


def merge_failures(commands: CommandList, statuses: Stack, info: InfoArray) -> None:
    """Adds the failures in another info array's `statuses` to `info`."""
    fail_above(commands, statuses, info, 0)


@contextlib.contextmanager
def nested(commands: CommandList, info: InfoArray) -> Iterator[InfoArray]:
    """A separate info array for an inner algorithm, which would overwrite the failures so far.

    Its failures are added to `info` on exit.
    """
    assert info.status is not None
    statuses = commands.scratch(info.status.shape, np.int32)
    yield InfoArray(statuses)
    merge_failures(commands, statuses, info)


def determinant(
    commands: CommandList,
    lu: Stack,
    pivots: Stack,
    scale_exponents: Stack | None,
    info: InfoArray,
    value: Stack,
    logarithm: Stack | None,
) -> None:
    """The determinant from getrf's factors and pivots. With `logarithm`, `value` takes the sign."""
    arguments = (lu, pivots, lu.rows, _broadcast(scale_exponents, lu), info, value, logarithm)
    record_pass(commands, "determinant", lu, *arguments, tasks=WARP)


def unpack_pairs(commands: CommandList, packed: Stack, values: Stack, vectors: Stack) -> None:
    """Forms complex eigenvectors from the real form that LAPACK's geev gives."""
    n = packed.rows
    record_pass(commands, "unpack_pairs", packed, packed, values, vectors, n, tasks=n * n)


def list_addresses(commands: CommandList, a: Stack) -> Stack:
    """Returns an array of pointers to the members. For a GPU only."""
    addresses = commands.scratch((a.batch, 1, 1), np.uint64)
    record_pass(commands, "list_addresses", a, a, addresses)
    return addresses


def convert(commands: CommandList, source: Stack, target: Stack) -> None:
    """Copies between stacks of one shape with any number of axes, widening the dtype."""
    if commands.on_host:
        commands.add(lambda run: np.copyto(run.array(target), run.array(source), casting="unsafe"))
        return
    if round_up(target.size, THREADS) > commands.limits.launch_threads:
        middle = max(target.shape) // 2
        before = (slice(None),) * target.shape.index(max(target.shape))
        for half in (slice(middle), slice(middle, None)):
            convert(commands, source.part[*before, half], target.part[*before, half])
        return
    axes = [
        axis
        for axis in zip(target.shape, source.strides, target.strides, strict=True)
        if axis[0] > 1
    ] or [(1, 0, 0)]
    commands.launch(
        kernel(
            "auxiliary/convert.cu",
            target.dtype,
            Source=source.dtype,
            AXES=len(axes),
            THREADS=THREADS,
        ),
        Long(target.size),
        *(stack._replace(shape=(1, 1, 1), strides=(0, 0, 0)) for stack in (source, target)),
        *(Long(number) for axis in axes for number in axis),
        blocks=ceil_div(target.size, THREADS),
        threads=THREADS,
    )


def flatten(commands: CommandList, stack: Stack, dtype: DType, *counts: int) -> Stack:
    """`Stack.merge`, through a copy if the strides or the dtype call for one."""
    merged = stack.merge(*counts)
    if merged and stack.dtype == dtype:
        return merged
    source = merged.distinct() if merged else stack
    copy = commands.scratch(source.shape, dtype)
    convert(commands, source, copy)
    flat = copy.broadcast(merged.shape) if merged else copy.merge(*counts)
    assert flat is not None
    return flat
