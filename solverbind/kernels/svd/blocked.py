"""One-sided Jacobi on a square matrix in global memory, two tiles of columns at a time."""

import numpy as np

from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.layout import Layout, sweep_limits, with_fewest_warps
from solverbind.tape import DType, Report, Stack, Tape

LARGEST = 1024
FOLDS = (1, 2, 4)
# Sweeps with a launch for each step, and so a block for each meeting. Those that few matrices need
# are left to one last launch, with a block for each member.
SPREAD_SWEEPS = 20
# With this many members for each multiprocessor, the last launch alone fills the chip.
MEMBERS_TO_FILL = 4
# By then the norms tell clusters apart. Bringing each together can save most of the sweeps.
SWEEPS_BEFORE_SORTING = 2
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
    steps = next_power_of_two(tiles) - 1
    few = batch < MEMBERS_TO_FILL * tape.limits.multiprocessors
    spread = SPREAD_SWEEPS * few
    units = passes.normalize(tape, a, NORM_EXPONENT)
    history = tape.scratch((batch, limits["MOST_SWEEPS"], 2), np.int32)
    tape.clear(history)

    def take_steps(matrix: Stack, begin: int, end: int, sharers: int) -> None:
        arguments = (matrix, n, tiles, steps, history, bool(u), sharers, begin, end)
        blocks = batch * sharers * (begin < end)
        layout.launch(tape, "svd/rotate_tiles.cu", *arguments, blocks=blocks)

    def take_sweeps(matrix: Stack, first: int, last: int) -> None:
        middle = min(max(spread, first), last)
        for step in range(first * steps, middle * steps):
            take_steps(matrix, step, step + 1, steps // 2 + 1)
        take_steps(matrix, middle * steps, last * steps, 1)

    def sort(matrix: Stack, target: Stack | None, values: Stack | None) -> None:
        tape.launch(
            kernel("svd/sort_columns.cu", a.dtype, THREADS=LARGEST, **limits),
            *(matrix, n, target, values, units, history, report),
            blocks=batch,
            threads=round_up(n, WARP),
            shared_bytes=n * s.dtype.itemsize,
        )

    take_sweeps(a, 0, SWEEPS_BEFORE_SORTING)
    sort(a, ordered := tape.scratch(a.shape, a.dtype), None)
    take_sweeps(ordered, SWEEPS_BEFORE_SORTING, limits["MOST_SWEEPS"])
    sort(ordered, u, s)
