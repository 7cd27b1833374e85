"""Cholesky factorization."""

import math
from typing import Unpack

from solverbind.algorithms import gradients
from solverbind.algorithms.cholesky import drivers
from solverbind.algorithms.driver import Algorithm
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.errors import Status
from solverbind.ops.derivatives import adjoint, apply, hermitian_part, multiply
from solverbind.ops.fusion import Fusion
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, working_type
from solverbind.ops.triangular import divide_left, divide_right
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work


@public
def cholesky(a: Array, /, *, upper: bool = False, **execution: Unpack[Execution]) -> Call[Array]:
    """Factors each Hermitian positive definite matrix as L Lᴴ, or as Uᴴ U.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of matrices. Only the triangle that is returned is read.
    upper : bool
        Whether to return U, rather than L.

    Returns
    -------
    (..., n, n) array
        The factors, with zeros in the other triangle.

    Raises
    ------
    LinAlgError
        If a member is not positive definite or holds NaN or Inf, or the matrices are not square.

    Examples
    --------
    >>> sb.cholesky([[4.0, 2.0], [2.0, 10.0]])
    array([[2., 0.],
           [1., 3.]])
    """
    return Call(Cholesky(bool(upper)), (a,), execution)


class Cholesky(Operation, operator="cholesky"):
    upper: bool

    failures = frozenset({Status.NON_FINITE, Status.INDEFINITE})

    def problem(self, a: Layout) -> Problem:
        batch_shape, n = split_square("cholesky", a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        return Problem(
            "cholesky",
            batch_shape,
            inputs=(Input((n, n), dtype),),
            outputs=(Output((n, n), dtype, transposed=self.upper, any_order=True),),
            drivers=lambda runtime: [
                driver._replace(record=self.oriented(driver.record))
                for driver in drivers(runtime, batch, n, dtype)
            ],
            work=Work("cholesky", batch, n, n, dtype),
        )

    def oriented(self, lower: Algorithm) -> Algorithm:
        """U is the transpose of the L of the transpose."""
        return (lambda commands, a, *rest: lower(commands, a.T, *rest)) if self.upper else lower

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The rule of Murray (2016), for Hermitian input, although only one triangle is read."""
        lower = adjoint(at.outputs[0]) if self.upper else at.outputs[0]
        f = divide_right(divide_left(lower, hermitian_part(tangents[0]), True), lower, True, "C")
        tangent = multiply(lower, (xp.tril(f) + xp.tril(f, -1)) / 2)
        return [adjoint(tangent) if self.upper else tangent]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        lower, g = (adjoint(x) if self.upper else x for x in (at.outputs[0], grads[0]))
        return apply(CholeskyGradient(), lower, g)


class CholeskyGradient(Fusion, operator="cholesky_gradient"):
    def problem(self, lower: Layout, g: Layout) -> Problem:
        return self.square_problem(gradients.of_cholesky, (lower, g), (False, False))

    def formula(self, *arrays: Array) -> Array:
        lower, g = arrays
        p = xp.tril(multiply(adjoint(lower), g))
        half = divide_left(lower, (p + adjoint(xp.tril(p, -1))) / 2, True, "C")
        return divide_right(half, lower, True)
