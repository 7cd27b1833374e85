"""One-sided Jacobi (gesvj) on a matrix that fits one block's registers: its layout and launch."""

from typing import NamedTuple

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel

# Gaussian input takes up to 10 sweeps, and the hardest known about 25.
FAST_SWEEPS = 40
MAX_SWEEPS = 80

MULTIPROCESSOR_REGISTERS = 2**16
# Limits on a thread's registers for entries. Long columns amortize the cost of finding a rotation,
# but short ones finish sooner when there are too few matrices to fill the GPU.
USUAL_REGISTERS = 128
SMALL_BATCH_REGISTERS = 48
MAX_REGISTERS = 176
# A thread's registers for everything else, by the size of a real number.
SPARE_REGISTERS = {4: 40, 8: 72}
MAX_WARPS = 8
WARPS_TO_FILL = 4  # With fewer warps on each multiprocessor, the batch counts as small.
MAX_RESIDENT_BLOCKS = 16
MAX_ONE_LANE_COLUMNS = 4  # the most columns for which one thread holds them all
MAX_STAGED_ENTRIES = 32 * 32  # the largest factor that is stored through shared memory


class JacobiLayout(NamedTuple):
    """Which thread holds which entries, as one_sided_jacobi.cu describes."""

    lanes: int
    warps: int
    columns: int
    rows: int
    vector_rows: int

    def registers(self, dtype: DType) -> int:
        return self.columns * (self.rows + self.vector_rows) * dtype.itemsize // 4

    def blocks(self, batch: int) -> int:
        return ceil_div(batch, WARP // self.lanes)


def _layout(m: int, n: int, dtype: DType, both_factors: bool, registers: int) -> JacobiLayout:
    """The layout with the fewest warps whose threads fit in `registers`, or else with the most."""
    columns = n if n <= MAX_ONE_LANE_COLUMNS else 2 * ceil_div(n, 2 * WARP)
    for warps in range(1, MAX_WARPS + 1):
        rows, vector_rows = (_bucket(ceil_div(x, warps)) for x in (m, n * both_factors))
        layout = JacobiLayout(ceil_div(n, columns), warps, columns, rows, vector_rows)
        if layout.registers(dtype) <= registers:
            break
    return layout


def _bucket(rows: int) -> int:
    """Rounds up, so that neighbouring sizes share a kernel."""
    return round_up(rows, 1 if rows <= 4 else 2 if rows <= 8 else 4)


def fits(m: int, n: int, dtype: DType, *, both_factors: bool) -> bool:
    return _layout(m, n, dtype, both_factors, MAX_REGISTERS).registers(dtype) <= MAX_REGISTERS


def jacobi(
    commands: CommandList, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """The thin SVD of a tall or square matrix that `fits`. `vh` may be None, or both factors."""
    batch, m, n = a.shape
    layout = _layout(m, n, a.dtype, bool(vh), USUAL_REGISTERS)
    if layout.blocks(batch) * layout.warps < WARPS_TO_FILL * commands.limits.multiprocessors:
        layout = _layout(m, n, a.dtype, bool(vh), SMALL_BATCH_REGISTERS)
    threads = layout.warps * WARP
    total_registers = layout.registers(a.dtype) + SPARE_REGISTERS[s.dtype.itemsize]
    resident = MULTIPROCESSOR_REGISTERS // (total_registers * threads)
    contiguous = all(x.is_contiguous or x.T.is_contiguous for x in (u, vh) if x)
    staged = layout.warps == 1 and m * n <= MAX_STAGED_ENTRIES and contiguous
    source = kernel(
        "svd/one_sided_jacobi.cu",
        a.dtype,
        ONE_LANE=layout.lanes == 1,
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
