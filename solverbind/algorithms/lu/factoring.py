"""LU with partial pivoting (getrf) of any stack, by our kernels."""

import numpy as np

from solverbind.algorithms.lu.substituting import solve_in_place
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.lu import block, cluster, small
from solverbind.kernels.lu.triangular import Triangle
from solverbind.tuning.thresholds import thresholds_for

PANEL, OUTER = 64, 256  # the inner dimensions of the trailing GEMMs
MAX_SUB_PANELS = 4  # One block passes over the whole panel for each of its sub-panels.


def method(n: int) -> str:
    if n <= small.MAX_ORDER:
        return "LU with partial pivoting, on chip"
    return "blocked LU with partial pivoting"


def factor(commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    """Writes getrf's factors to row-major `lu`, and its pivots, counted from 1, to `pivots`.

    It sets every status. `lu` may be `a`. A zero pivot is no failure. A member with NaN or Inf gets
    NaN, and pivots within range.
    """
    if small.can_factor(a):
        small.factor(commands, a, lu, pivots, info)
    elif _prefers_one_block(commands, a):
        block.factor(commands, a, lu, pivots, info)
    else:
        commands.start(info)
        auxiliary.check_finite(commands, a, info)
        auxiliary.pack(commands, a, lu, info)
        _factor_with_gemm(commands, lu, pivots, info)


def factor_scaled(
    commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray
) -> Stack:
    """As `factor`, with `a` scaled against overflow.

    Returns the scale exponents: one per matrix if one block factors it, or else one per column.
    """
    if _prefers_one_block(commands, a):
        scale_exponents = commands.scratch((a.batch, 1, 1), np.int32)
        block.factor(commands, a, lu, pivots, info, scale_exponents)
        return scale_exponents
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(
        commands, a, info, by_column=True, shrink=False
    )
    auxiliary.pack(commands, a, lu, info, scale_exponents)
    _factor_with_gemm(commands, lu, pivots, info)
    return scale_exponents


def _prefers_one_block(commands: CommandList, a: Stack) -> bool:
    """Whether one thread block per matrix is faster than panels and GEMM."""
    filled = 2 * a.batch >= commands.limits.multiprocessors
    thresholds = thresholds_for(commands.runtime)
    max_order = thresholds.lu_block_size if filled else thresholds.lu_block_size_few
    if a.dtype == "complex128":
        max_order = min(max_order, thresholds.lu_block_size_complex128)
    return a.columns <= PANEL or max(a.rows, a.columns) <= max_order


def _factor_with_gemm(commands: CommandList, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    """Right-looking blocked LU in place, on two levels. A wider block has a deeper, faster GEMM."""
    first, steps = 0, min(lu.rows, lu.columns)
    while first < steps:
        is_large = steps - first > thresholds_for(commands.runtime).wide_block_size
        last = min(first + (OUTER if is_large else PANEL), steps)
        start = first
        while start < last:
            stop = _factor_panel(commands, lu, pivots, start, last)
            _update(commands, lu.part[:, start:, start:last], stop - start, info)
            start = stop
        _update(commands, lu.part[:, first:, first:], last - first, info)
        first = last
    auxiliary.fill_failed(commands, lu, info)


def _factor_panel(commands: CommandList, lu: Stack, pivots: Stack, start: int, last: int) -> int:
    """Factors columns from `start`, and interchanges whole rows. Returns where it stopped."""
    tall = lu.part[:, start:, start:last]
    is_tall = tall.rows * lu.dtype.itemsize > thresholds_for(commands.runtime).lu_block_panel_bytes
    if width := is_tall and cluster.panel_width(commands, tall):
        cluster.factor_panel(commands, tall.part[:, :, :width], pivots.part[:, start:], start)
    else:
        width = min(PANEL, MAX_SUB_PANELS * block.sub_panel_width(commands, tall), tall.columns)
        block.factor_panel(commands, lu, pivots, start, width)
    block.laswp(commands, lu, pivots, start, width)
    return start + width


def _update(commands: CommandList, a: Stack, width: int, info: InfoArray) -> None:
    """Applies the factored first columns of `a` to the others: trsm, and then GEMM."""
    right, trailing = a.part[:, :width, width:], a.part[:, width:, width:]
    if right.size:
        triangle = Triangle(a.part[:, :width, :width], lower=True, unit=True)
        solve_in_place(commands, triangle, right, info)
    if trailing.size:
        multiply(commands, a.part[:, width:, :width], right, trailing, alpha=-1, beta=1)
