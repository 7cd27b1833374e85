"""QR factorization."""

import math
from typing import Any, NamedTuple, Unpack

import numpy as np

from solverbind.algorithms import pivoted_qr
from solverbind.algorithms.driver import Driver
from solverbind.algorithms.qr import drivers
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.derivative_checks import (
    any_entry,
    as_in_forward_mode,
    column_norms,
    eps,
    is_magnified,
    norm,
    spoil,
    tolerance,
)
from solverbind.ops.derivatives import (
    adjoint,
    apply,
    detach,
    diagonal,
    multiply,
    or_zeros,
    skew,
    total,
)
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import split_matrices, working_type
from solverbind.ops.solve import Inv
from solverbind.ops.triangular import divide_left, divide_right, has_dependent_columns
from solverbind.planning import Call, Execution
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import Work

MODES = ("reduced", "complete", "r", "raw")


class QRResult(NamedTuple):
    Q: Array
    R: Array


@public
def qr(
    a: Array, mode: str = "reduced", *, pivoting: bool = False, **execution: Unpack[Execution]
) -> Call[QRResult | Array]:
    """Factors each matrix as Q R, with LAPACK's signs.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices. A member with NaN or Inf comes back as NaN.
    mode : {"reduced", "complete", "r", "raw"}
        Below, k is m for "complete", and otherwise min(m, n). "r" returns R alone, which saves
        forming Q. "raw" returns the transposed reflectors, of shape (..., n, m), and their tau.
    pivoting : bool
        Whether to order the columns so that R's diagonal falls in size.

    Returns
    -------
    Q : (..., m, k) array
        Orthonormal columns.
    R : (..., k, n) array
        Upper triangular.
    P : (..., n) int32 array
        With `pivoting` only, the permutation of a[:, P] = Q R.

    Raises
    ------
    LinAlgError
        If `a` has fewer than two axes.
    ValueError
        For an unknown mode, or for "raw" with `pivoting`.

    Examples
    --------
    >>> sb.qr([[3.0, 1.0], [4.0, 2.0]]).R
    array([[-5. , -2.2],
           [ 0. ,  0.4]])
    """
    return Call(Qr(mode, bool(pivoting)), (a,), execution)


