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
    first_order_only,
    tolerance,
)
from solverbind.ops.derivatives import apply, diagonal, or_zeros, xp
from solverbind.ops.lu import LuFactor, LuSolve
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import split_square, working_type
from solverbind.ops.solve import Inv
from solverbind.planning import Call, Execution
from solverbind.tuning.crossovers import gpu_pays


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
            gpu_pays=gpu_pays("lu", batch, n, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return SlogdetResult(*outputs) if self.logarithm else outputs[0]

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The gradient of `det` is the adjugate, which is finite for a singular matrix too."""
        (a,), grads = inputs, or_zeros(grads, outputs)
        weight = grads[0] * outputs[0].conj()
        if self.logarithm or not a.numel():
            return [_through_the_inverse(a, grads[-1] + (weight - weight.conj()) / 2)]
        lu, piv = apply(LuFactor(), a.detach())
        gradient = grads[0][..., None, None] * _adjugate(lu, piv).mH
        if not xp.is_grad_enabled():
            return [gradient]
        # The second derivative subtracts products of inverses, which cancel near singularity.
        tiny_pivots = tolerance(lu) * diagonal(lu).abs() <= eps(lu) * column_norms(lu.triu())
        underflowed = outputs[0].abs() < xp.finfo(lu.dtype).tiny
        lost = any_entry(tiny_pivots[..., None]) | underflowed[..., None, None]
        identity = xp.eye(lu.shape[-1], dtype=lu.dtype, device=lu.device)
        regular = _through_the_inverse(xp.where(lost, identity, a), weight)
        return [xp.where(lost, first_order_only(gradient, lost, a), regular)]


def _through_the_inverse(a: Array, weight: Array) -> Array:
    return weight[..., None, None] * apply(Inv(), a)[0].mH


def _adjugate(lu: Array, piv: Array) -> Array:
    """det(A) A⁻¹ from A's factors, or its limit if A is singular.

    Let U have its first zero pivot in column p and its last in row q, and W = U + t e_q e_pᵀ.
    Then adj(U) = t det(W) W⁻¹ e_q e_pᵀ W⁻¹, and it is zero if W is singular too.
    """
    places, upper = xp.arange(lu.shape[-1], device=lu.device), lu.triu()
    zeros = diagonal(lu) == 0
    first, last = (zeros & (zeros.cumsum(-1) == k) for k in (1, zeros.sum(-1, keepdim=True)))
    entry = last[..., :, None] & first[..., None, :]
    size = (upper.abs() * first[..., None, :]).amax((-2, -1), keepdim=True)
    added = entry * xp.where(size == 0, 1, size)
    w_lu, w_piv = apply(LuFactor(), upper + added)

    identity = xp.eye(lu.shape[-1], dtype=lu.dtype, device=lu.device)
    (nrhs,) = apply(LuSolve(), lu.tril(-1) + identity, piv, identity)
    (inverse,) = apply(LuSolve(), w_lu, w_piv, nrhs)
    (column,) = apply(LuSolve(), w_lu, w_piv, added.sum(-1, keepdim=True).to(lu.dtype))
    rank_one = multiply(column, (inverse * first[..., None]).sum(-2, keepdim=True))
    inverse = xp.where(any_entry(entry), rank_one, inverse)

    pivots = xp.where((piv != places) != (w_piv != places), -1, 1) * diagonal(w_lu)
    return xp.where(any_entry(pivots[..., None] == 0), 0, _times_product(inverse, pivots))


def _times_product(a: Array, factors: Array) -> Array:
    """Each member times the product of its factors, which may itself be out of range."""
    logarithm = factors.abs().double().log2()
    whole = logarithm.round()
    fraction = xp.ldexp(factors.abs().double(), -whole).log2().sum(-1)
    half = xp.exp2(whole.sum(-1) / 2 + fraction.round() / 2)
    rest = xp.exp2(fraction - fraction.round()) * factors.sgn().prod(-1)
    return (a * half[..., None, None] * (half * rest)[..., None, None]).to(a.dtype)
