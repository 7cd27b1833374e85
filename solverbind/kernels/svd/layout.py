"""How the Jacobi kernels share a matrix out among registers, and how long they iterate."""

from typing import NamedTuple

from solverbind.kernels.sizes import WARP, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Tape, real_type
from solverbind.tape.launch import Argument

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
MOST_WARPS = 8
MOST_RESIDENT_BLOCKS = 16


class Layout(NamedTuple):
    """The constants of team.cuh and columns.cuh."""

    dtype: DType
    columns: int
    rows: int
    vector_rows: int
    warps: int
    folds: int = 1
    alone: bool = False

    @property
    def words(self) -> int:
        return self.columns * (self.rows + self.vector_rows) * self.dtype.itemsize // 4

    def launch(self, tape: Tape, path: str, *arguments: Argument, blocks: int) -> None:
        threads = self.warps * WARP
        registers = self.words + SPARE_WORDS[real_type(self.dtype).itemsize]
        resident = REGISTER_FILE_WORDS // (registers * threads)
        source = kernel(
            path,
            self.dtype,
            ALONE=self.alone,
            COLUMNS=self.columns,
            ROWS=self.rows,
            VECTOR_ROWS=self.vector_rows,
            WARPS=self.warps,
            FOLDS=self.folds,
            RESIDENT_BLOCKS=min(max(resident, 1), MOST_RESIDENT_BLOCKS),
            **sweep_limits(),
        )
        shared_bytes = 2 * threads * self.columns * self.dtype.itemsize * (self.warps > 1)
        tape.launch(source, *arguments, blocks=blocks, threads=threads, shared_bytes=shared_bytes)


def sweep_limits() -> dict[str, int]:
    return {"FAST_SWEEPS": FAST_SWEEPS, "MOST_SWEEPS": MOST_SWEEPS}


def with_fewest_warps(
    dtype: DType, columns: int, rows: int, vector_rows: int = 0, folds: int = 1
) -> Layout | None:
    """From the rows of the whole matrix and of V. None if they do not fit a block."""
    for warps in range(1, MOST_WARPS + 1):
        heights = (_slice_height(count, warps * folds) for count in (rows, vector_rows))
        layout = Layout(dtype, columns, next(heights), next(heights), warps, folds)
        if layout.words <= USUAL_WORDS:
            break
    return layout if layout.words <= MOST_WORDS else None


def _slice_height(rows: int, slices: int) -> int:
    """In buckets, so that neighbouring sizes share a kernel."""
    height = -(-rows // slices)
    return round_up(height, 1 if height <= 4 else 2 if height <= 24 else 4)
