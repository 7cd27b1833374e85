"""Determinants."""

import math
from typing import Any, Literal, NamedTuple, Unpack

from solverbind.algorithms.lu import determinants
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import real_type
from solverbind.ops.derivative_checks import (
    any_entry,
    column_norms,
    eps,
    tolerance,
    without_derivative,
)
from solverbind.ops.derivatives import adjoint, apply, detach, diagonal, total
from solverbind.ops.lu import LuFactor, LuSolve
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, working_type
from solverbind.ops.solve import Inv
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import Work


class SlogdetResult(NamedTuple):
    sign: Array
    logabsdet: Array


@public
def det(a: Array, **execution: Unpack[Execution]) -> Call[Array]:
    """Computes the determinant of each square matrix.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.

    Returns
    -------
    (...) array
        The determinants. A member with NaN or Inf gives NaN.

    Raises
    ------
    LinAlgError
        If the matrices are not square.

    Examples
    --------
    >>> sb.det([[[2.0, 0.0], [0.0, 4.0]], [[0.0, 1.0], [1.0, 0.0]]])
    array([ 8., -1.])
    """
    return Call(Determinant("det"), (a,), execution)


@public
def slogdet(a: Array, **execution: Unpack[Execution]) -> Call[SlogdetResult]:
    """Computes each determinant as a sign and a logarithm, which cannot overflow.

    Parameters
    ----------
    a : (..., n, n) array
        A stack of square matrices.

    Returns
    -------
    sign : (...) array
        Of size 1, or 0 for a singular member. A member with NaN or Inf gives NaN.
    logabsdet : (...) real array
        The natural logarithm of the determinant's size, or -inf for a singular member.

    Raises
    ------
    LinAlgError
        If the matrices are not square.

    Examples
    --------
    >>> sb.slogdet([[0.0, 1.0], [1.0, 0.0]])
    SlogdetResult(sign=np.float64(-1.0), logabsdet=np.float64(0.0))
    """
    return Call(Determinant("slogdet"), (a,), execution)


class Determinant(Operation, operator="determinant"):
    name: Literal["det", "slogdet"]

    @property
    def logarithm(self) -> bool:
        return self.name == "slogdet"

    def problem(self, a: Layout) -> Problem:
        batch_shape, n = split_square(self.name, a)
        batch, dtype = math.prod(batch_shape), working_type(a)
        logarithm = Output((), real_type(dtype), zero_if_empty=True) if self.logarithm else None
        return Problem(
            self.name,
            batch_shape,
            inputs=(Input((n, n), dtype),),
            outputs=(Output((), dtype), logarithm),
            drivers=lambda runtime: determinants(runtime, batch, n, dtype),
            work=Work("lu", batch, n, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return SlogdetResult(*outputs) if self.logarithm else outputs[0]

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        (a,), value = at.inputs, at.outputs[0]
        slopes = apply(Inv(), a)[0] if self.logarithm else _differentiable_adjugate(a, value)
        trace = (slopes.mT * tangents[0]).sum((-2, -1))
        return [value * (trace - trace.real), trace.real] if self.logarithm else [trace]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (a,), value = at.inputs, at.outputs[0]
        if not self.logarithm:
            return [grads[0][..., None, None] * adjoint(_differentiable_adjugate(a, value))]
        g_sign, weight = grads
        if g_sign is not None and xp.is_complex(value):
            weight = total(weight, 1j * (g_sign * value.conj()).imag)
        return [None if weight is None else weight[..., None, None] * adjoint(apply(Inv(), a)[0])]


def _differentiable_adjugate(a: Array, determinant: Array) -> Array:
    """The adjugate is the derivative of `det`, and is finite for a singular matrix too."""
    lu, piv = apply(LuFactor(), detach(a))
    adjugate = _adjugate(lu, piv)

    def through_the_inverse() -> Array:
        # The second derivative subtracts products of inverses, which cancel near singularity.
        tiny_pivots = tolerance(lu) * abs(diagonal(lu)) <= eps(lu) * column_norms(xp.triu(lu))
        underflowed = abs(determinant) < xp.limits(lu).tiny
        lost = any_entry(tiny_pivots[..., None]) | underflowed[..., None, None]
        (inverse,) = apply(Inv(), xp.where(lost, xp.eye_like(lu, *lu.shape[-2:]), a))
        regular = determinant[..., None, None] * inverse
        return xp.where(lost, without_derivative(adjugate, lost, a), regular)

    return xp.differentiable_as(adjugate, through_the_inverse)


def _adjugate(lu: Array, piv: Array) -> Array:
    """det(A) A⁻¹ from A's factors, or its limit if A is singular.

    Let U have its first zero pivot in column p and its last in row q, and W = U + t e_q e_pᵀ.
    Then adj(U) = t det(W) W⁻¹ e_q e_pᵀ W⁻¹, and it is zero if W is singular too.
    """
    places, upper = xp.arange_like(piv, lu.shape[-1]), xp.triu(lu)
    zeros = diagonal(lu) == 0
    first, last = (zeros & (zeros.cumsum(-1) == k) for k in (1, zeros.sum(-1, keepdims=True)))
    entry = last[..., :, None] & first[..., None, :]
    size = xp.amax(abs(upper) * first[..., None, :], (-2, -1), keepdims=True)
    added = entry * xp.where(size == 0, 1, size)
    w_lu, w_piv = apply(LuFactor(), upper + added)

    identity = xp.eye_like(lu, *lu.shape[-2:])
    (lower_inverse,) = apply(LuSolve(), xp.tril(lu, -1) + identity, piv, identity)
    (inverse,) = apply(LuSolve(), w_lu, w_piv, lower_inverse)
    (column,) = apply(LuSolve(), w_lu, w_piv, added.sum(-1, keepdims=True))
    rank_one = column * (inverse * first[..., None]).sum(-2, keepdims=True)
    inverse = xp.where(any_entry(entry), rank_one, inverse)

    pivots = xp.where((piv != places) != (w_piv != places), -diagonal(w_lu), diagonal(w_lu))
    return xp.where(any_entry(pivots[..., None] == 0), 0, _times_product(inverse, pivots))


def _times_product(a: Array, factors: Array) -> Array:
    """Each member times the product of its factors, which may itself be out of range."""
    mantissas, exponents = xp.frexp(abs(factors))
    logarithms = xp.log2(mantissas)
    wholes = xp.round(logarithms)
    fraction = (logarithms - wholes).sum(-1)
    exponent = (wholes + xp.astype(exponents, wholes.dtype)).sum(-1) + xp.round(fraction)
    rest = xp.exp2(fraction - xp.round(fraction)) * xp.sign(factors).prod(-1)
    scaled = a * rest[..., None, None]
    # Three powers of two reach from any number to any other.
    most = -math.frexp(xp.limits(a).tiny)[1]
    for steps in (3, 2, 1):
        step = xp.clip(xp.round(exponent / steps), -most, most)
        scaled, exponent = scaled * (2.0**step)[..., None, None], exponent - step
    return scaled
