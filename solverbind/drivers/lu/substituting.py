"""Triangular solves of any stack by substitution: no block of a triangle is ever inverted."""

from collections.abc import Sequence

from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.lu.triangular import FEW_SIDES, Triangle, gather, largest_order, sweep
from solverbind.kernels.sizes import WARP, round_up
from solverbind.tape import Report, Stack, Tape

# With many right-hand sides, triangles are halved until a row has this many bytes, and the vendor's
# product does the rest. One of up to twice that size is not worth halving.
LEAF_BYTES = 512


def substitute(
    tape: Tape,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    report: Report,
    pivots: Stack | None = None,
) -> None:
    """Makes LAPACK's row exchanges in `b`, and then solves with one or two triangles in turn.

    A `b` of None is the identity. `x` is row- or column-major, and does not overlap `b`.

    The report must have been started, and a zero on a diagonal is added to it. Every failed member
    of `x` becomes NaN, as does each column whose `b` is not finite. The triangles are not screened.
    """
    whole = leaf = largest_order(tape, x)
    if x.columns > FEW_SIDES:
        leaf = min(leaf, LEAF_BYTES // x.dtype.itemsize)
        whole = min(whole, 2 * leaf)
    if x.rows <= whole:
        sweep(tape, triangles, b, x, report, pivots)
    else:
        gather(tape, b, x, pivots)
        for triangle in triangles:
            _halve(tape, triangle, x, report, leaf)
    moves.spoil_columns(tape, b, x, report)


def _halve(tape: Tape, triangle: Triangle, x: Stack, report: Report, leaf: int) -> None:
    if x.rows <= leaf:
        sweep(tape, [triangle], x, x, report)
        return
    middle = round_up(x.rows // 2, WARP)
    halves = (slice(middle), slice(middle, None))
    first, second = halves if triangle.lower else reversed(halves)
    _halve(tape, triangle.block(first), x.part[:, first], report, leaf)
    between, solved, rest = (
        triangle.matrices.part[:, second, first],
        x.part[:, first],
        x.part[:, second],
    )
    multiply(tape, between, solved, rest, conjugate_a=triangle.conjugate, alpha=-1, beta=1)
    _halve(tape, triangle.block(second), rest, report, leaf)
