"""LU with partial pivoting of any stack, by our kernels."""

import numpy as np

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.lu import block, small
from solverbind.kernels.lu.triangular import Triangle, sweep
from solverbind.tuning.thresholds import thresholds_for

PANEL = 64  # the inner size of the products
MAX_SUB_PANELS = 4  # in a panel, since one block passes over it for each


def method(n: int) -> str:
    if n <= small.LARGEST:
        return "LU with partial pivoting, on chip"
    return "blocked LU with partial pivoting"


def factor(commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    """LAPACK's factors into row-major `lu`, and its pivots, from 1. Sets every status.

    `lu` may be `a`. A zero pivot is no failure. A member with NaN or Inf gets NaN, and pivots
    within range.
    """
    if small.suits(a):
        small.factor(commands, a, lu, pivots, info)
    elif _suits_a_block(commands, a):
        block.factor(commands, a, lu, pivots, info)
    else:
        commands.start(info)
        auxiliary.check_finite(commands, a, info)
        auxiliary.pack(commands, a, lu, info)
        _factor_with_products(commands, lu, pivots, info)


def factor_in_range(
    commands: CommandList, a: Stack, lu: Stack, pivots: Stack, info: InfoArray
) -> Stack:
    """As `factor`, for a matrix whose columns are shifted clear of overflow. Returns the shifts."""
    if _suits_a_block(commands, a):
        scale_exponents = commands.scratch((a.batch, 1, 1), np.int32)
        block.factor(commands, a, lu, pivots, info, scale_exponents)
        return scale_exponents
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(
        commands, a, info, by_column=True, shrink=False
    )
    auxiliary.pack(commands, a, lu, info, scale_exponents)
    _factor_with_products(commands, lu, pivots, info)
    return scale_exponents


def _suits_a_block(commands: CommandList, a: Stack) -> bool:
    filled = 2 * a.batch >= commands.limits.multiprocessors
    thresholds = thresholds_for(commands.runtime)
    largest = thresholds.lu_block_size if filled else thresholds.lu_block_size_few
    if a.dtype == "complex128":
        largest = min(largest, thresholds.lu_block_size_complex128)
    return a.columns <= PANEL or max(a.rows, a.columns) <= largest


def _factor_with_products(commands: CommandList, lu: Stack, pivots: Stack, info: InfoArray) -> None:
    first = 0
    while first < min(lu.rows, lu.columns):
        widest = MAX_SUB_PANELS * block.sub_panel_width(commands, lu.part[:, first:])
        width = min(PANEL, widest, lu.columns - first)
        own, rest = slice(first, first + min(width, lu.rows - first)), slice(first + width, None)
        block.factor_panel(commands, lu, pivots, first, width)
        block.exchange_rows(commands, lu, pivots, first, width)
        right, trailing = lu.part[:, own, rest], lu.part[:, rest, rest]
        if right.size:
            sweep(commands, [Triangle(lu, lower=True, unit=True).block(own)], right, right, info)
        if trailing.size:
            multiply(commands, lu.part[:, rest, own], right, trailing, alpha=-1, beta=1)
        first += width
    auxiliary.fill_failed(commands, lu, info)
