"""One-sided Jacobi on a square matrix in global memory, two tiles of columns at a time."""

import numpy as np

from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.layout import Layout, sweep_limits, with_fewest_warps
from solverbind.tape import DType, Report, Stack, Tape

LARGEST = 1024
FOLDS = (1, 2, 4)
# Sweeps with a launch for each step, and so a block for each meeting. Those that few matrices need
# are left to one last launch, with a block for each member.
SPREAD_SWEEPS = {32: 16, 64: 24}
# With this many members for each multiprocessor, the last launch alone fills the chip.
MEMBERS_TO_FILL = 4
NORM_EXPONENT = 28  # that of the matrices with entries near PEAK, in rotation.cuh


def _layout(n: int, dtype: DType) -> Layout | None:
    return next(filter(None, (with_fewest_warps(dtype, 2, n, folds=f) for f in FOLDS)), None)


def pays(n: int, dtype: DType) -> bool:
    return n <= LARGEST and _layout(n, dtype) is not None


def left_factor(tape: Tape, a: Stack, u: Stack | None, s: Stack, report: Report) -> None:
    """S and U of a compact, finite matrix that is within range. It is overwritten."""
    batch, n, _ = a.shape
    layout, limits = _layout(n, a.dtype), sweep_limits()
    assert layout is not None
    tiles = round_up(ceil_div(n, WARP // layout.folds), 2)
    units = passes.normalize(tape, a, NORM_EXPONENT)
    history = tape.scratch((batch, limits["MOST_SWEEPS"], 2), np.int32)
    tape.clear(history)

    def take_steps(begin: int, end: int, sharers: int) -> None:
        arguments = (a, n, tiles, history, bool(u), sharers, begin, end)
        layout.launch(tape, "svd/rotate_tiles.cu", *arguments, blocks=batch * sharers)

    few = batch < MEMBERS_TO_FILL * tape.limits.multiprocessors
    steps = limits["MOST_SWEEPS"] * (tiles - 1)
    spread = min(SPREAD_SWEEPS[np.finfo(a.dtype).bits] * (tiles - 1), steps) if few else 0
    for step in range(spread):
        take_steps(step, step + 1, tiles // 2)
    take_steps(spread, steps, 1)
    tape.launch(
        kernel("svd/sort_columns.cu", a.dtype, THREADS=LARGEST, **limits),
        *(a, n, history, units, u, s, report),
        blocks=batch,
        threads=round_up(n, WARP),
        shared_bytes=n * s.dtype.itemsize,
    )
