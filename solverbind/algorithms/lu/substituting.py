"""Triangular solves (trsm, getrs) by substitution: no block of a triangle is ever inverted."""

from collections.abc import Sequence

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.lu.triangular import (
    MAX_VECTOR_NRHS,
    Triangle,
    laswp_copy,
    max_trsm_order,
    trsm,
)
from solverbind.kernels.sizes import WARP, round_up

# With many right-hand sides, triangles are halved until a row has this many bytes, and GEMM does
# the rest. A triangle of up to twice that size is not worth halving.
LEAF_BYTES = 512


def substitute(
    commands: CommandList,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    pivots: Stack | None = None,
) -> None:
    """As `solve_in_turn`, and fills failed members and columns of `x` with NaN.

    `info` must have been started, and a zero on a diagonal fails its member. A column fails if its
    `b` is not finite. The triangles are not checked for NaN or Inf.
    """
    solve_in_turn(commands, triangles, b, x, info, pivots)
    auxiliary.fill_nan_columns(commands, b, x, info)


def solve_in_turn(
    commands: CommandList,
    triangles: Sequence[Triangle],
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    pivots: Stack | None = None,
) -> None:
    """Solves with one or two triangles, after the row interchanges in `pivots`, if any.

    A `b` of None is the identity. `x` is row- or column-major, and does not overlap `b`. NaN, Inf
    and division by zero spread as they do in BLAS.
    """
    whole = leaf = max_trsm_order(commands, x)
    if x.columns > MAX_VECTOR_NRHS:
        leaf = min(leaf, LEAF_BYTES // x.dtype.itemsize)
        whole = min(whole, 2 * leaf)
    if x.rows <= whole:
        trsm(commands, triangles, b, x, info, pivots)
    else:
        laswp_copy(commands, b, x, pivots)
        for triangle in triangles:
            _recursive_trsm(commands, triangle, x, info, leaf)


def _recursive_trsm(
    commands: CommandList, triangle: Triangle, x: Stack, info: InfoArray, leaf: int
) -> None:
    if x.rows <= leaf:
        trsm(commands, [triangle], x, x, info)
        return
    middle = round_up(x.rows // 2, WARP)
    halves = (slice(middle), slice(middle, None))
    first, second = halves if triangle.lower else reversed(halves)
    _recursive_trsm(commands, triangle.block(first), x.part[:, first], info, leaf)
    off_diagonal, solved, rest = (
        triangle.matrices.part[:, second, first],
        x.part[:, first],
        x.part[:, second],
    )
    multiply(commands, off_diagonal, solved, rest, conjugate_a=triangle.conjugate, alpha=-1, beta=1)
    _recursive_trsm(commands, triangle.block(second), rest, info, leaf)
