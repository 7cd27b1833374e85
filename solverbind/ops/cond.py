"""Condition numbers."""

import dataclasses
import math
from functools import partial
from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.algorithms.lu import solvers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import real_type
from solverbind.errors import LinAlgError
from solverbind.kernels.derived import NormKind
from solverbind.ops.derivative_checks import eps, without_derivative
from solverbind.ops.derivatives import apply, detach, with_derivatives_of
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Run
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, split_square, working_type
from solverbind.ops.solve import Inv
from solverbind.ops.svd import Svd, built_on_svd
from solverbind.planning import Call, Execution

OF_SINGULAR_VALUES = {"2": NormKind.LARGEST, "-2": NormKind.SMALLEST, "nuc": NormKind.SUM}
OF_SUMS = {
    "1": NormKind.LARGEST,
    "-1": NormKind.SMALLEST,
    "inf": NormKind.LARGEST,
    "-inf": NormKind.SMALLEST,
    "fro": NormKind.ROOT_OF_SUM,
}


@public
def cond(x: Array, p: float | str | None = None, **execution: Unpack[Execution]) -> Call[Array]:
    """Computes the norm of each matrix times that of its inverse.

    Parameters
    ----------
    x : (..., m, n) array
        A stack of matrices.
    p : {2, -2, 1, -1, inf, -inf, "fro", "nuc"}, optional
        The norm, by default 2. All but the first two need square matrices.

    Returns
    -------
    (...) real array
        The condition numbers, with Inf for a singular member.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or the matrices are empty or must be square and are not.

    Examples
    --------
    >>> sb.cond([[4.0, 0.0], [0.0, 0.5]])
    np.float64(8.0)
    """
    order = "2" if p is None else p if isinstance(p, str) else f"{p:g}"
    return Call(Cond(order), (x,), execution)


class Cond(Operation, operator="cond"):
    order: str

    failures = ITERATION_FAILURES

    def problem(self, a: Layout) -> Problem:
        order = self.order
        if order not in OF_SINGULAR_VALUES | OF_SUMS:
            raise ValueError(
                f"cond: p must be one of {', '.join(OF_SINGULAR_VALUES | OF_SUMS)}, not {order}"
            )
        batch_shape, m, n = split_matrices("cond", a)
        if not m * n:
            raise LinAlgError(f"cond is not defined for empty matrices, as of shape {a.shape}")
        if order not in ("2", "-2"):
            split_square("cond", a)
        dtype = working_type(a)
        problem = built_on_svd(
            "cond",
            batch_shape,
            (Input((m, n), dtype),),
            (Output((), real_type(dtype)),),
            lambda svd: partial(from_svd.cond, svd, OF_SINGULAR_VALUES[order]),
            vectors=False,
        )
        if order in OF_SINGULAR_VALUES:
            return problem
        norm = (OF_SUMS[order], "inf" in order)
        return dataclasses.replace(
            problem,
            drivers=lambda runtime: [
                solver._replace(record=partial(from_svd.cond_by_inverse, solver.record, *norm))
                for solver in solvers(runtime, math.prod(batch_shape), n, n, dtype)
            ],
        )

    def substitute(self, run: Run, inputs: Arrays) -> Arrays:
        (value,) = run(self, detach(inputs[0]))
        a = xp.astype(inputs[0], xp.working_type(inputs[0]))
        a = a / xp.amax(abs(detach(a)), (-2, -1), keepdims=True)
        if self.order in OF_SINGULAR_VALUES:
            (s,) = apply(Svd(vectors=False), a)
            norms = [_reduce(x, OF_SINGULAR_VALUES[self.order], False) for x in (s, 1 / s)]
        else:
            norms = [self._norm_of_sums(x) for x in (a, apply(Inv(), a)[0])]
        (first, tied), (second, also_tied) = norms
        singular = xp.isinf(value) | (value == 0)
        result = xp.where(singular, value, with_derivatives_of(value, first * second))
        lost = (singular | tied | also_tied)[..., None, None]
        return [without_derivative(result[..., None, None], lost, a)[..., 0, 0]]

    def _norm_of_sums(self, a: Array) -> tuple[Array, Array]:
        axis = -1 if "inf" in self.order else -2
        sizes = (a * a.conj()).real if self.order == "fro" else abs(a)
        return _reduce(sizes.sum(axis), OF_SUMS[self.order], (a == 0).any(axis))


def _reduce(terms: Array, kind: NormKind, kinks: Array) -> tuple[Array, Array]:
    """A norm, and whether it lacks a derivative: its extreme term is tied, or is one of `kinks`."""
    if kind in (NormKind.SUM, NormKind.ROOT_OF_SUM):
        return terms.sum(-1) ** (1 if kind == NormKind.SUM else 0.5), False
    extreme = (xp.amax if kind == NormKind.LARGEST else xp.amin)(terms, -1, keepdims=True)
    near = abs(terms - extreme) <= terms.shape[-1] * eps(terms) * extreme
    return extreme[..., 0], (near.sum(-1) > 1) | (near & kinks).any(-1)
