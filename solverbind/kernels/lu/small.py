"""Matrices of up to 48 rows and columns: one launch, and a group of lanes a matrix."""

from solverbind.commands import Argument, CommandList, InfoArray, Stack
from solverbind.kernels.lu.tiles import divisor_bytes
from solverbind.kernels.sizes import (
    WARP,
    ceil_div,
    next_power_of_two,
    round_up,
    run_pitch,
    team_shape,
)
from solverbind.kernels.source import kernel

LARGEST = 48  # past a warp, the matrix mostly stays in shared memory
LARGEST_EXACT = 8  # larger orders share a kernel with their neighbours
BUCKET = 4
MAX_SIDES = 64  # more are worth spreading over the chip
THREADS = 128
BLOCK_BYTES = 48 * 1024
PAIRED_BYTES = 128  # a lane takes two rows up to this long, which share each broadcast
LARGEST_PAIRED = 24
FILLING_WARPS = 4  # on each multiprocessor. With fewer, latency counts, and a lane takes one row.


def suits(a: Stack) -> bool:
    return max(a.rows, a.columns) <= LARGEST


def suits_system(a: Stack, b: Stack | None, x: Stack) -> bool:
    largest = WARP if b and _by_column(a, b) else LARGEST
    return a.rows <= largest and x.columns <= MAX_SIDES


def solve(commands: CommandList, a: Stack, b: Stack | None, x: Stack, info: InfoArray) -> None:
    """A `b` of None is the identity."""
    arguments = (b, x, a.rows, x.columns, info)
    _launch(commands, "solve", a, *arguments, BY_COLUMN=_by_column(a, b), INVERT=b is None)


def determinant(
    commands: CommandList, a: Stack, value: Stack, logarithm: Stack | None, info: InfoArray
) -> None:
    _launch(commands, "determinant", a, value, logarithm, a.rows, info)


def factor(commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    _launch(commands, "factor", a, lu, pivots, a.rows, a.columns, info)


def _by_column(a: Stack, b: Stack | None) -> bool:
    return b is None or b.columns > max(a.rows // 4, 1)


def _lanes(commands: CommandList, a: Stack, width: int) -> int:
    lanes = min(next_power_of_two(width), WARP)
    filled = a.batch * lanes > FILLING_WARPS * WARP * commands.limits.multiprocessors
    short = width <= LARGEST_PAIRED and width * a.dtype.itemsize <= PAIRED_BYTES
    return ceil_div(lanes, 2) if filled and short else lanes


def _launch(
    commands: CommandList, name: str, a: Stack, *arguments: Argument, **modes: bool
) -> None:
    order = max(a.rows, a.columns)
    exact = order <= LARGEST_EXACT
    width = order if exact else round_up(order, BUCKET)
    lanes = _lanes(commands, a, width)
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
    commands.launch_batch(
        source, a.batch, a, *arguments, **team_shape(lanes, member_bytes, threads)
    )
