"""Matrices of up to 48 rows and columns: one launch, and a group of lanes a matrix."""

from solverbind.kernels.lu.tiles import divisor_bytes
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape
from solverbind.tape.launch import Argument

LARGEST = 48  # past a warp, the matrix mostly stays in shared memory
LARGEST_EXACT = 8  # larger orders share a kernel with their neighbours
BUCKET = 4
MOST_SIDES = 64  # more are worth spreading over the chip
THREADS = 128
BLOCK_BYTES = 48 * 1024
PAIRED_BYTES = 128  # a lane takes two rows up to this long, which share each broadcast
LARGEST_PAIRED = 24
FILLING_WARPS = 4  # on each multiprocessor. With fewer, latency counts, and a lane takes one row.


def suits(a: Stack) -> bool:
    return max(a.rows, a.columns) <= LARGEST


def suits_system(a: Stack, b: Stack | None, x: Stack) -> bool:
    largest = WARP if b and _by_column(a, b) else LARGEST
    return a.rows <= largest and x.columns <= MOST_SIDES


def solve(tape: Tape, a: Stack, b: Stack | None, x: Stack, report: Report) -> None:
    """A `b` of None is the identity."""
    arguments = (b, x, a.rows, x.columns, report)
    _launch(tape, "solve", a, *arguments, BY_COLUMN=_by_column(a, b), INVERT=b is None)


def determinant(
    tape: Tape, a: Stack, value: Stack, logarithm: Stack | None, report: Report
) -> None:
    _launch(tape, "determinant", a, value, logarithm, a.rows, report)


def factor(tape: Tape, a: Stack, lu: Stack, pivots: Stack, report: Report) -> None:
    _launch(tape, "factor", a, lu, pivots, a.rows, a.columns, report)


def _by_column(a: Stack, b: Stack | None) -> bool:
    return b is None or b.columns > max(a.rows // 4, 1)


def _lanes(tape: Tape, a: Stack, width: int) -> int:
    lanes = min(next_power_of_two(width), WARP)
    filled = a.batch * lanes > FILLING_WARPS * WARP * tape.limits.multiprocessors
    short = width <= LARGEST_PAIRED and width * a.dtype.itemsize <= PAIRED_BYTES
    return ceil_div(lanes, 2) if filled and short else lanes


def _launch(tape: Tape, name: str, a: Stack, *arguments: Argument, **modes: bool) -> None:
    order = max(a.rows, a.columns)
    exact = order <= LARGEST_EXACT
    width = order if exact else round_up(order, BUCKET)
    lanes = _lanes(tape, a, width)
    row_pitch = run_pitch(width, a.dtype.itemsize)
    member_bytes = run_pitch(width * (row_pitch * a.dtype.itemsize + divisor_bytes(a.dtype) + 1), 1)
    threads = max(min(THREADS, BLOCK_BYTES // member_bytes * lanes // WARP * WARP), WARP)
    source = kernel(
        f"lu/lu_small_{name}.cu",
        a.dtype,
        WIDTH=width,
        EXACT=exact,
        PITCH=row_pitch,
        LANES=lanes,
        SLOTS=ceil_div(width, lanes),
        MEMBER_BYTES=member_bytes,
        THREADS=threads,
        **modes,
    )
    tape.launch(
        source, Long(a.batch), a, *arguments, **teams(a.batch, lanes, member_bytes, threads)
    )
