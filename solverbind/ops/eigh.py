"""Eigenvalues and eigenvectors of Hermitian matrices."""

import functools
import math
from typing import Any, Literal, NamedTuple, Unpack

import numpy as np

from solverbind.algorithms import eigh as plain
from solverbind.algorithms import generalized, gradients
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import share_factors
from solverbind.commands import real_type
from solverbind.errors import Status
from solverbind.ops.derivative_checks import (
    TOLERANCE_POWER,
    Quotients,
    column_norms,
    divide_tangent,
    first_order_at_ties,
    largest,
    norm,
)
from solverbind.ops.derivatives import (
    adjoint,
    apply,
    diagonal,
    gaps,
    hermitian_part,
    multiply,
    off_diagonal,
    or_zeros,
    skew,
    sums,
    total,
)
from solverbind.ops.fusion import Fusion
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, broadcast_batches, split_square, working_type
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work


class EighResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


@public
def eigh(
    a: Array, UPLO: str = "L", *, b: Array = None, **execution: Unpack[Execution]
) -> Call[EighResult]:
    """Computes the eigenvalues and eigenvectors of each Hermitian matrix.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of Hermitian matrices.
    UPLO : {"L", "U"}
        The triangle that is read, of both `a` and `b`.
    b : (..., n, n) array, optional
        Positive definite matrices, for the problem a v = w b v.

    Returns
    -------
    eigenvalues : (..., n) real array
        Ascending.
    eigenvectors : (..., n, n) array
        Orthonormal columns. With `b`, they satisfy vᴴ b v = 1.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf or does not converge, or its `b` is not positive definite.

    Examples
    --------
    >>> sb.eigh([[2.0, 1.0], [1.0, 2.0]]).eigenvalues
    array([1., 3.])
    """
    return Call(Eigh("eigh", UPLO), (a, b), execution)


@public
def eigvalsh(
    a: Array, UPLO: str = "L", *, b: Array = None, **execution: Unpack[Execution]
) -> Call[Array]:
    """Computes the eigenvalues of `eigh`, without the work for the vectors.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of Hermitian matrices.
    UPLO : {"L", "U"}
        The triangle that is read, of both `a` and `b`.
    b : (..., n, n) array, optional
        Positive definite matrices, for the problem a v = w b v.

    Returns
    -------
    (..., n) real array
        The eigenvalues, ascending.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf or does not converge, or its `b` is not positive definite.

    Examples
    --------
    >>> sb.eigvalsh([[2.0, 1.0], [1.0, 2.0]])
    array([1., 3.])
    """
    return Call(Eigh("eigvalsh", UPLO), (a, b), execution)


class Eigh(Operation, operator="eigh"):
    name: Literal["eigh", "eigvalsh"]
    triangle: str

    failures = ITERATION_FAILURES | {Status.INDEFINITE}

    @property
    def vectors(self) -> bool:
        return self.name == "eigh"

    def problem(self, a: Layout, b: Layout | None) -> Problem:
        name, triangle = self.name, self.triangle
        if triangle not in ("L", "U", "l", "u"):
            raise ValueError(f'{name}: UPLO must be "L" or "U", not {triangle!r}')
        batch_shape, n = split_square(name, a)
        if b and split_square(name, b)[1] != n:
            raise ValueError(f"{name}: b of shape {b.shape} does not fit a of shape {a.shape}")
        batch_shape = broadcast_batches(name, batch_shape, b.shape[:-2] if b else ())
        batch, dtype = math.prod(batch_shape), working_type(a, b or a)
        drivers = generalized.drivers if b else plain.drivers
        vectors = Output((n, n), dtype) if self.vectors else None
        return Problem(
            name,
            batch_shape,
            inputs=(Input((n, n), dtype),) * (2 if b else 1),
            outputs=(Output((n,), real_type(dtype)), vectors),
            drivers=lambda runtime: drivers(runtime, batch, n, dtype, upper=triangle in "Uu"),
            work=Work("eigh", batch, n, n, dtype),
            arrange=share_factors if b else None,
        )

    def pack(self, outputs: Arrays) -> Any:
        return EighResult(*outputs) if self.vectors else outputs[0]

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        return None if self.vectors else run(Eigh("eigh", self.triangle), *inputs)[:1]

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The rule of Giles (2008), for Hermitian input. `b` also keeps Vᴴ b V at the identity."""
        w, v = at.outputs
        da, db = (
            None if x is None else hermitian_part(multiply(adjoint(v), x, v)) for x in tangents
        )
        e = total(da, None if db is None else -sums(w) / 2 * db)
        turn = divide_tangent(off_diagonal(e), gaps(w), largest(w))
        dv = multiply(v, turn if db is None else turn - db / 2)
        return [diagonal(e), first_order_at_ties(dv, w)]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (w, v), gw, gv = at.outputs, or_zeros(grads[:1], at.outputs[:1])[0], grads[1]
        if gv is not None and at.inputs[1] is None:
            return apply(EighGradient(), v, w[..., None], gv, gw[..., None])
        if gv is None:
            projection, rows = None, gw[..., None] * adjoint(v)
        else:
            # With `b`, V is not unitary, and so can magnify the rounding errors of the projection.
            projection, terms = multiply(adjoint(v), gv), multiply(abs(v).mT, abs(gv))
            rows = multiply(_in_the_eigenbasis(projection, w, gw, terms), adjoint(v))
        ga, gb = first_order_at_ties(multiply(v, rows), w), None
        if at.varies[1]:
            weighted = multiply(v * w[..., None, :], rows)
            if projection is not None:
                weighted = weighted + multiply(v, projection / 2, adjoint(v))
            gb = first_order_at_ties(-hermitian_part(weighted), w)
        return [ga, gb]


class EighGradient(Fusion, operator="eigh_gradient"):
    def problem(self, v: Layout, w: Layout, gv: Layout, gw: Layout) -> Problem:
        tolerance = float(np.finfo(working_type(v)).eps) ** TOLERANCE_POWER
        algorithm = functools.partial(gradients.of_eigh, tolerance)
        return self.square_problem(algorithm, (v, w, gv, gw), (False, True, False, True))

    def formula(self, *arrays: Array) -> Array:
        v, w, gv, gw = arrays
        inner = _in_the_eigenbasis(multiply(adjoint(v), gv), w[..., 0], gw[..., 0], gv)
        return first_order_at_ties(multiply(v, inner, adjoint(v)), w[..., 0])


def _in_the_eigenbasis(projection: Array, w: Array, gw: Array, terms: Array) -> Array:
    """The gradient from Vᴴ gV, whose columns are sums of terms no larger than those of `terms`."""
    quotients, k = Quotients(w, norm(terms)), skew(projection)
    if xp.is_complex(k):
        quotients.require_zero(diagonal(k)[..., None])
        k = off_diagonal(k)
    return quotients.check(quotients.over_gaps(k, w, gw, column_norms(terms)))
