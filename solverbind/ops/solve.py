"""Linear systems and inverses."""

import dataclasses
import math
from typing import Any, Unpack

from solverbind.algorithms import factors as substitutions
from solverbind.algorithms.driver import Driver
from solverbind.algorithms.lu import solvers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import count_distinct, share_matrices
from solverbind.errors import Status
from solverbind.ops.derivatives import adjoint, apply, detach, multiply
from solverbind.ops.lu import LuFactor
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, split_system, working_type
from solverbind.ops.solver import Solver, Transposition, apply_adjoint, transposed
from solverbind.ops.triangular import substitution_problem
from solverbind.planning import Call, Execution
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import Work

# Up to this order, factoring again costs less than the further launches of keeping the factors.
MAX_ORDER_TO_FACTOR_AGAIN = 128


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


class Solve(Solver, operator="solve"):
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
            work=Work("lu", matrices, n, n + nrhs, dtype),
            arrange=share_matrices,
        )

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        return apply(self, adjoint(factors[0]), b)[0]

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        a, b = inputs
        if isinstance(n := a.shape[-1], int) and n <= MAX_ORDER_TO_FACTOR_AGAIN:
            return None
        # A narrower `a` is factored in the dtype of the solution.
        lu, piv = run(LuFactor(), xp.astype(detach(a), xp.working_type(a, b)))
        return run(FactoredSolve(), a, lu, piv, b)


class FactoredSolve(Solver, operator="factored_solve"):
    """`solve` from a's constant factors. The operand `a` is not read, but takes the derivative."""

    trans: Transposition = "N"

    failures = Solve.failures

    def problem(self, a: Layout, lu: Layout, piv: Layout, b: Layout) -> Problem:
        def algorithm(substitution: Any, commands: Any, _a: Any, *rest: Any) -> None:
            substitutions.lu_solve(self.trans, substitution, commands, *rest)

        def named_as_for_solve(runtime: Runtime) -> list[Driver]:
            return [
                x._replace(name=x.name.replace("trsm", "getrf")) for x in plain.drivers(runtime)
            ]

        plain = substitution_problem("solve", lu, b, algorithm, piv)
        inputs = (plain.inputs[0]._replace(dtype=working_type(a)), *plain.inputs)
        return dataclasses.replace(plain, inputs=inputs, drivers=named_as_for_solve)

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        return apply_adjoint(FactoredSolve, self.trans, *factors, b)

    def matrix_tangent(self, factors: Arrays, tangent: Array) -> Array:
        return transposed(tangent, self.trans)

    def operand_gradient(self, factors: Arrays, gradient: Array) -> Array:
        return transposed(gradient, self.trans)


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
            work=Work("inv", batch, n, n, dtype),
        )

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        return [-multiply(at.outputs[0], tangents[0], at.outputs[0])]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        return [-multiply(adjoint(at.outputs[0]), grads[0], adjoint(at.outputs[0]))]
