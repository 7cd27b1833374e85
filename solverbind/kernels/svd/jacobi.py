"""One-sided Jacobi on a matrix that fits one block's registers: its layout, and the launch."""

from typing import NamedTuple

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.commands.stack import contiguous_strides
from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel

# Gaussian input takes up to 10 sweeps, and the hardest known about 25.
FAST_SWEEPS = 40
MAX_SWEEPS = 80

REGISTER_FILE_WORDS = 2**16
# A thread's registers for entries. Long columns spread the cost of finding a rotation, but short
# ones finish sooner when there are too few matrices to fill the chip.
USUAL_WORDS = 128
WORDS_FOR_FEW = 48
MAX_WORDS = 176
# Its registers for everything else, by the size of a real number.
SPARE_WORDS = {4: 40, 8: 72}
MAX_WARPS = 8
WARPS_TO_FILL = 4  # a multiprocessor
MAX_RESIDENT_BLOCKS = 16
WIDEST_ALONE = 4  # the most columns for which one thread has them all
LARGEST_STAGED = 32 * 32  # entries of a factor


class Layout(NamedTuple):
    """Who holds what, as one_sided_jacobi.cu describes."""

    lanes: int
    warps: int
    columns: int
    rows: int
    vector_rows: int

    def words(self, dtype: DType) -> int:
        return self.columns * (self.rows + self.vector_rows) * dtype.itemsize // 4

    def blocks(self, batch: int) -> int:
        return ceil_div(batch, WARP // self.lanes)


def _layout(m: int, n: int, dtype: DType, both_factors: bool, words: int) -> Layout:
    """With the fewest warps that bring a thread's share down to `words`, or else the most."""
    columns = n if n <= WIDEST_ALONE else 2 * ceil_div(n, 2 * WARP)
    for warps in range(1, MAX_WARPS + 1):
        rows, vector_rows = (_bucket(ceil_div(x, warps)) for x in (m, n * both_factors))
        layout = Layout(ceil_div(n, columns), warps, columns, rows, vector_rows)
        if layout.words(dtype) <= words:
            break
    return layout


def _bucket(rows: int) -> int:
    """So that neighbouring sizes share a kernel."""
    return round_up(rows, 1 if rows <= 4 else 2 if rows <= 8 else 4)


def _is_contiguous(a: Stack) -> bool:
    return any(x.strides == contiguous_strides(x.shape) for x in (a, a.T))


def fits(m: int, n: int, dtype: DType, *, both_factors: bool) -> bool:
    return _layout(m, n, dtype, both_factors, MAX_WORDS).words(dtype) <= MAX_WORDS


def jacobi(
    commands: CommandList, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """The thin SVD of a tall or square matrix that `fits`. `vh` may be None, or both factors."""
    batch, m, n = a.shape
    layout = _layout(m, n, a.dtype, bool(vh), USUAL_WORDS)
    if layout.blocks(batch) * layout.warps < WARPS_TO_FILL * commands.limits.multiprocessors:
        layout = _layout(m, n, a.dtype, bool(vh), WORDS_FOR_FEW)
    threads = layout.warps * WARP
    registers = layout.words(a.dtype) + SPARE_WORDS[s.dtype.itemsize]
    resident = REGISTER_FILE_WORDS // (registers * threads)
    compact = all(map(_is_contiguous, filter(None, (u, vh))))
    staged = layout.warps == 1 and m * n <= LARGEST_STAGED and compact
    source = kernel(
        "svd/one_sided_jacobi.cu",
        a.dtype,
        ALONE=layout.lanes == 1,
        STAGED=staged,
        WARPS=layout.warps,
        COLUMNS=layout.columns,
        ROWS=layout.rows,
        VECTOR_ROWS=layout.vector_rows,
        RESIDENT_BLOCKS=min(max(resident, 1), MAX_RESIDENT_BLOCKS),
    )
    shared = WARP // layout.lanes * m * n if staged else 2 * threads * layout.columns
    commands.launch_batch(
        source,
        *(batch, a, m, n, layout.lanes, u, s, vh, info, FAST_SWEEPS, MAX_SWEEPS),
        per_block=WARP // layout.lanes,
        threads=threads,
        shared_bytes=shared * a.dtype.itemsize,
    )
