"""The passes around a factorization: screening, scaling, copying and reporting.

All work on the host as on a GPU, so a driver that is built from them is written once.
"""

import contextlib
import enum
from collections.abc import Iterator

import numpy as np

from solverbind.kernels.moves.either_side import THREADS, record_pass
from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape

SCREEN_RUN = 16
COPY_RUN = 4
GROWTH_BINADES = 16  # as in core/determinant.cuh


class Part(enum.IntEnum):
    """What is taken from a matrix."""

    FULL = 0
    LOWER = 1  # zeros above
    UPPER = 2  # zeros below
    HERMITIAN = 3  # the lower triangle, mirrored, with a real diagonal
    IDENTITY = 4  # this and the rest read nothing
    NOT_A_NUMBER = 5
    UNTOUCHED = 6


def screen(tape: Tape, a: Stack, report: Report, part: Part = Part.FULL) -> None:
    """Fails the members that hold NaN or Inf. The report must have been started."""
    _screen(tape, a, report, part, None, 0, 0)


def screen_for_scaling(
    tape: Tape,
    a: Stack,
    report: Report,
    part: Part = Part.FULL,
    *,
    by_column: bool = False,
    shrink: bool = True,
) -> Stack:
    """Screens, and returns the shifts for `pack` and `unpack`, of shape (batch, 1, columns or 1).

    A shift is the power of two that brings the largest entry just within the range where products
    of four entries are safe. Ordinary input has none. Without `shrink`, large entries are only
    brought down far enough to leave room for the growth of an elimination.
    """
    shifts = tape.scratch((a.batch, 1, a.columns if by_column else 1), np.int32)
    tape.clear(shifts)
    max_exponent = np.finfo(a.dtype).maxexp
    bound = max_exponent // 8
    ceiling = bound if shrink else max_exponent - 1 - GROWTH_BINADES
    _screen(tape, a, report, part, shifts, -bound, ceiling)
    return shifts


def _screen(
    tape: Tape, a: Stack, report: Report, part: Part, shifts: Stack | None, floor: int, ceiling: int
) -> None:
    arguments = (a, a.rows, a.columns, part, report, _spread(shifts, a), floor, ceiling)
    tasks = ceil_div(a.rows, SCREEN_RUN) * a.columns
    record_pass(tape, "screen", a, *arguments, tasks=tasks, RUN=SCREEN_RUN)


def _spread(shifts: Stack | None, over: Stack) -> Stack | None:
    return shifts and shifts.broadcast(over.shape)


def copy(
    tape: Tape,
    source: Stack,
    target: Stack,
    part: Part = Part.FULL,
    *,
    keep_rest: bool = False,
    conjugate: bool = False,
    shifts: Stack | None = None,
    direction: int = 1,
    report: Report | None = None,
    if_failed: Part = Part.NOT_A_NUMBER,
) -> None:
    """target = part(source) * 2 ** (direction * shifts). The two may be the same stack.

    With `keep_rest`, what lies outside a triangle is copied as it is, rather than zeroed.
    """
    source, shifts = source.part[:, : target.rows, : target.columns], _spread(shifts, target)
    if target.columns == 1 or (
        abs(target.strides[1]) == 1 < target.rows and target.strides[2] != 1
    ):
        # The passes run along rows, so a column-major target is filled as its transpose.
        if part != Part.HERMITIAN:
            source, shifts = source.T, shifts and shifts.T
        conjugate ^= part == Part.HERMITIAN
        part = {Part.LOWER: Part.UPPER, Part.UPPER: Part.LOWER}.get(part, part)
        target = target.T
    rows, columns = target.rows, target.columns
    taken = (rows, columns, part, keep_rest, conjugate)
    arguments = (*taken, shifts, direction, report or Report(None), if_failed)
    tasks = ceil_div(columns, 8 * COPY_RUN) * rows * min(columns, 8)
    record_pass(tape, "copy", target, source, target, *arguments, tasks=tasks, RUN=COPY_RUN)


def pack(
    tape: Tape,
    source: Stack,
    target: Stack,
    report: Report,
    shifts: Stack | None = None,
    part: Part = Part.FULL,
) -> None:
    """Copies screened input for a routine: scaled, and with the identity for a failed member."""
    copy(
        tape, source, target, part, shifts=shifts, direction=-1, report=report,
        if_failed=Part.IDENTITY,
    )  # fmt: skip


