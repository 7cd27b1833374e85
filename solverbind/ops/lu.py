"""LU factors, and solutions from them. The names and conventions are SciPy's."""

import math
from functools import partial
from typing import Unpack

import numpy as np

from solverbind.algorithms import factors
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.operation import Array, Operation
from solverbind.ops.public import public
from solverbind.ops.rules import split_matrices, split_square, working_type
from solverbind.ops.triangular import (
    SUBSTITUTION_FAILURES,
    Transposition,
    substitution_problem,
    transposition,
    unpack_pair,
)
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays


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
            drivers=lambda runtime: factors.lu_factors(runtime, batch, m, n, dtype),
            gpu_pays=gpu_pays("lu", batch, m, n, dtype),
        )


class LuSolve(Operation, operator="lu_solve"):
    trans: Transposition = "N"

    failures = SUBSTITUTION_FAILURES

    def problem(self, lu: Layout, piv: Layout, b: Layout) -> Problem:
        if piv is None or piv.dtype.kind not in "iu":
            raise TypeError(f"lu_solve: the pivots must be integers, not {piv and piv.dtype}")
        if piv.shape[-1:] != (split_square("lu_solve", lu)[1],):
            raise ValueError(f"lu_solve: pivots of shape {piv.shape} do not fit lu of {lu.shape}")
        return substitution_problem("lu_solve", lu, b, partial(factors.lu_solve, self.trans), piv)
