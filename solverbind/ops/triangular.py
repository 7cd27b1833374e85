"""Solvers for triangular matrices and Cholesky factors. The names and conventions are SciPy's."""

import math
from collections.abc import Callable
from functools import partial
from typing import Literal, Unpack

import numpy as np

from solverbind.algorithms import factors
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.broadcast_solve import count_distinct, share_matrices
from solverbind.errors import Status
from solverbind.ops.derivatives import apply, as_columns, shaped_like
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import broadcast_batches, split_square, split_system, working_type
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays

Transposition = Literal["N", "T", "C"]
TRANSPOSITIONS: dict[int | str, Transposition] = {
    0: "N",
    1: "T",
    2: "C",
    "N": "N",
    "T": "T",
    "C": "C",
}
SUBSTITUTION_FAILURES = frozenset({Status.SINGULAR, Status.BAD_PIVOT})


@public
def solve_triangular(
    a: Array,
    b: Array,
    *,
    lower: bool,
    trans: int | str = 0,
    unit_diagonal: bool = False,
    **execution: Unpack[Execution],
) -> Call[Array]:
    """Solves a x = b for one triangle of each matrix, and reads no more of it.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.
    b : (n,) or (..., n, k) array
        The right-hand sides, whose batch axes broadcast with the matrices'. It is a vector only if
        it has one axis, so a stack of vectors is `b[..., None]`.
    lower : bool
        Whether to take the lower triangle, or the upper.
    trans : {0, 1, 2, "N", "T", "C"}
        Whether to solve with each matrix, its transpose, or its conjugate transpose.
    unit_diagonal : bool
        Whether to take the diagonal as ones.

    Returns
    -------
    x : (..., n) or (..., n, k) array
        The solutions. NaN or Inf in a matrix gives a member of NaN, and in a column of `b`, a
        column of NaN.

    Raises
    ------
    LinAlgError
        If a member's diagonal has a zero, or the matrices are not square.
    ValueError
        If the shape of `b` does not fit.

    Examples
    --------
    >>> sb.solve_triangular([[2.0, 0.0], [1.0, 1.0]], [2.0, 3.0], lower=True)
    array([1., 2.])
    """
    letter = transposition("solve_triangular", trans)
    return Call(SolveTriangular(bool(lower), letter, bool(unit_diagonal)), (a, b), execution)


@public
def cho_solve(
    c_and_lower: tuple[Array, bool], b: Array, **execution: Unpack[Execution]
) -> Call[Array]:
    """Solves a x = b from a Cholesky factor of each a.

    Parameters
    ----------
    c_and_lower : ((..., n, n) array, bool)
        The factors, and whether they are the lower ones. Only that triangle is read.
    b : (n,) or (..., n, k) array
        The right-hand sides, whose batch axes broadcast with the matrices'. It is a vector only if
        it has one axis, so a stack of vectors is `b[..., None]`.

    Returns
    -------
    x : (..., n) or (..., n, k) array
        The solutions. NaN or Inf in a matrix gives a member of NaN, and in a column of `b`, a
        column of NaN.

    Raises
    ------
    LinAlgError
        If a factor's diagonal has a zero, or the factors are not square.
    ValueError
        If the shape of `b` does not fit.

    Examples
    --------
    >>> sb.cho_solve((sb.cholesky([[4.0, 2.0], [2.0, 2.0]]), True), [6.0, 4.0])
    array([1., 1.])
    """
    c, lower = unpack_pair("cho_solve", "(c, lower)", c_and_lower)
    return Call(ChoSolve(bool(lower)), (c, b), execution)


class SolveTriangular(Operation, operator="solve_triangular"):
    lower: bool
    trans: Transposition = "N"
    unit: bool = False

    failures = SUBSTITUTION_FAILURES

    def problem(self, a: Layout, b: Layout) -> Problem:
        algorithm = partial(factors.solve_triangular, self.lower, self.trans, self.unit)
        return substitution_problem("solve_triangular", a, b, algorithm)

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        a, b = inputs
        adjoint = SolveTriangular(self.lower, "C" if self.trans == "N" else "N", self.unit)
        (gb,) = apply(adjoint, a.conj() if self.trans == "T" else a, as_columns(b, grads[0]))
        ga = -multiply(gb, as_columns(b, outputs[0]).mH)
        ga = {"N": ga, "T": ga.mT, "C": ga.mH}[self.trans]
        return ga.tril(-self.unit) if self.lower else ga.triu(int(self.unit)), shaped_like(b, gb)


class ChoSolve(Operation, operator="cho_solve"):
    lower: bool

    failures = SUBSTITUTION_FAILURES

    def problem(self, c: Layout, b: Layout) -> Problem:
        return substitution_problem("cho_solve", c, b, partial(factors.cho_solve, self.lower))

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        c, b = inputs
        (gb,) = apply(self, c, as_columns(b, grads[0]))
        half = -multiply(gb, as_columns(b, outputs[0]).mH)
        ga = half + half.mH
        gc = multiply(ga, c.tril()).tril() if self.lower else multiply(c.triu(), ga).triu()
        return gc, shaped_like(b, gb)


def unpack_pair(name: str, form: str, pair: object) -> tuple[Array, Array]:
    """Refuses anything else, such as an array of two members, which would unpack too."""
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise TypeError(f"{name}: the first argument must be {form}, not {type(pair).__name__}")
    return pair[0], pair[1]


def transposition(name: str, trans: int | str) -> Transposition:
    if trans not in TRANSPOSITIONS:
        raise ValueError(f"{name}: trans must be 0, 1, 2, 'N', 'T' or 'C', not {trans!r}")
    return TRANSPOSITIONS[trans]


def substitution_problem(
    name: str, a: Layout, b: Layout, algorithm: Callable[..., None], piv: Layout | None = None
) -> Problem:
    _, n = split_square(name, a)
    batch_shape, core = split_system(name, a, b, n)
    dtype, matrices = working_type(a, b), count_distinct(a)
    # Pivots are widened to int64, so that none can wrap into range.
    pivots = (Input((n,), np.dtype(np.int64)),) if piv else ()
    return Problem(
        name,
        broadcast_batches(name, batch_shape, piv.shape[:-1] if piv else ()),
        inputs=(Input((n, n), dtype), *pivots, Input(core, dtype)),
        outputs=(Output(core, dtype),),
        drivers=lambda runtime: factors.substitutions(runtime, matrices, n, dtype, algorithm),
        gpu_pays=gpu_pays("lu", math.prod(batch_shape), n, math.prod(core[1:]), dtype),
        arrange=share_matrices,
    )
