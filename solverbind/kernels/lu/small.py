"""getrf, gesv and determinants up to 48 x 48, in one launch. A group of lanes takes a matrix."""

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

MAX_ORDER = 48  # Above order 32, the matrix mostly stays in shared memory.
MAX_EXACT_ORDER = 8  # Larger orders are rounded up to a multiple of BUCKET, to share kernels.
BUCKET = 4
MAX_NRHS = 64  # More right-hand sides are worth spreading over the GPU.
THREADS = 128
MAX_SHARED_BYTES = 48 * 1024
MAX_PAIRED_BYTES = 128  # A lane takes two rows up to this long, which share each broadcast.
MAX_PAIRED_ORDER = 24
# With fewer warps than this on each multiprocessor, latency dominates, so a lane takes one row.
WARPS_TO_FILL = 4


def can_factor(a: Stack) -> bool:
    return max(a.rows, a.columns) <= MAX_ORDER


def can_solve(a: Stack, b: Stack | None, x: Stack) -> bool:
    max_order = WARP if b and _by_column(a, b) else MAX_ORDER
    return a.rows <= max_order and x.columns <= MAX_NRHS


def solve(
    commands: CommandList,
    a: Stack,
    b: Stack | None,
    x: Stack,
    lapack_info: Stack | None,
    info: InfoArray,
) -> None:
    """Solves a x = b. A `b` of None is the identity."""
    arguments = (b, x, a.rows, x.columns, lapack_info, info)
    _launch(commands, "solve", a, *arguments, BY_COLUMN=_by_column(a, b), INVERT=b is None)


def determinant(
    commands: CommandList, a: Stack, value: Stack, logarithm: Stack | None, info: InfoArray
) -> None:
    _launch(commands, "determinant", a, value, logarithm, a.rows, info)


def factor(commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    _launch(commands, "factor", a, lu, pivots, a.rows, a.columns, info)


def _by_column(a: Stack, b: Stack | None) -> bool:
    """Whether each lane takes whole right-hand sides, rather than its rows of each in turn."""
    return b is None or b.columns > max(a.rows // 4, 1)


def _lanes(commands: CommandList, a: Stack, width: int) -> int:
    lanes = min(next_power_of_two(width), WARP)
    filled = a.batch * lanes > WARPS_TO_FILL * WARP * commands.limits.multiprocessors
    short = width <= MAX_PAIRED_ORDER and width * a.dtype.itemsize <= MAX_PAIRED_BYTES
    return ceil_div(lanes, 2) if filled and short else lanes


def _launch(
    commands: CommandList, name: str, a: Stack, *arguments: Argument, **modes: bool
) -> None:
    order = max(a.rows, a.columns)
    exact = order <= MAX_EXACT_ORDER
    width = order if exact else round_up(order, BUCKET)
    lanes = _lanes(commands, a, width)
    row_pitch = run_pitch(width, a.dtype.itemsize)
    member_bytes = run_pitch(width * (row_pitch * a.dtype.itemsize + divisor_bytes(a.dtype) + 1), 1)
    threads = max(min(THREADS, MAX_SHARED_BYTES // member_bytes * lanes // WARP * WARP), WARP)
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
