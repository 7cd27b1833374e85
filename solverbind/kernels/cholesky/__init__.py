"""Cholesky factorization (potrf) in registers: a whole matrix, or one panel of a larger one."""

from fractions import Fraction
from typing import NamedTuple

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.sizes import WARP, ceil_div, run_pitch, team_shape
from solverbind.kernels.source import kernel

# By item size: the side of each square of threads, and the most tiles that it takes along a side.
# Fewer threads spend less on each step's pivot and barrier, until they run out of registers.
THREAD_GRIDS = {
    4: ((1, 4), (2, 4), (4, 8), (8, 16), (16, 16)),
    8: ((1, 4), (2, 4), (4, 8), (8, 12), (16, 12)),
    16: ((1, 3), (2, 4), (4, 6), (8, 6), (16, 8)),
}
# By item size, a `PanelLayout`. Every team factors the diagonal block again, so wide panels are
# faster only while the batch has too few rows to keep the multiprocessors busy.
PANELS = {4: (8, 8, 4), 8: (8, 8, 4), 16: (8, 4, 4)}
WIDE_PANELS = {4: (16, 8, 1), 8: (16, 8, 1), 16: (16, 4, 1)}
FEW_ROWS_PER_MULTIPROCESSOR = 48

SECTOR_BYTES = 32  # Shorter stores are slow, so they are staged in shared memory.


class PanelLayout(NamedTuple):
    """How a team holds a panel: SIDE, TILES and BELOW in panel.cuh."""

    side: int
    tiles: int
    below: int


def max_single_panel_order(dtype: DType) -> int:
    """The largest order that one team factors whole, as a single panel."""
    side, tiles = THREAD_GRIDS[dtype.itemsize][-1]
    return side * tiles


def panel_width(commands: CommandList, a: Stack) -> int:
    side, tiles, _ = _layout(commands, a)
    return side * tiles


def _layout(commands: CommandList, a: Stack) -> PanelLayout:
    n, size = a.rows, a.dtype.itemsize
    for side, tiles in THREAD_GRIDS[size]:
        if n <= side * tiles:
            return PanelLayout(side, ceil_div(n, side), 0)
    few = a.batch * n <= FEW_ROWS_PER_MULTIPROCESSOR * commands.limits.multiprocessors
    return PanelLayout(*(WIDE_PANELS if few else PANELS)[size])


def factor_panel(
    commands: CommandList,
    a: Stack,
    product: Stack | None,
    lower: Stack,
    start: int,
    info: InfoArray,
    partial: bool,
) -> None:
    """Fills the panel of `lower` that starts at column `start`, and the zeros that mirror it.

    `lower` is contiguous, and may be `a` if there is one panel.
    `product` is what the earlier columns contribute to the panel, from the
    diagonal down. The last panel sets every status. With `partial`, a failed member is NaN only
    from its first bad pivot on.
    """
    size, height = a.dtype.itemsize, a.rows - start
    side, tiles, below = _layout(commands, a)
    if height <= side * tiles:
        tiles, below = ceil_div(height, side), 0
    parts = ceil_div(height - side * tiles, side * below) if below else 1
    pitch = run_pitch(tiles + below, size)
    staged = side * size < SECTOR_BYTES or side == 2
    shared_entries = 2 * side * pitch
    if staged:
        entries = (side * tiles) ** 2
        skew = ceil_div(entries * side, WARP)
        shared_entries = run_pitch(max(shared_entries, entries + skew), size)
    shape = team_shape(side**2, shared_entries * size, (2 if staged else 4) * WARP)
    source = kernel(
        "cholesky/factor_panel.cu", a.dtype, SIDE=side, TILES=tiles, BELOW=below, PITCH=pitch,
        UPDATED=bool(product), STAGED=staged, SHARED_ENTRIES=shared_entries,
        ROW_MAJOR=a.strides[2] == lower.strides[2] == 1, THREADS=shape["threads"],
    )  # fmt: skip
    arguments = (a, product, lower, a.rows, start, parts, partial, info)
    per_block = Fraction(shape.pop("per_block"), parts)
    commands.launch_batch(source, a.batch, *arguments, per_block=per_block, **shape)
