"""Linear systems and inverses."""

import math
from typing import Unpack

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.lu import solvers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.broadcast_solve import count_distinct, share_matrices
from solverbind.errors import Status
from solverbind.ops.derivatives import apply, as_columns, shaped_like
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, split_system, working_type
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays


@public
def solve(a: Array, b: Array, **execution: Unpack[Execution]) -> Call[Array]:
    """Solves a x = b for each square matrix, by LU with partial pivoting.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.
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
        If a member is singular, or the matrices are not square.
    ValueError
        If the shape of `b` does not fit.

    Examples
    --------
    >>> sb.solve([[2.0, 0.0], [0.0, 4.0]], [2.0, 2.0])
    array([1. , 0.5])
    """
    return Call(Solve(), (a, b), execution)


@public
def inv(a: Array, **execution: Unpack[Execution]) -> Call[Array]:
    """Inverts each square matrix.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.

    Returns
    -------
    (..., n, n) array
        The inverses. A member with NaN or Inf comes back as NaN.

    Raises
    ------
    LinAlgError
        If a member is singular, or the matrices are not square.

    Examples
    --------
    >>> sb.inv([[2.0, 1.0], [1.0, 1.0]])
    array([[ 1., -1.],
           [-1.,  2.]])
    """
    return Call(Inv(), (a,), execution)


class Solve(Operation, operator="solve"):
    failures = frozenset({Status.SINGULAR})

    def problem(self, a: Layout, b: Layout) -> Problem:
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
            arrange=share_matrices,
        )

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        a, b = inputs
        (gb,) = apply(self, a.mH, as_columns(b, grads[0]))
        return -multiply(gb, as_columns(b, outputs[0]).mH), shaped_like(b, gb)


class Inv(Operation, operator="inv"):
    failures = frozenset({Status.SINGULAR})

    def problem(self, a: Layout) -> Problem:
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
        )

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        return [-multiply(outputs[0].mH, grads[0], outputs[0].mH)]
