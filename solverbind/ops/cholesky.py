"""Cholesky factorization."""

import math
from typing import Unpack

from solverbind.algorithms.cholesky import drivers
from solverbind.arrays import Layout
from solverbind.errors import Status
from solverbind.ops.rules import Array, split_square, working_type
from solverbind.planning import Driver, Execution, Input, Output, Problem, Request
from solverbind.tuning.crossovers import gpu_pays


def cholesky(a: Array, /, *, upper: bool = False, **execution: Unpack[Execution]) -> Request[Array]:
    """The L of a = L Lᴴ for each Hermitian positive definite matrix, or the U of a = Uᴴ U.

    Only the triangle that is returned is read. An indefinite member fails, as does one with NaN
    or Inf.

    >>> sb.cholesky([[4.0, 2.0], [2.0, 10.0]])
    array([[2., 0.],
           [1., 3.]])
    """
    return Request(pose_cholesky, (a,), (bool(upper),), execution)


def pose_cholesky(a: Layout, upper: bool) -> Problem:
    batch_shape, n = split_square("cholesky", a)
    batch, dtype = math.prod(batch_shape), working_type(a)

    def oriented(driver: Driver) -> Driver:
        """U is the transpose of the L of the transpose."""
        if not upper:
            return driver
        return driver._replace(
            record=lambda commands, a, *rest: driver.record(commands, a.T, *rest)
        )

    return Problem(
        "cholesky",
        batch_shape,
        inputs=(Input((n, n), dtype),),
        outputs=(Output((n, n), dtype, transposed=upper),),
        drivers=lambda runtime: [*map(oriented, drivers(runtime, batch, n, dtype))],
        gpu_pays=gpu_pays("cholesky", batch, n, n, dtype),
        failures=frozenset({Status.NON_FINITE, Status.INDEFINITE}),
    )
