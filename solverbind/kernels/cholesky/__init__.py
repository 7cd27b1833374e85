"""Cholesky factorization in registers: a whole matrix, or one panel of a larger one."""

from fractions import Fraction
from typing import NamedTuple

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.sizes import WARP, ceil_div, run_pitch, team_shape
from solverbind.kernels.source import kernel

# By item size: the side of each grid of threads, and the most tiles that it takes. Fewer threads
# spend less on each step's pivot and barrier, until their triangle crowds the registers.
GRIDS = {
    4: ((1, 4), (2, 4), (4, 8), (8, 16), (16, 16)),
    8: ((1, 4), (2, 4), (4, 8), (8, 12), (16, 12)),
    16: ((1, 3), (2, 4), (4, 6), (8, 6), (16, 8)),
}
# By item size, a `Layout`. Every team repeats the diagonal block, so wide panels pay only while
# the batch has too few rows to keep the multiprocessors busy.
PANELS = {4: (8, 8, 4), 8: (8, 8, 4), 16: (8, 4, 4)}
WIDE_PANELS = {4: (16, 8, 1), 8: (16, 8, 1), 16: (16, 4, 1)}
FEW_ROWS_PER_MULTIPROCESSOR = 48

SECTOR_BYTES = 32  # shorter stores are slow, and go through shared memory


class Layout(NamedTuple):
    """As in panel.cuh."""

    side: int
    tiles: int
    below: int


def largest_whole(dtype: DType) -> int:
    side, tiles = GRIDS[dtype.itemsize][-1]
    return side * tiles


def panel_width(commands: CommandList, a: Stack) -> int:
    side, tiles, _ = _layout(commands, a)
    return side * tiles


def _layout(commands: CommandList, a: Stack) -> Layout:
    n, size = a.rows, a.dtype.itemsize
    for side, tiles in GRIDS[size]:
        if n <= side * tiles:
            return Layout(side, ceil_div(n, side), 0)
    few = a.batch * n <= FEW_ROWS_PER_MULTIPROCESSOR * commands.limits.multiprocessors
    return Layout(*(WIDE_PANELS if few else PANELS)[size])


def factor_panel(
    commands: CommandList,
    a: Stack,
    product: Stack | None,
    lower: Stack,
    start: int,
    info: InfoArray,
) -> None:
    """Fills a panel of the compact `lower` from column `start`, and the zeros that mirror it.

    `product` is what the columns before contribute to the panel, from the diagonal down. The last
    panel sets every status.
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
    arguments = (a, product, lower, a.rows, start, parts, info)
    per_block = Fraction(shape.pop("per_block"), parts)
    commands.launch_batch(source, a.batch, *arguments, per_block=per_block, **shape)
