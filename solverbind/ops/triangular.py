"""Solvers for triangular matrices and Cholesky factors. The names and conventions are SciPy's."""

import math
from collections.abc import Callable
from functools import partial
from typing import Unpack

import numpy as np

from solverbind.algorithms import factors
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import count_distinct, share_matrices
from solverbind.errors import Status
from solverbind.ops.derivative_checks import column_norms, eps, norm, tolerance
from solverbind.ops.derivatives import adjoint, apply, detach, multiply
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays
from solverbind.ops.public import public
from solverbind.ops.rules import broadcast_batches, split_square, split_system, working_type
from solverbind.ops.solver import Solver, Transposition, apply_adjoint, transposed
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work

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


class SolveTriangular(Solver, operator="solve_triangular"):
    lower: bool
    trans: Transposition = "N"
    unit: bool = False

    failures = SUBSTITUTION_FAILURES

    def problem(self, a: Layout, b: Layout) -> Problem:
        algorithm = partial(factors.solve_triangular, self.lower, self.trans, self.unit)
        return substitution_problem("solve_triangular", a, b, algorithm)

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        solver = partial(SolveTriangular, self.lower, unit=self.unit)
        return apply_adjoint(solver, self.trans, *factors, b)

    def matrix_tangent(self, factors: Arrays, tangent: Array) -> Array:
        return transposed(self._triangle(tangent), self.trans)

    def operand_gradient(self, factors: Arrays, gradient: Array) -> Array:
        return self._triangle(transposed(gradient, self.trans))

    def _triangle(self, a: Array) -> Array:
        return xp.tril(a, -self.unit) if self.lower else xp.triu(a, +self.unit)


class ChoSolve(Solver, operator="cho_solve"):
    lower: bool

    failures = SUBSTITUTION_FAILURES

    def problem(self, c: Layout, b: Layout) -> Problem:
        return substitution_problem("cho_solve", c, b, partial(factors.cho_solve, self.lower))

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        return apply(self, *factors, b)[0]

    def matrix_tangent(self, factors: Arrays, tangent: Array) -> Array:
        half = multiply(self._as_lower(tangent), adjoint(self._as_lower(factors[0])))
        return half + adjoint(half)

    def operand_gradient(self, factors: Arrays, gradient: Array) -> Array:
        lower = xp.tril(multiply(gradient + adjoint(gradient), self._as_lower(factors[0])))
        return lower if self.lower else adjoint(lower)

    def _as_lower(self, c: Array) -> Array:
        return xp.tril(c if self.lower else adjoint(c))


def divide_left(triangle: Array, b: Array, lower: bool, trans: Transposition = "N") -> Array:
    """T⁻¹ b, inside a derivative rule."""
    return apply(SolveTriangular(lower, trans), triangle, b)[0]


def divide_right(b: Array, triangle: Array, lower: bool, trans: Transposition = "N") -> Array:
    """b T⁻¹, inside a derivative rule. `trans` is "N" or "C"."""
    return adjoint(divide_left(triangle, adjoint(b), lower, "C" if trans == "N" else "N"))


def has_dependent_columns(upper: Array, rows: int) -> Array:
    """Whether the derivative of QR or LU is lost, from the triangle of a matrix with these rows.

    The last pivot does no harm unless there are rows below it.
    """
    k = upper.shape[-2] - (rows == upper.shape[-2])
    leading = xp.triu(detach(upper)[..., :k, :k])
    inverse = divide_right(xp.diag_embed(column_norms(leading)), leading, lower=False)
    return ~(eps(upper) * norm(inverse) <= tolerance(upper))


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
        work=Work("lu", math.prod(batch_shape), n, math.prod(core[1:]), dtype),
        arrange=share_matrices,
    )
