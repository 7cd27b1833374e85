"""One-sided Jacobi in registers: how a matrix is shared out, and the launch."""

from typing import NamedTuple

from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Long, Report, Stack, Tape

# Gaussian input takes up to 12 sweeps, and the hardest known about 30.
FAST_SWEEPS = 40
MOST_SWEEPS = 80

REGISTER_FILE_WORDS = 2**16
# A thread's registers for entries: what it takes by choice, and at most. Long columns spread the
# cost of finding a rotation.
USUAL_WORDS = 128
MOST_WORDS = 176
# Its registers for everything else, by the size of a real number.
SPARE_WORDS = {4: 40, 8: 72}
MOST_SLICES = 8
LARGEST_ALONE = 4


class Layout(NamedTuple):
    """The constants of jacobi.cu, and the lanes that span a matrix."""

    lanes: int
    columns: int
    slices: int
    rows: int
    vector_rows: int

    def words(self, dtype: DType) -> int:
        return self.columns * (self.rows + self.vector_rows) * dtype.itemsize // 4


def _layout(m: int, n: int, dtype: DType, both_factors: bool) -> Layout:
    columns = n if n <= LARGEST_ALONE else 2 * ceil_div(n, 2 * WARP)
    slices = 1
    while True:
        rows = _bucket(ceil_div(m, slices))
        vector_rows = _bucket(ceil_div(n, slices)) if both_factors else 0
        layout = Layout(ceil_div(n, columns), columns, slices, rows, vector_rows)
        if layout.words(dtype) <= USUAL_WORDS or slices == MOST_SLICES:
            return layout
        slices += 1


def _bucket(rows: int) -> int:
    return rows if rows <= 4 else round_up(rows, 2 if rows <= 24 else 4)


def fits(m: int, n: int, dtype: DType, *, both_factors: bool) -> bool:
    return _layout(m, n, dtype, both_factors).words(dtype) <= MOST_WORDS


def jacobi(
    tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    """The thin SVD of a tall or square matrix that `fits`. `vh`, or both factors, may be None."""
    batch, m, n = a.shape
    layout = _layout(m, n, a.dtype, bool(vh))
    threads = layout.slices * WARP
    registers = layout.words(a.dtype) + SPARE_WORDS[s.dtype.itemsize]
    source = kernel(
        "svd/jacobi.cu",
        a.dtype,
        ALONE=layout.lanes == 1,
        COLUMNS=layout.columns,
        SLICES=layout.slices,
        ROWS=layout.rows,
        VECTOR_ROWS=layout.vector_rows,
        RESIDENT_BLOCKS=min(max(REGISTER_FILE_WORDS // registers // threads, 1), 16),
    )
    tape.launch(
        source,
        *(Long(batch), a, m, n, layout.lanes, u, s, vh, report, FAST_SWEEPS, MOST_SWEEPS),
        blocks=ceil_div(batch, WARP // layout.lanes),
        threads=threads,
        shared_bytes=2 * threads * layout.columns * a.dtype.itemsize * (layout.slices > 1),
    )
