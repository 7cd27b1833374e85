"""Triangular solves of any stack by substitution: no block of a triangle is ever inverted."""

from collections.abc import Sequence

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.lu.triangular import FEW_SIDES, Triangle, gather, largest_order, sweep
from solverbind.kernels.sizes import WARP, round_up

# With many right-hand sides, triangles are halved until a row has this many bytes, and the vendor's
# product does the rest. One of up to twice that size is not worth halving.
LEAF_BYTES = 512


def substitute(
    commands: CommandList,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    pivots: Stack | None = None,
) -> None:
    """Makes LAPACK's row exchanges in `b`, and then solves with one or two triangles in turn.

    A `b` of None is the identity. `x` is row- or column-major, and does not overlap `b`.

    The report must have been started, and a zero on a diagonal is added to it. Every failed member
    of `x` becomes NaN, as does each column whose `b` is not finite. The triangles are not screened.
    """
    whole = leaf = largest_order(commands, x)
    if x.columns > FEW_SIDES:
        leaf = min(leaf, LEAF_BYTES // x.dtype.itemsize)
        whole = min(whole, 2 * leaf)
    if x.rows <= whole:
        sweep(commands, triangles, b, x, info, pivots)
    else:
        gather(commands, b, x, pivots)
        for triangle in triangles:
            _halve(commands, triangle, x, info, leaf)
    auxiliary.spoil_columns(commands, b, x, info)


def _halve(commands: CommandList, triangle: Triangle, x: Stack, info: InfoArray, leaf: int) -> None:
    if x.rows <= leaf:
        sweep(commands, [triangle], x, x, info)
        return
    middle = round_up(x.rows // 2, WARP)
    halves = (slice(middle), slice(middle, None))
    first, second = halves if triangle.lower else reversed(halves)
    _halve(commands, triangle.block(first), x.part[:, first], info, leaf)
    between, solved, rest = (
        triangle.matrices.part[:, second, first],
        x.part[:, first],
        x.part[:, second],
    )
    multiply(commands, between, solved, rest, conjugate_a=triangle.conjugate, alpha=-1, beta=1)
    _halve(commands, triangle.block(second), rest, info, leaf)
