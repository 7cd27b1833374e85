"""LU with partial pivoting of any stack, by our kernels."""

import numpy as np

from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.lu import block, small
from solverbind.kernels.lu.triangular import Triangle, sweep
from solverbind.tape import Report, Stack, Tape

PANEL = 64  # the inner size of the products
MOST_SUB_PANELS = 4  # in a panel, since one block passes over it for each
LARGEST_FOR_A_BLOCK = 512  # with a batch that fills the chip
LARGEST_FOR_FEW = 256  # and with one that does not
LARGEST_DOUBLE_COMPLEX = 128  # whose narrow panels make many passes over a large matrix


def method(n: int) -> str:
    if n <= small.LARGEST:
        return "LU with partial pivoting, on chip"
    return "blocked LU with partial pivoting"


def factor(tape: Tape, a: Stack, lu: Stack, pivots: Stack, report: Report) -> None:
    """LAPACK's factors into row-major `lu`, and its pivots, from 1. Sets every status.

    `lu` may be `a`. A zero pivot is no failure. A member with NaN or Inf gets NaN, and pivots
    within range.
    """
    if small.suits(a):
        small.factor(tape, a, lu, pivots, report)
    elif _suits_a_block(tape, a):
        block.factor(tape, a, lu, pivots, report)
    else:
        tape.start(report)
        moves.screen(tape, a, report)
        moves.pack(tape, a, lu, report)
        _factor_with_products(tape, lu, pivots, report)


def factor_in_range(tape: Tape, a: Stack, lu: Stack, pivots: Stack, report: Report) -> Stack:
    """As `factor`, for a matrix whose columns are shifted clear of overflow. Returns the shifts."""
    if _suits_a_block(tape, a):
        shifts = tape.scratch((a.batch, 1, 1), np.int32)
        block.factor(tape, a, lu, pivots, report, shifts)
        return shifts
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report, by_column=True, shrink=False)
    moves.pack(tape, a, lu, report, shifts)
    _factor_with_products(tape, lu, pivots, report)
    return shifts


def _suits_a_block(tape: Tape, a: Stack) -> bool:
    filled = 2 * a.batch >= tape.limits.multiprocessors
    largest = LARGEST_FOR_A_BLOCK if filled else LARGEST_FOR_FEW
    if a.dtype == "complex128":
        largest = min(largest, LARGEST_DOUBLE_COMPLEX)
    return a.columns <= PANEL or max(a.rows, a.columns) <= largest


def _factor_with_products(tape: Tape, lu: Stack, pivots: Stack, report: Report) -> None:
    first = 0
    while first < min(lu.rows, lu.columns):
        widest = MOST_SUB_PANELS * block.sub_panel_width(tape, lu.part[:, first:])
        width = min(PANEL, widest, lu.columns - first)
        own, rest = slice(first, first + min(width, lu.rows - first)), slice(first + width, None)
        block.factor_panel(tape, lu, pivots, first, width)
        block.exchange_rows(tape, lu, pivots, first, width)
        right, trailing = lu.part[:, own, rest], lu.part[:, rest, rest]
        if right.size:
            sweep(tape, [Triangle(lu, lower=True, unit=True).block(own)], right, right, report)
        if trailing.size:
            multiply(tape, lu.part[:, rest, own], right, trailing, alpha=-1, beta=1)
        first += width
    moves.fill_failed(tape, lu, report)
