"""Linear systems, inverses and determinants."""

import math
from typing import NamedTuple, Unpack

from solverbind.algorithms.lu import determinants, solvers
from solverbind.arrays import Layout
from solverbind.batching.broadcast_solve import count_distinct, share_matrices
from solverbind.commands import real_type
from solverbind.errors import Status
from solverbind.ops.rules import Array, split_square, split_system, working_type
from solverbind.planning import Driver, Execution, Input, Output, Problem, Request
from solverbind.tuning.crossovers import gpu_pays

SINGULAR = frozenset({Status.SINGULAR})


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


def solve(a: Array, b: Array, **execution: Unpack[Execution]) -> Request[Array]:
    """Solves a x = b for each square matrix, by LU with partial pivoting.

    `b` is a vector only if it has one axis. Otherwise it is a stack of matrices, whose batch axes
    broadcast with those of `a`; a stack of vectors is `b[..., None]`.

    A singular member fails. One with NaN or Inf in `a` comes back as NaN, and so does each such
    column of `b`.

    >>> sb.solve([[2.0, 0.0], [0.0, 4.0]], [2.0, 2.0])
    array([1. , 0.5])
    """
    return Request(pose_solve, (a, b), (), execution)


def inv(a: Array, **execution: Unpack[Execution]) -> Request[Array]:
    """The inverse of each square matrix.

    A singular member fails. One with NaN or Inf comes back as NaN.

    >>> sb.inv([[2.0, 1.0], [1.0, 1.0]])
    array([[ 1., -1.],
           [-1.,  2.]])
    """
    return Request(pose_inv, (a,), (), execution)


def det(a: Array, **execution: Unpack[Execution]) -> Request[Array]:
    """The determinant of each square matrix. A member with NaN or Inf gives NaN.

    >>> sb.det([[[2.0, 0.0], [0.0, 4.0]], [[0.0, 1.0], [1.0, 0.0]]])
    array([ 8., -1.])
    """
    return Request(pose_determinant, (a,), ("det",), execution)


def slogdet(a: Array, **execution: Unpack[Execution]) -> Request[SlogdetResult]:
    """The sign of each determinant and the logarithm of its size, which cannot overflow.

    A singular member gives 0 and -inf. One with NaN or Inf gives NaN.

    >>> sb.slogdet([[0.0, 1.0], [1.0, 0.0]])
    SlogdetResult(sign=np.float64(-1.0), logabsdet=np.float64(0.0))
    """
    return Request(pose_determinant, (a,), ("slogdet",), execution, SlogdetResult)


def pose_solve(a: Layout, b: Layout) -> Problem:
    _, n = split_square("solve", a)
    batch_shape, core = split_system("solve", a, b, n)
    dtype, matrices = working_type(a, b), count_distinct(a)
    nrhs = math.prod(batch_shape) * math.prod(core[1:]) // max(matrices, 1)
    return Problem(
        "solve",
        batch_shape,
        inputs=(Input((n, n), dtype), Input(core, dtype)),
        outputs=(Output(core, dtype),),
        drivers=lambda runtime: solvers(runtime, matrices, n, nrhs, dtype),
        gpu_pays=gpu_pays("lu", matrices, n, n + nrhs, dtype),
        failures=SINGULAR,
        arrange=share_matrices,
    )


def pose_inv(a: Layout) -> Problem:
    batch_shape, n = split_square("inv", a)
    batch, dtype = math.prod(batch_shape), working_type(a)

    def against_identity(solver: Driver) -> Driver:
        return solver._replace(
            record=lambda commands, a, *rest: solver.record(commands, a, None, *rest)
        )

    return Problem(
        "inv",
        batch_shape,
        inputs=(Input((n, n), dtype),),
        outputs=(Output((n, n), dtype),),
        drivers=lambda runtime: [*map(against_identity, solvers(runtime, batch, n, n, dtype))],
        gpu_pays=gpu_pays("inv", batch, n, n, dtype),
        failures=SINGULAR,
    )


def pose_determinant(a: Layout, name: str) -> Problem:
    batch_shape, n = split_square(name, a)
    batch, dtype = math.prod(batch_shape), working_type(a)
    logarithm = Output((), real_type(dtype), zero_if_empty=True) if name == "slogdet" else None
    return Problem(
        name,
        batch_shape,
        inputs=(Input((n, n), dtype),),
        outputs=(Output((), dtype), logarithm),
        drivers=lambda runtime: determinants(runtime, batch, n, dtype),
        gpu_pays=gpu_pays("lu", batch, n, n, dtype),
    )
