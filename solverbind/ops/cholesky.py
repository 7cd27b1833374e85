"""Cholesky factorization."""

import math
from typing import Unpack

from solverbind.algorithms.cholesky import drivers
from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.errors import Status
from solverbind.ops.derivatives import apply
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, working_type
from solverbind.ops.triangular import SolveTriangular
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays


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
            outputs=(Output((n, n), dtype, transposed=self.upper),),
            drivers=lambda runtime: [*map(self._oriented, drivers(runtime, batch, n, dtype))],
            gpu_pays=gpu_pays("cholesky", batch, n, n, dtype),
        )

    def _oriented(self, driver: Driver) -> Driver:
        """U is the transpose of the L of the transpose."""
        if not self.upper:
            return driver
        return driver._replace(
            record=lambda commands, a, *rest: driver.record(commands, a.T, *rest)
        )

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The gradient for Hermitian input, although only one triangle is read."""
        lower, g = (outputs[0].mH, grads[0].mH) if self.upper else (outputs[0], grads[0])
        p, with_adjoint = multiply(lower.mH, g).tril(), SolveTriangular(lower=True, trans="C")
        (half,) = apply(with_adjoint, lower, (p + p.tril(-1).mH) / 2)
        return [apply(with_adjoint, lower, half.mH)[0].mH]
