"""Eigenvalues and eigenvectors of general matrices."""

import math
from typing import Any, Literal, NamedTuple, Unpack

from solverbind.algorithms.eig import drivers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import complex_type
from solverbind.ops.derivative_checks import (
    Quotients,
    as_in_forward_mode,
    column_norms,
    divide_tangent,
    eps,
    first_order_at_ties,
    largest,
    norm,
    spoil,
    tolerance,
)
from solverbind.ops.derivatives import (
    adjoint,
    apply,
    diagonal,
    gaps,
    multiply,
    off_diagonal,
    or_zeros,
)
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_square, working_type
from solverbind.ops.solve import Inv
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work


class EigResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


@public
def eig(a: Array, **execution: Unpack[Execution]) -> Call[EigResult]:
    """Computes the eigenvalues and right eigenvectors of each square matrix.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.

    Returns
    -------
    eigenvalues : (..., n) complex array
        In no order. Real input gives exact conjugate pairs.
    eigenvectors : (..., n, n) complex array
        Columns of length 1.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.eig([[0.0, -1.0], [1.0, 0.0]]).eigenvalues
    array([0.+1.j, 0.-1.j])
    """
    return Call(Eig("eig"), (a,), execution)


@public
def eigvals(a: Array, **execution: Unpack[Execution]) -> Call[Array]:
    """Computes the eigenvalues of `eig`, without the work for the vectors.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.

    Returns
    -------
    (..., n) complex array
        The eigenvalues, in no order.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.eigvals([[2.0, 1.0], [0.0, 3.0]])
    array([2.+0.j, 3.+0.j])
    """
    return Call(Eig("eigvals"), (a,), execution)


class Eig(Operation, operator="eig"):
    name: Literal["eig", "eigvals"]

    failures = ITERATION_FAILURES

    @property
    def vectors(self) -> bool:
        return self.name == "eig"

    def problem(self, a: Layout) -> Problem:
        batch_shape, n = split_square(self.name, a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        vectors = Output((n, n), complex_type(dtype)) if self.vectors else None
        return Problem(
            self.name,
            batch_shape,
            inputs=(Input((n, n), dtype),),
            outputs=(Output((n,), complex_type(dtype)), vectors),
            drivers=lambda runtime: drivers(runtime, batch, n, dtype),
            work=Work("eig", batch, n, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return EigResult(*outputs) if self.vectors else outputs[0]

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        return None if self.vectors else run(Eig("eig"), *inputs)[:1]

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The rule of Giles (2008). Each vector's tangent is orthogonal to it."""
        w, v = at.outputs
        (inverse,) = apply(Inv(), v)
        conditions = column_norms(inverse.mT)[..., None]
        e = spoil(multiply(inverse, tangents[0], v), eps(w) * conditions > tolerance(w))
        dv = multiply(v, divide_tangent(off_diagonal(e), gaps(w), conditions * largest(w)))
        dv = dv - v * (v.conj() * dv).sum(-2, keepdims=True)
        return [diagonal(e), first_order_at_ties(dv, w)]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (w, v), gw, gv = at.outputs, or_zeros(grads[:1], at.outputs[:1])[0], grads[1]
        left = adjoint(apply(Inv(), v)[0])
        conditions = column_norms(left)
        if gv is None:
            rows = gw[..., None] * adjoint(v)
        else:
            quotients, along = Quotients(w, norm(gv)), (v.conj() * gv).sum(-2, keepdims=True)
            # The phase is free unless the vector is real. The slope along the length is dropped.
            has_phase = (w.imag != 0)[..., None, :] | xp.is_complex(at.inputs[0])
            quotients.require_zero(along.imag * has_phase)
            k = off_diagonal(multiply(adjoint(v), gv - v * along.real))
            inner = quotients.over_gaps(k, w, gw, column_norms(gv) * conditions)
            rows = multiply(inner, adjoint(v))
        gradient = multiply(left, rows)
        # The terms of this product cancel where the matrix is defective.
        terms = norm((conditions * column_norms(rows.mT))[..., None])
        gradient = spoil(gradient, eps(w) * terms > tolerance(w) * norm(gradient))
        gradient = as_in_forward_mode(gradient, lambda: eps(w) * largest(conditions) > tolerance(w))
        return [first_order_at_ties(gradient if gv is None else quotients.check(gradient), w)]
