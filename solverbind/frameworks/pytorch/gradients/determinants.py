"""Gradients of determinants, which are finite for singular matrices too."""

from typing import Any

import torch
from torch import Tensor

from solverbind.frameworks.pytorch.gradients.algebra import (
    Gradients,
    Tensors,
    call,
    diagonal,
    multiply,
    or_zeros,
)
from solverbind.frameworks.pytorch.gradients.checks import (
    any_entry,
    column_norms,
    eps,
    first_order_only,
    tolerance,
)


def determinant(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    grads = or_zeros(grads, outputs)
    weight = grads[0] * outputs[0].conj()
    if x.name == "slogdet" or not x.a.numel():
        return [_through_the_inverse(x.a, grads[-1] + (weight - weight.conj()) / 2)]
    lu, piv = call("lu_factor", x.a.detach())
    gradient = grads[0][..., None, None] * _adjugate(lu, piv).mH
    if not torch.is_grad_enabled():
        return [gradient]
    # The second derivative is a difference of products of inverses, which cancel near singularity.
    tiny_pivots = tolerance(lu) * diagonal(lu).abs() <= eps(lu) * column_norms(lu.triu())
    underflowed = outputs[0].abs() < torch.finfo(lu.dtype).tiny
    lost = any_entry(tiny_pivots[..., None]) | underflowed[..., None, None]
    identity = torch.eye(lu.shape[-1], dtype=lu.dtype, device=lu.device)
    regular = _through_the_inverse(torch.where(lost, identity, x.a), weight)
    return [torch.where(lost, first_order_only(gradient, lost, x.a), regular)]


def _through_the_inverse(a: Tensor, weight: Tensor) -> Tensor:
    return weight[..., None, None] * call("inv", a)[0].mH


def _adjugate(lu: Tensor, piv: Tensor) -> Tensor:
    """det(A) A⁻¹ from A's factors, or its limit if A is singular.

    Let U have its first zero pivot in column p and its last in row q, and W = U + t e_q e_pᵀ.
    Then adj(U) = t det(W) W⁻¹ e_q e_pᵀ W⁻¹, and it is zero if W is singular too.
    """
    places, upper = torch.arange(lu.shape[-1], device=lu.device), lu.triu()
    zeros = diagonal(lu) == 0
    first, last = (zeros & (zeros.cumsum(-1) == k) for k in (1, zeros.sum(-1, keepdim=True)))
    entry = last[..., :, None] & first[..., None, :]
    size = (upper.abs() * first[..., None, :]).amax((-2, -1), keepdim=True)
    added = entry * torch.where(size == 0, 1, size)
    w_lu, w_piv = call("lu_factor", upper + added)

    identity = torch.eye(lu.shape[-1], dtype=lu.dtype, device=lu.device)
    (nrhs,) = call("lu_solve", lu.tril(-1) + identity, piv, identity, "N")
    (inverse,) = call("lu_solve", w_lu, w_piv, nrhs, "N")
    (column,) = call("lu_solve", w_lu, w_piv, added.sum(-1, keepdim=True).to(lu.dtype), "N")
    rank_one = multiply(column, (inverse * first[..., None]).sum(-2, keepdim=True))
    inverse = torch.where(any_entry(entry), rank_one, inverse)

    pivots = torch.where((piv != places) != (w_piv != places), -1, 1) * diagonal(w_lu)
    return torch.where(any_entry(pivots[..., None] == 0), 0, _times_product(inverse, pivots))


def _times_product(a: Tensor, factors: Tensor) -> Tensor:
    """Each member times the product of its factors, which may itself be out of range."""
    logarithm = factors.abs().double().log2()
    whole = logarithm.round()
    fraction = torch.ldexp(factors.abs().double(), -whole).log2().sum(-1)
    half = torch.exp2(whole.sum(-1) / 2 + fraction.round() / 2)
    rest = torch.exp2(fraction - fraction.round()) * factors.sgn().prod(-1)
    return (a * half[..., None, None] * (half * rest)[..., None, None]).to(a.dtype)
