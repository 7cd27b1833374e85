"""Eigenvalues and eigenvectors of general matrices."""

import math
from typing import Any, Literal, NamedTuple, Unpack

from solverbind.algorithms.eig import drivers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import complex_type
from solverbind.ops.derivative_checks import (
    Quotients,
    column_norms,
    eps,
    first_order_at_ties,
    norm,
    over_gaps,
    spoil,
    tolerance,
)
from solverbind.ops.derivatives import apply, or_zeros
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_square, working_type
from solverbind.ops.solve import Inv
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays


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
            gpu_pays=gpu_pays("eig", batch, n, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return EigResult(*outputs) if self.vectors else outputs[0]

    def with_saved_outputs(self) -> Operation:
        """The gradient needs the vectors, and a second run might order the values otherwise."""
        return Eig("eig")

    def lacks_gradient(self, inputs: Arrays) -> str | None:
        return None if self.vectors else "eigvals as a bare operator"

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The rule of Giles (2008), for vectors of length 1."""
        (w, v), gw, gv = outputs, or_zeros(grads[:1], outputs[:1])[0], grads[1]
        left = apply(Inv(), v)[0].mH
        conditions = column_norms(left)
        if gv is None:
            rows = gw[..., None] * v.mH
        else:
            quotients, along = Quotients(w, norm(gv)), (v.conj() * gv).sum(-2, keepdim=True)
            # The phase is free unless the vector is real. The slope along the length is dropped.
            has_phase = (w.imag != 0)[..., None, :] | inputs[0].is_complex()
            quotients.require_zero(along.imag * has_phase)
            k = multiply(v.mH, gv - v * along.real)
            rows = multiply(over_gaps(quotients, k, w, gw, column_norms(gv) * conditions), v.mH)
        gradient = multiply(left, rows)
        # The terms of this product cancel where the matrix is defective.
        terms = norm((conditions * column_norms(rows.mT))[..., None])
        gradient = spoil(gradient, eps(w) * terms > tolerance(w) * norm(gradient))
        return [first_order_at_ties(gradient if gv is None else quotients.check(gradient), w)]