def unpack(
    tape: Tape,
    source: Stack,
    target: Stack,
    report: Report,
    shifts: Stack | None = None,
    part: Part = Part.FULL,
) -> None:
    """Copies a routine's result out: scaled back, and with NaN for a failed member."""
    copy(tape, source, target, part, shifts=shifts, report=report)


def fill_failed(tape: Tape, target: Stack, report: Report) -> None:
    """Writes NaN over the members that failed, and reads nothing."""
    copy(tape, target, target, Part.UNTOUCHED, report=report)


def spoil_columns(tape: Tape, b: Stack | None, x: Stack, report: Report) -> None:
    """As `fill_failed`, and also over each column of `x` whose column of `b` is not finite."""
    if b is None:
        fill_failed(tape, x, report)
        return
    width = WARP if b.rows >= WARP else 1
    arguments = (b, b.rows, x, x.rows, x.columns, report)
    record_pass(tape, "spoil_columns", x, *arguments, tasks=x.columns * width, WIDTH=width)


def fill_identity(tape: Tape, target: Stack) -> None:
    copy(tape, target, target, Part.IDENTITY)


def report_above(tape: Tape, counts: Stack, report: Report, code: int, limit: int = 0) -> None:
    """Fails the members whose int32 count, such as a routine's `info`, is not within the limit."""
    record_pass(tape, "report_above", counts, counts, limit, report, code)


def report_each(tape: Tape, statuses: Stack, report: Report) -> None:
    """Adds the failures of another report."""
    report_above(tape, statuses, report, 0)


@contextlib.contextmanager
def nested(tape: Tape, report: Report) -> Iterator[Report]:
    """A report for a recipe inside another, which would overwrite the failures so far."""
    assert report.status is not None
    statuses = tape.scratch(report.status.shape, np.int32)
    yield Report(statuses)
    report_each(tape, statuses, report)


def determinant(
    tape: Tape,
    lu: Stack,
    pivots: Stack,
    shifts: Stack | None,
    report: Report,
    value: Stack,
    logarithm: Stack | None,
) -> None:
    """From LAPACK's factors and pivots. With a `logarithm`, `value` takes the sign."""
    arguments = (lu, pivots, lu.rows, _spread(shifts, lu), report, value, logarithm)
    record_pass(tape, "determinant", lu, *arguments, tasks=WARP)


def unpack_pairs(tape: Tape, packed: Stack, values: Stack, vectors: Stack) -> None:
    """Complex eigenvectors from the real form that LAPACK's geev gives."""
    n = packed.rows
    record_pass(tape, "unpack_pairs", packed, packed, values, vectors, n, tasks=n * n)


def list_addresses(tape: Tape, a: Stack) -> Stack:
    """An array of pointers to the members, on a GPU."""
    addresses = tape.scratch((a.batch, 1, 1), np.uint64)
    record_pass(tape, "list_addresses", a, a, addresses)
    return addresses


def convert(tape: Tape, source: Stack, target: Stack) -> None:
    """Copies between stacks of one shape with any number of axes, widening the dtype."""
    if tape.on_host:
        tape.add(lambda run: np.copyto(run.array(target), run.array(source), casting="unsafe"))
        return
    if round_up(target.size, THREADS) > tape.limits.launch_threads:
        middle = max(target.shape) // 2
        before = (slice(None),) * target.shape.index(max(target.shape))
        for half in (slice(middle), slice(middle, None)):
            convert(tape, source.part[*before, half], target.part[*before, half])
        return
    axes = [
        axis
        for axis in zip(target.shape, source.strides, target.strides, strict=True)
        if axis[0] > 1
    ] or [(1, 0, 0)]
    tape.launch(
        kernel(
            "moves/convert.cu", target.dtype, Source=source.dtype, AXES=len(axes), THREADS=THREADS
        ),
        Long(target.size),
        *(stack._replace(shape=(1, 1, 1), strides=(0, 0, 0)) for stack in (source, target)),
        *(Long(number) for axis in axes for number in axis),
        blocks=ceil_div(target.size, THREADS),
        threads=THREADS,
    )
