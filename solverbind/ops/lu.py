"""LU factors, and solutions from them. The names and conventions are SciPy's."""

import math
from functools import partial
from typing import Unpack

import numpy as np

from solverbind.algorithms import factors
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import Shape
from solverbind.ops.derivative_checks import is_magnified, spoil
from solverbind.ops.derivatives import adjoint, multiply
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point
from solverbind.ops.permutation import permute_rows
from solverbind.ops.public import public
from solverbind.ops.rules import split_matrices, split_square, working_type
from solverbind.ops.solver import Solver, Transposition, apply_adjoint, transposed
from solverbind.ops.triangular import (
    SUBSTITUTION_FAILURES,
    divide_left,
    divide_right,
    has_dependent_columns,
    substitution_problem,
    transposition,
    unpack_pair,
)
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work


@public
def lu_factor(a: Array, **execution: Unpack[Execution]) -> Call[tuple[Array, Array]]:
    """Factors each matrix by LU with partial pivoting, for `lu_solve`.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.

    Returns
    -------
    lu : (..., m, n) array
        U, and below it L less its unit diagonal. A singular member is a valid result, and one with
        NaN or Inf comes back as NaN.
    piv : (..., min(m, n)) int32 array
        Row i was exchanged with row piv[i], counting from 0.

    Raises
    ------
    LinAlgError
        If `a` has fewer than two axes.

    Examples
    --------
    >>> sb.lu_factor([[1.0, 1.0], [2.0, 4.0]])
    (array([[ 2. ,  4. ],
           [ 0.5, -1. ]]), array([1, 1], dtype=int32))
    """
    return Call(LuFactor(), (a,), execution)


@public
def lu_solve(
    lu_and_piv: tuple[Array, Array], b: Array, trans: int | str = 0, **execution: Unpack[Execution]
) -> Call[Array]:
    """Solves a x = b from the LU factors of each a.

    Parameters
    ----------
    lu_and_piv : ((..., n, n) array, (..., n) integer array)
        The result of `lu_factor`.
    b : (n,) or (..., n, k) array
        The right-hand sides, whose batch axes broadcast with the matrices'. It is a vector only if
        it has one axis, so a stack of vectors is `b[..., None]`.
    trans : {0, 1, 2, "N", "T", "C"}
        Whether to solve with each matrix, its transpose, or its conjugate transpose.

    Returns
    -------
    x : (..., n) or (..., n, k) array
        The solutions. NaN or Inf in a matrix gives a member of NaN, and in a column of `b`, a
        column of NaN.

    Raises
    ------
    LinAlgError
        If a member is singular or has a pivot out of range, or the factors are not square.
    ValueError
        If the shape of `b` does not fit.

    Examples
    --------
    >>> sb.lu_solve(sb.lu_factor([[1.0, 1.0], [2.0, 4.0]]), [3.0, 8.0])
    array([2., 1.])
    """
    lu, piv = unpack_pair("lu_solve", "(lu, piv)", lu_and_piv)
    return Call(LuSolve(transposition("lu_solve", trans)), (lu, piv, b), execution)


class LuFactor(Operation, operator="lu_factor"):
    def problem(self, a: Layout) -> Problem:
        batch_shape, m, n = split_matrices("lu_factor", a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        return Problem(
            "lu_factor",
            batch_shape,
            inputs=(Input((m, n), dtype),),
            outputs=(Output((m, n), dtype), Output((min(m, n),), np.dtype(np.int32))),
            drivers=lambda runtime: factors.lu_factors(runtime, batch, m, n, dtype, base=0),
            work=Work("lu", batch, m, n, dtype),
        )

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """With F = L⁻¹ P dA U⁻¹ on the square part, dL is L tril(F, -1) and dU is triu(F) U."""
        (lu, piv), k = at.outputs, min(at.outputs[0].shape[-2:])
        (lower, upper), da = _split(lu), permute_rows(piv, tangents[0])
        top = divide_left(lower[..., :k, :], da[..., :k, :], True)
        f = xp.tril(divide_right(top[..., :k], upper[..., :k], False), -1)
        d_upper = xp.triu(top - multiply(f, upper))
        rest = da[..., k:, :k] - multiply(lower[..., k:, :], d_upper[..., :k])
        square = _pad(multiply(lower[..., :k, :], f), d_upper) + d_upper
        below = _pad(divide_right(rest, upper[..., :k], False), d_upper)
        tangent = xp.concatenate([square, below], -2)
        lost = has_dependent_columns(upper, lu.shape[-2]) | is_magnified(d_upper, da)
        return [spoil(tangent, lost)]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (lu, piv), g, k = at.outputs, grads[0], min(at.outputs[0].shape[-2:])
        lower, upper = _split(lu)
        below = _pad(divide_right(g[..., k:, :k], upper[..., :k], False, "C"), upper)
        g_upper = xp.triu(g[..., :k, :] - multiply(adjoint(lower[..., k:, :]), below))
        f = multiply(adjoint(lower[..., :k, :]), xp.tril(g[..., :k, :k], -1))
        f = xp.tril(f - multiply(g_upper, adjoint(upper)), -1)
        top = g_upper + _pad(divide_right(f, upper[..., :k], False, "C"), upper)
        top = divide_left(lower[..., :k, :], top, True, "C")
        gradient = permute_rows(piv, xp.concatenate([top, below], -2), back=True)
        return [spoil(gradient, has_dependent_columns(upper, lu.shape[-2]))]


class LuSolve(Solver, operator="lu_solve"):
    trans: Transposition = "N"

    failures = SUBSTITUTION_FAILURES

    def problem(self, lu: Layout, piv: Layout, b: Layout) -> Problem:
        if piv is None or piv.dtype.kind not in "iu":
            raise TypeError(f"lu_solve: the pivots must be integers, not {piv and piv.dtype}")
        if piv.shape[-1:] != (split_square("lu_solve", lu)[1],):
            raise ValueError(f"lu_solve: pivots of shape {piv.shape} do not fit lu of {lu.shape}")
        return substitution_problem("lu_solve", lu, b, partial(factors.lu_solve, self.trans), piv)

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        return apply_adjoint(LuSolve, self.trans, *factors, b)

    def matrix_tangent(self, factors: Arrays, tangent: Array) -> Array:
        (lower, upper), piv = _split(factors[0]), factors[1]
        product = multiply(xp.tril(tangent, -1), upper) + multiply(lower, xp.triu(tangent))
        return transposed(permute_rows(piv, product, back=True), self.trans)

    def operand_gradient(self, factors: Arrays, gradient: Array) -> Array:
        lower, upper = _split(factors[0])
        g = permute_rows(factors[1], transposed(gradient, self.trans))
        return xp.tril(multiply(g, adjoint(upper)), -1) + xp.triu(multiply(adjoint(lower), g))

    def own_batch(self, factors: Arrays) -> Shape:
        lu, piv = factors
        return tuple((lu[..., 0, 0] + piv[..., 0]).shape)


def _split(lu: Array) -> tuple[Array, Array]:
    """L and U."""
    m, k = lu.shape[-2], min(lu.shape[-2:])
    return xp.tril(lu[..., :k], -1) + xp.eye_like(lu, m, k), xp.triu(lu[..., :k, :])


def _pad(a: Array, like: Array) -> Array:
    """`a`, with columns of zeros up to the width of `like`."""
    return xp.pad_columns(a, like.shape[-1] - a.shape[-1])
