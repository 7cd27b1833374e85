"""LU with partial pivoting of any stack, by our kernels."""

from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.lu import block, small
from solverbind.kernels.lu.triangular import Triangle, sweep
from solverbind.tape import Report, Stack, Tape

PANEL = 64  # the inner size of the products
LARGEST_FOR_A_BLOCK = 384  # above, the vendor's product gains more than the extra passes cost


def method(rows: int, columns: int) -> str:
    if max(rows, columns) <= small.LARGEST:
        return "LU with partial pivoting, in registers"
    if _suits_a_block(rows, columns):
        return "blocked LU with partial pivoting, a block a matrix"
    return "blocked LU with partial pivoting, and batched products"


def factor(tape: Tape, a: Stack, lu: Stack, pivots: Stack, report: Report) -> None:
    """LAPACK's factors into row-major `lu`, and its pivots, from 1. Sets every status.

    A zero pivot is no failure. A member with NaN or Inf gets NaN, and the identity's pivots.
    """
    if max(a.rows, a.columns) <= small.LARGEST:
        small.factor(tape, a, lu, pivots, report)
    elif _suits_a_block(a.rows, a.columns):
        block.factor(tape, a, lu, pivots, report)
    else:
        _factor_with_products(tape, a, lu, pivots, report)


def _suits_a_block(rows: int, columns: int) -> bool:
    return columns <= PANEL or max(rows, columns) <= LARGEST_FOR_A_BLOCK


def _factor_with_products(tape: Tape, a: Stack, lu: Stack, pivots: Stack, report: Report) -> None:
    tape.start(report)
    moves.screen(tape, a, report)
    moves.pack(tape, a, lu, report)
    for first in range(0, min(a.rows, a.columns), PANEL):
        width = min(PANEL, a.columns - first)
        own, rest = slice(first, first + min(width, a.rows - first)), slice(first + width, None)
        block.factor_panel(tape, lu, pivots, first, width)
        block.exchange_rows(tape, lu, pivots, first, width)
        right, trailing = lu.part[:, own, rest], lu.part[:, rest, rest]
        if right.size:
            sweep(tape, [Triangle(lu, lower=True, unit=True).block(own)], right, right, report)
        if trailing.size:
            multiply(tape, lu.part[:, rest, own], right, trailing, alpha=-1, beta=1)
    moves.fill_failed(tape, lu, report)
