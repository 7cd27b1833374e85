"""Cholesky factorization in registers: a whole matrix, or one panel of a larger one."""

from typing import NamedTuple

from solverbind.kernels.sizes import ceil_div, run_pitch, teams
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Long, Report, Stack, Tape

# By item size: the side of each grid of threads, and the most tiles that it takes. Fewer threads
# spend less on each step's pivot and barrier, until their triangle crowds the registers.
GRIDS = {
    4: ((1, 4), (4, 8), (8, 8), (16, 16)),
    8: ((1, 4), (4, 8), (8, 8), (16, 12)),
    16: ((1, 3), (4, 6), (8, 6), (16, 8)),
}
# By item size: the side, the tiles across a panel, and the rows of tiles that a team takes below.
PANELS = {4: (16, 8, 4), 8: (16, 8, 2), 16: (16, 4, 4)}
BLOCKS = 1


class Layout(NamedTuple):
    side: int
    tiles: int
    below: int = 0


def largest_whole(dtype: DType) -> int:
    side, tiles = GRIDS[dtype.itemsize][-1]
    return side * tiles


def panel_width(dtype: DType) -> int:
    side, tiles, _ = PANELS[dtype.itemsize]
    return side * tiles


def factor_panel(
    tape: Tape,
    a: Stack,
    product: Stack | None,
    lower: Stack,
    start: int,
    width: int,
    report: Report,
) -> None:
    """Fills `width` columns of `lower` from `start`, and the zeros that mirror them.

    `product` is what the columns before contribute to these, from the diagonal down.
    """
    size, rows_below = a.dtype.itemsize, a.rows - start - width
    if rows_below:
        layout = Layout(*PANELS[size])
    elif product:
        layout = Layout(PANELS[size][0], ceil_div(width, PANELS[size][0]))
    else:
        side = next(side for side, tiles in GRIDS[size] if width <= side * tiles)
        layout = Layout(side, ceil_div(width, side))
    side, tiles, below = layout
    parts = ceil_div(rows_below, below * side) if below else 1
    pitch = run_pitch(tiles + below, size)
    shared_entries = 2 * side * pitch if side > 1 else tiles**2 | 1
    shape = teams(a.batch * parts, side**2, shared_entries * size)
    source = kernel(
        "cholesky/factor_panel.cu", a.dtype, SIDE=side, TILES=tiles, BELOW=below, PITCH=pitch,
        UPDATED=bool(product), ROW_MAJOR=a.strides[2] == lower.strides[2] == 1,
        THREADS=shape["threads"], BLOCKS=BLOCKS,
    )  # fmt: skip
    tape.launch(source, Long(a.batch), a, product, lower, a.rows, start, parts, report, **shape)
