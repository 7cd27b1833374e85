"""Cholesky factorization in registers: a whole matrix, or one panel of a larger one."""

from typing import NamedTuple

from solverbind.kernels.sizes import WARP, ceil_div, run_pitch, teams
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Long, Report, Stack, Tape

# By item size: the side of each grid of threads, and the most tiles that it takes. Fewer threads
# spend less on each step's pivot and barrier, until their triangle crowds the registers.
GRIDS = {
    4: ((1, 4), (2, 4), (4, 8), (8, 16), (16, 16)),
    8: ((1, 4), (2, 4), (4, 8), (8, 8), (16, 12)),
    16: ((1, 3), (2, 4), (4, 6), (8, 6), (16, 8)),
}
# By item size: the side, the tiles across a panel, and the rows of tiles that a team takes below.
# Every team repeats the diagonal block, so wide panels pay only while multiprocessors are idle.
PANELS = {4: (8, 8, 4), 8: (8, 8, 4), 16: (8, 4, 4)}
WIDE_PANELS = {4: (16, 8, 1), 8: (16, 8, 1), 16: (16, 4, 1)}
WIDE_ROWS_PER_MULTIPROCESSOR = 48
SECTOR_BYTES = 32
BLOCKS = 1


class Layout(NamedTuple):
    side: int
    tiles: int
    below: int = 0


def largest_whole(dtype: DType) -> int:
    side, tiles = GRIDS[dtype.itemsize][-1]
    return side * tiles


def panel_layout(tape: Tape, a: Stack) -> Layout:
    few = a.batch * a.rows <= WIDE_ROWS_PER_MULTIPROCESSOR * tape.limits.multiprocessors
    return Layout(*(WIDE_PANELS if few else PANELS)[a.dtype.itemsize])


def panel_width(tape: Tape, a: Stack) -> int:
    side, tiles, _ = panel_layout(tape, a)
    return a.rows if a.rows <= largest_whole(a.dtype) else side * tiles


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
    side, tiles, below = panel_layout(tape, a)
    if width == a.rows:
        side = next(side for side, tiles in GRIDS[size] if width <= side * tiles)
    if not rows_below:
        tiles, below = ceil_div(width, side), 0
    parts = ceil_div(rows_below, below * side) if below else 1
    pitch = run_pitch(tiles + below, size)
    staged = side * size < SECTOR_BYTES or side < 4
    shared_entries = 2 * side * pitch
    if staged:
        entries = (side * tiles) ** 2
        shared_entries = max(shared_entries, entries + ceil_div(entries * side, WARP))
        shared_entries = run_pitch(shared_entries, size)
    shape = teams(a.batch * parts, side**2, shared_entries * size, 64 if staged else 128)
    source = kernel(
        "cholesky/factor_panel.cu", a.dtype, SIDE=side, TILES=tiles, BELOW=below, PITCH=pitch,
        UPDATED=bool(product), STAGED=staged, SHARED_ENTRIES=shared_entries,
        ROW_MAJOR=a.strides[2] == lower.strides[2] == 1,
        THREADS=shape["threads"], BLOCKS=BLOCKS,
    )  # fmt: skip
    tape.launch(source, Long(a.batch), a, product, lower, a.rows, start, parts, report, **shape)
