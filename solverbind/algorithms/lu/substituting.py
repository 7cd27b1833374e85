"""Triangular solves (trsm, getrs) by substitution: no block of a triangle is ever inverted."""

from collections.abc import Sequence

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.lu import leaf
from solverbind.kernels.lu.triangular import (
    MAX_VECTOR_NRHS,
    Triangle,
    laswp_copy,
    max_trsm_order,
    trsm,
)
from solverbind.kernels.lu.trsv import trsv
from solverbind.kernels.sizes import WARP, round_up

# With many right-hand sides, triangles are halved until a row has this many bytes, and GEMM does
# the rest. A triangle of up to twice that size is not worth halving.
LEAF_BYTES = 512


def lu_triangles(
    factors: Stack, transpose: bool = False, conjugate: bool = False
) -> list[Triangle]:
    """L and U, or Uᵀ and Lᵀ. The one with the unit diagonal is next to the permutation."""
    matrices = factors.T if transpose else factors
    return [Triangle(matrices, lower, lower != transpose, conjugate) for lower in (True, False)]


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
    is_vector = x.columns <= MAX_VECTOR_NRHS
    whole = max_trsm_order(commands, x)
    if not is_vector:
        whole = min(whole, 2 * LEAF_BYTES // x.dtype.itemsize)
    if x.rows <= whole:
        trsm(commands, triangles, b, x, info, pivots)
        return
    if b is None or pivots or not is_vector:
        laswp_copy(commands, b, x, pivots)
        b = x
    for triangle in triangles:
        if is_vector:
            trsv(commands, triangle, b, x, info)
        else:
            solve_in_place(commands, triangle, x, info)
        b = x


def solve_in_place(commands: CommandList, triangle: Triangle, x: Stack, info: InfoArray) -> None:
    """Halves the triangle until a kernel takes it. GEMM does the rest."""
    if leaf.is_faster(commands, x):
        solve, max_order = leaf.solve, leaf.max_order(commands, x.dtype)
    else:
        solve, max_order = _trsm, min(max_trsm_order(commands, x), LEAF_BYTES // x.dtype.itemsize)
    if x.rows <= max_order:
        solve(commands, triangle, x, info)
        return
    middle = round_up(x.rows // 2, max_order if x.rows > 2 * max_order else WARP)
    halves = (slice(middle), slice(middle, None))
    first, second = halves if triangle.lower else reversed(halves)
    solved, rest = x.part[:, first], x.part[:, second]
    solve_in_place(commands, triangle.block(first), solved, info)
    off_diagonal = triangle.matrices.part[:, second, first]
    multiply(commands, off_diagonal, solved, rest, conjugate_a=triangle.conjugate, alpha=-1, beta=1)
    solve_in_place(commands, triangle.block(second), rest, info)


def _trsm(commands: CommandList, triangle: Triangle, x: Stack, info: InfoArray) -> None:
    trsm(commands, [triangle], x, x, info)