class Qr(Operation, operator="qr"):
    mode: str = "reduced"
    pivoting: bool = False

    @property
    def forms_q(self) -> bool:
        return self.mode in ("reduced", "complete")

    def problem(self, a: Layout) -> Problem:
        if self.mode not in MODES:
            raise ValueError(f"qr: mode must be one of {', '.join(MODES)}, not {self.mode!r}")
        if self.pivoting and self.mode == "raw":
            raise ValueError('qr: mode "raw" cannot be used with pivoting')
        batch_shape, m, n = split_matrices("qr", a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        k = m if self.mode == "complete" else min(m, n)
        q = Output((m, k), dtype, any_order=True) if self.forms_q else None
        r = Output((k, n), dtype, any_order=True)
        last = Output((n,), np.dtype(np.int32)) if self.pivoting else None
        if self.mode == "raw":
            r, last = Output((n, m), dtype, transposed=True), Output((k,), dtype)

        def ranked(runtime: Runtime) -> list[Driver]:
            if self.pivoting:
                return pivoted_qr.drivers(runtime, batch, m, n, dtype)
            return drivers(runtime, batch, m, n, k if q else 0, dtype)

        return Problem(
            "qr",
            batch_shape,
            inputs=(Input((m, n), dtype),),
            outputs=(q, r, last),
            drivers=ranked,
            work=Work("qr", batch, m, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        if self.pivoting or not self.forms_q:
            return super().pack(outputs)
        return QRResult(*outputs)

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        if self.mode == "raw":
            raise RuntimeError('qr has no derivative in mode "raw": detach the input')
        return run(Qr("reduced", self.pivoting), *inputs)[1:] if self.mode == "r" else None

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """Qᴴ dA R⁻¹ is the sum of a skew matrix, which turns Q, and of dR R⁻¹."""
        (whole_q, whole_r, *order), (da,), k = at.outputs, tangents, min(at.inputs[0].shape[-2:])
        q, r, da = whole_q[..., :k], whole_r[..., :k, :], _take_columns(da, *order)
        projection = multiply(adjoint(q), da)
        f = divide_right(projection[..., :k], r[..., :k], False)
        turn = skew(xp.tril(f) + xp.tril(f, -1))
        dr = xp.triu(projection - multiply(turn, r))
        lost = has_dependent_columns(r, q.shape[-2]) | is_magnified(dr, da)
        dq, dr = multiply(q, spoil(turn, lost)), spoil(dr, lost)
        if q.shape[-2] > k:
            dq = dq + divide_right(da - multiply(q, projection), r, False)
        if whole_q.shape[-1] > k:
            dq = xp.concatenate([dq, Completion(whole_q, k).forward(dq)], -1)
            dr = xp.concatenate([dr, xp.zeros_like(whole_r[..., k:, :])], -2)
        return [dq, dr]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        """The rule for R square, with a wide matrix split after its square part."""
        (whole_q, whole_r, *order), k = at.outputs, min(at.inputs[0].shape[-2:])
        whole_gq, gr = or_zeros(grads[:2], [whole_q, whole_r])
        q, r, gq, gr = whole_q[..., :k], whole_r[..., :k, :], whole_gq[..., :k], gr[..., :k, :]
        parts = [gq]
        if whole_q.shape[-1] > k and grads[0] is not None:
            parts.append(Completion(whole_q, k).backward(whole_gq[..., k:]))
        if r.shape[-1] > k:  # Beyond its square part, a wide matrix is Q times the rest of R.
            parts.append(multiply(q, multiply(r[..., k:], adjoint(gr[..., k:]))))
        gq, gq_size = total(*parts), total(*(abs(detach(part)) for part in parts))
        square, g_square = r[..., :k], xp.triu(gr[..., :k])
        m = xp.triu(multiply(g_square, adjoint(square)) - multiply(adjoint(q), gq))
        m = m + adjoint(m) - xp.diag_embed(diagonal(m).real)
        gradient = divide_right(multiply(q, m) + gq, square, False, "C")
        if r.shape[-1] > k:
            gradient = xp.concatenate([gradient, multiply(q, gr[..., k:])], -1)
        gradient = _unless_dependent(gradient, detach(square), gq_size, g_square)
        gradient = as_in_forward_mode(gradient, lambda: has_dependent_columns(r, q.shape[-2]))
        return [_take_columns(gradient, *(xp.argsort(each, -1) for each in order))]


class Completion:
    """The last columns of a complete Q, as a function of its first k.

    A product of k reflectors differs from the identity by rank k. So with X = Q₁ - I, whose top is
    the square D, and with Z = Q₂₁ D⁻¹, the last columns are those of the identity plus X Zᴴ.
    """

    def __init__(self, q: Array, k: int) -> None:
        moved = q - xp.eye_like(q, *q.shape[-2:])
        self._k, self._x = k, moved[..., :k]
        (self._inverse,) = apply(Inv(), self._x[..., :k, :])
        self._z = multiply(self._x[..., k:, :], self._inverse)
        # D is singular where a column needed no reflector, and Q jumps there.
        error = norm(multiply(self._x, adjoint(self._z)) - moved[..., k:])
        self._lost = ~(error + eps(q) * norm(self._inverse) <= tolerance(q))

    def forward(self, dq: Array) -> Array:
        k, z = self._k, self._z
        dz = multiply(dq[..., k:, :] - multiply(z, dq[..., :k, :]), self._inverse)
        return spoil(multiply(dq, adjoint(z)) + multiply(self._x, adjoint(dz)), self._lost)

    def backward(self, g: Array) -> Array:
        h = multiply(adjoint(g), self._x, adjoint(self._inverse))
        gq = multiply(g, self._z) + xp.concatenate([-multiply(adjoint(self._z), h), h], -2)
        return xp.where(self._lost & ~any_entry(g != 0), 0, spoil(gq, self._lost))


def _take_columns(a: Array, order: Array = None) -> Array:
    return a if order is None else xp.take_along_axis(a, order[..., None, :], -1)


def _unless_dependent(gradient: Array, r: Array, gq: Array, gr: Array) -> Array:
    """Where a column depends on earlier ones, the terms of QR's gradient cancel to 0 / 0."""

    def from_each_on(a: Array) -> Array:
        """The norm of the columns from each one on."""
        return xp.sqrt(xp.flip(xp.flip(column_norms(a) ** 2, (-1,)).cumsum(-1), (-1,)))

    terms = from_each_on(gq) + from_each_on(gr) * from_each_on(r.mT)
    error = eps(r) * norm(divide_left(r, terms[..., None], False))
    typical = norm(gq) / norm(r) + norm(gr)
    return spoil(gradient, error > tolerance(r) * (norm(gradient) + typical))
