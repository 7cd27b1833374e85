"""Triangular solves (trsm) by substitution in one launch, for orders whose panels fit on chip."""

from collections.abc import Sequence
from typing import NamedTuple

from solverbind.commands import Argument, CommandList, InfoArray, Long, Stack
from solverbind.kernels.lu.tiles import divisor_bytes, panel_bytes, panel_constants
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch
from solverbind.kernels.source import kernel

MAX_VECTOR_NRHS = 4  # Up to this many, each right-hand side's team reads the triangle for itself.
MAX_THREADS = 512  # This leaves each thread 128 registers.
# The longest right-hand side, with a thread an entry, whose tiles still fit the block's registers.
MAX_VECTOR_BYTES = 4096
VECTOR_THREADS = 128  # the size of a block that has several teams
REGISTER_BYTES = 256  # how much of a column one thread holds in registers
MAX_PANEL_WIDTH = 32
MAX_STRIP_WIDTH = 256
STRIP_THREADS = 256  # for a narrow strip, when the GPU has threads to spare
LASWP_THREADS = 256
LASWP_ROWS = 64
LASWP_COLUMNS = 256


class Triangle(NamedTuple):
    """One triangle of each square matrix. The other is never used, and may hold anything."""

    matrices: Stack
    lower: bool
    unit: bool = False
    conjugate: bool = False

    @property
    def arguments(self) -> tuple[Stack, Long]:
        """`Triangle` in trsm.cuh."""
        return self.matrices, Long((not self.lower) | self.unit << 1 | self.conjugate << 2)

    def block(self, rows: slice) -> "Triangle":
        """The triangle of the diagonal block with these rows."""
        return self._replace(matrices=self.matrices.part[:, rows, rows])


def max_trsm_order(commands: CommandList, x: Stack) -> int:
    """The largest order that `trsm` can take with these right-hand sides."""
    if x.columns <= MAX_VECTOR_NRHS:
        row_bytes, other_bytes = (run_pitch(WARP, x.dtype.itemsize) + 1) * x.dtype.itemsize, 0
    else:
        width = _panel_width(x.part[:, :MAX_PANEL_WIDTH])
        row_bytes = run_pitch(width, x.dtype.itemsize) * x.dtype.itemsize
        other_bytes = width * (row_bytes + divisor_bytes(x.dtype))
    fitting = (commands.limits.shared_bytes - other_bytes) // row_bytes // WARP * WARP
    return min(fitting, MAX_THREADS, MAX_VECTOR_BYTES // x.dtype.itemsize)


def trsm(
    commands: CommandList,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    pivots: Stack | None = None,
) -> None:
    """Solves with one or two triangles in turn, after the row interchanges in `pivots`, if any.

    `b` may be `x`, and a `b` of None is the identity. A zero on a diagonal fails its member,
    if `info` has statuses.
    """
    arguments: list[Argument] = []
    for triangle in triangles:
        arguments += triangle.arguments
    if len(triangles) == 1:
        arguments += (None, Long(0))
    arguments += (b, pivots, x, x.rows, x.columns)
    launch = _trsm_vectors if x.columns <= MAX_VECTOR_NRHS else _trsm_columns
    launch(commands, x, arguments, b == x, info)


def laswp_copy(commands: CommandList, b: Stack | None, x: Stack, pivots: Stack | None) -> None:
    """Copies `b`, or the identity if it is None, to `x`, with the row interchanges in `pivots`."""
    shape = {"THREADS": LASWP_THREADS, "ROWS": LASWP_ROWS, "COLUMNS": LASWP_COLUMNS}
    commands.launch(
        kernel("lu/lu_laswp_copy.cu", x.dtype, WIDTH=1, PITCH=1, **shape),
        *(b, pivots, x, x.rows, x.columns),
        blocks=x.batch * ceil_div(x.rows, LASWP_ROWS) * ceil_div(x.columns, LASWP_COLUMNS),
        threads=LASWP_THREADS,
        shared_bytes=4 * LASWP_ROWS,
    )


def _trsm_vectors(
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
            "lu/lu_trsm_vector.cu",
            x.dtype,
            WIDTH=width,
            PITCH=row_pitch,
            MAX_THREADS=MAX_VECTOR_BYTES // x.dtype.itemsize,
        ),
        *(*arguments, Long(tasks), in_place, info),
        blocks=ceil_div(tasks, teams),
        threads=teams * team,
        shared_bytes=teams * team * row_bytes,
    )


def _panel_width(x: Stack) -> int:
    return min(
        REGISTER_BYTES // x.dtype.itemsize, MAX_PANEL_WIDTH, max(next_power_of_two(x.rows), 4)
    )


def _trsm_columns(
    commands: CommandList, x: Stack, arguments: list[Argument], in_place: bool, info: InfoArray
) -> None:
    width = _panel_width(x)
    strips = max(
        ceil_div(x.columns, MAX_STRIP_WIDTH), ceil_div(commands.limits.multiprocessors, x.batch)
    )
    strip = round_up(ceil_div(x.columns, strips), WARP)
    blocks = x.batch * ceil_div(x.columns, strip)
    few_blocks = blocks <= 2 * commands.limits.multiprocessors
    commands.launch(
        kernel(
            "lu/lu_trsm_columns.cu",
            x.dtype,
            MAX_THREADS=MAX_THREADS,
            **panel_constants(width, x.dtype),
        ),
        *(*arguments, strip, in_place, info),
        blocks=blocks,
        threads=max(
            strip, STRIP_THREADS if few_blocks else min(round_up(x.rows, WARP), STRIP_THREADS)
        ),
        shared_bytes=width * divisor_bytes(x.dtype) + panel_bytes(x.rows, width, x.dtype),
    )
