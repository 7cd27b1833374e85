"""Triangular solves by substitution in one launch, for orders whose panels fit on chip."""

from collections.abc import Sequence
from typing import NamedTuple

from solverbind.commands import Argument, CommandList, InfoArray, Long, Stack
from solverbind.kernels.lu.tiles import divisor_bytes, panel_bytes, panel_constants
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch
from solverbind.kernels.source import kernel

FEW_SIDES = 4  # up to here each right-hand side reads the triangle for itself
MAX_THREADS = 512  # leaves each 128 registers
VECTOR_BYTES = 4096  # an entry for each thread of a block, whose tile must then fit its registers
VECTOR_THREADS = 128  # where a block has several teams
HELD_BYTES = 256  # of a column in one thread's registers
WIDEST = 32
WIDEST_STRIP = 256
STRIP_THREADS = 256  # for a narrow strip, when the chip has threads to spare
GATHER_THREADS = 256
GATHER_ROWS = 64
GATHER_COLUMNS = 256


class Triangle(NamedTuple):
    """One triangle of each square matrix. The other is never used, and may hold anything."""

    matrices: Stack
    lower: bool
    unit: bool = False
    conjugate: bool = False

    def block(self, rows: slice) -> "Triangle":
        """The one on the diagonal."""
        return self._replace(matrices=self.matrices.part[:, rows, rows])


def largest_order(commands: CommandList, x: Stack) -> int:
    """That `sweep` can take with these right-hand sides."""
    if x.columns <= FEW_SIDES:
        row_bytes, other_bytes = (run_pitch(WARP, x.dtype.itemsize) + 1) * x.dtype.itemsize, 0
    else:
        width = _panel_width(x.part[:, :WIDEST])
        row_bytes = run_pitch(width, x.dtype.itemsize) * x.dtype.itemsize
        other_bytes = width * (row_bytes + divisor_bytes(x.dtype))
    fitting = (commands.limits.shared_bytes - other_bytes) // row_bytes // WARP * WARP
    return min(fitting, MAX_THREADS, VECTOR_BYTES // x.dtype.itemsize)


def sweep(
    commands: CommandList,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    pivots: Stack | None = None,
) -> None:
    """Solves with one or two triangles in turn. A `b` of None is the identity, and it may be `x`.

    A zero on a diagonal is added to the report.
    """
    arguments: list[Argument] = []
    for triangle in triangles:
        form = (not triangle.lower) | triangle.unit << 1 | triangle.conjugate << 2
        arguments += (triangle.matrices, Long(form))
    if len(triangles) == 1:
        arguments += (None, Long(0))
    arguments += (b, pivots, x, x.rows, x.columns)
    launch = _sweep_vectors if x.columns <= FEW_SIDES else _sweep_columns
    launch(commands, x, arguments, b == x, info)


def gather(commands: CommandList, b: Stack | None, x: Stack, pivots: Stack | None) -> None:
    """x = b, or the identity, with LAPACK's row exchanges made."""
    shape = {"THREADS": GATHER_THREADS, "ROWS": GATHER_ROWS, "COLUMNS": GATHER_COLUMNS}
    commands.launch(
        kernel("lu/lu_gather.cu", x.dtype, WIDTH=1, PITCH=1, **shape),
        *(b, pivots, x, x.rows, x.columns),
        blocks=x.batch * ceil_div(x.rows, GATHER_ROWS) * ceil_div(x.columns, GATHER_COLUMNS),
        threads=GATHER_THREADS,
        shared_bytes=4 * GATHER_ROWS,
    )


def _sweep_vectors(
    commands: CommandList, x: Stack, arguments: list[Argument], in_place: bool, info: InfoArray
) -> None:
    width = min(next_power_of_two(x.rows), WARP)
    row_pitch, team = run_pitch(width, x.dtype.itemsize), round_up(x.rows, width)
    row_bytes = (row_pitch + 1) * x.dtype.itemsize
    teams = max(
        min(VECTOR_THREADS, commands.limits.shared_bytes // row_bytes // WARP * WARP) // team, 1
    )
    tasks = x.batch * x.columns
    commands.launch(
        kernel(
            "lu/lu_sweep_vector.cu",
            x.dtype,
            WIDTH=width,
            PITCH=row_pitch,
            MAX_THREADS=VECTOR_BYTES // x.dtype.itemsize,
        ),
        *(*arguments, Long(tasks), in_place, info),
        blocks=ceil_div(tasks, teams),
        threads=teams * team,
        shared_bytes=teams * team * row_bytes,
    )


def _panel_width(x: Stack) -> int:
    return min(HELD_BYTES // x.dtype.itemsize, WIDEST, max(next_power_of_two(x.rows), 4))


def _sweep_columns(
    commands: CommandList, x: Stack, arguments: list[Argument], in_place: bool, info: InfoArray
) -> None:
    width = _panel_width(x)
    strips = max(
        ceil_div(x.columns, WIDEST_STRIP), ceil_div(commands.limits.multiprocessors, x.batch)
    )
    strip = round_up(ceil_div(x.columns, strips), WARP)
    blocks = x.batch * ceil_div(x.columns, strip)
    spare = blocks <= 2 * commands.limits.multiprocessors
    commands.launch(
        kernel(
            "lu/lu_sweep_columns.cu",
            x.dtype,
            MAX_THREADS=MAX_THREADS,
            **panel_constants(width, x.dtype),
        ),
        *(*arguments, strip, in_place, info),
        blocks=blocks,
        threads=max(strip, STRIP_THREADS if spare else min(round_up(x.rows, WARP), STRIP_THREADS)),
        shared_bytes=width * divisor_bytes(x.dtype) + panel_bytes(x.rows, width, x.dtype),
    )
