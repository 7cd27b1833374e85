"""Gradients of the SVD (Townsend, 2016), and of the functions that are built on it."""

from typing import Any

import torch
from torch import Tensor

from solverbind.frameworks.pytorch.gradients.algebra import (
    Gradients,
    Tensors,
    call,
    diagonal,
    gaps,
    multiply,
    off_diagonal,
    or_zeros,
    skew,
    sums,
)
from solverbind.frameworks.pytorch.gradients.checks import (
    Quotients,
    column_norms,
    eps,
    first_order_at_ties,
    first_order_only,
    norm,
)
from solverbind.frameworks.pytorch.gradients.spectral import over_gaps

NOISE = 4  # The singular values that rounding leaves are within this many n eps of the largest.


def _thin_svd(a: Tensor, hermitian: bool = False) -> Tensors:
    return call("svd", a, "svd", True, False, hermitian)


def _first_order_at_ties(gradient: Tensor, s: Tensor) -> Tensor:
    """A singular value of zero ties with its own negative."""
    return first_order_at_ties(gradient, torch.nn.functional.pad(s, (0, 1)))


def _outside(u: Tensor, g: Tensor) -> Tensor:
    """The part of g's columns that is orthogonal to those of u."""
    return g - multiply(u, multiply(u.mH, g))


def svd(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    u, s, vh = outputs if x.vectors else _thin_svd(x.a, x.hermitian)
    gu, gs, gvh = grads if x.vectors else (None, grads[0], None)
    (gs,), k = or_zeros([gs], [s]), s.shape[-1]
    if gu is None and gvh is None:
        gradient = multiply(u[..., :k] * gs[..., None, :], vh[..., :k, :])
    elif u.shape[-2] >= vh.shape[-1]:
        gradient = _tall_svd(u, s, vh.mH, gu, gs, None if gvh is None else gvh.mH)
    else:
        gradient = _tall_svd(vh.mH, s, u, None if gvh is None else gvh.mH, gs, gu).mH
    return [_first_order_at_ties(gradient, s)]


def _tall_svd(
    whole_u: Tensor, s: Tensor, v: Tensor, whole_gu: Tensor | None, gs: Tensor, gv: Tensor | None
) -> Tensor:
    """The columns that complete U move with the subspace that they span."""
    k, uses_u = s.shape[-1], whole_gu is not None
    whole_gu, gv = or_zeros([whole_gu, gv], [whole_u, v])
    u, gu, rest, g_rest = whole_u[..., :k], whole_gu[..., :k], whole_u[..., k:], whole_gu[..., k:]
    quotients = Quotients(s, norm(whole_gu) + norm(gv))
    u_sizes, v_sizes = column_norms(gu), column_norms(gv)
    projection = multiply(u.mH, gu)
    left, right = skew(projection), skew(multiply(v.mH, gv))
    inner = over_gaps(quotients, left + right, s, gs, u_sizes + v_sizes)

    difference, terms = off_diagonal(left - right), off_diagonal(sums(u_sizes + v_sizes))
    if u.is_complex():
        # A pair of vectors shares one free phase, so either gives the slope. The smaller is exact.
        quotients.require_zero(diagonal(left + right)[..., None])
        slope = torch.where(u_sizes < v_sizes, diagonal(left), -diagonal(right))
        difference = difference + torch.diag_embed(2 * slope)
        terms = terms + torch.diag_embed(torch.minimum(u_sizes, v_sizes))
    gradient = multiply(u, inner + quotients.divide(difference, sums(s), terms))

    if uses_u and (u.is_complex() or u.shape[-2] > k):
        quotients.reject(((s == 0) & (gs != 0))[..., None])
    if uses_u and u.shape[-2] > k:
        turn, terms = gu - multiply(u, projection), u_sizes[..., None, :]
        if rest.shape[-1]:
            quotients.require_zero(skew(multiply(rest.mH, g_rest)))
            turn, terms = turn - multiply(rest, multiply(g_rest.mH, u)), terms + norm(g_rest)
        gradient = gradient + quotients.divide(turn, s[..., None, :], terms)
    return multiply(quotients.check(gradient), v.mH)


def polar(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    g_unitary, g_positive = grads
    if x.side == "left":
        return [_right_polar(x.a.mH, None if g_unitary is None else g_unitary.mH, g_positive).mH]
    return [_right_polar(x.a, g_unitary, g_positive)]


def _right_polar(a: Tensor, g_unitary: Tensor | None, g_positive: Tensor | None) -> Tensor:
    """Only sums of singular values divide, so repeated ones do no harm."""
    u, s, vh = _thin_svd(a)
    parts = [] if g_unitary is None else [_through_unitary(u, s, vh, g_unitary)]
    if g_positive is not None:
        stretch = multiply(vh, g_positive + g_positive.mH)
        vanishes = sums(s) == 0
        shares = torch.where(vanishes, 0.5, gaps(s) / torch.where(vanishes, 1, 2 * sums(s)) + 0.5)
        parts.append(multiply(u, stretch - multiply(shares * multiply(stretch, vh.mH), vh)))
    return _first_order_at_ties(sum(parts[1:], parts[0]), s)


def _through_unitary(u: Tensor, s: Tensor, vh: Tensor, g: Tensor) -> Tensor:
    """The gradient through U Vᴴ, which has none where a singular value that it needs is zero."""
    if u.shape[-2] < vh.shape[-1]:
        return _through_unitary(vh.mH, s, u.mH, g.mH).mH
    quotients, gu = Quotients(s, norm(g)), multiply(g, vh.mH)
    needed = torch.ones_like(sums(s))
    needed = needed if u.is_complex() else off_diagonal(needed)
    quotients.reject((sums(s) == 0) & (needed != 0))
    gradient = multiply(
        u, quotients.divide(2 * skew(multiply(u.mH, gu)), sums(s), needed * norm(g))
    )
    if u.shape[-2] > vh.shape[-1]:
        quotients.reject(s[..., None] == 0)
        gradient = gradient + quotients.divide(_outside(u, gu), s[..., None, :], norm(g))
    return multiply(quotients.check(gradient), vh)


def pinv(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    a, p, g = x.a.tril() + x.a.tril(-1).mH if x.hermitian else x.a, outputs[0], grads[0]
    wide = a.shape[-2] < a.shape[-1]
    a, p, g = (a.mH, p.mH, g.mH) if wide else (a, p, g)
    gradient = _tall_pinv(a, p, g)
    if a.numel() and (x.rtol is not None or x.tolerances is not None):
        gradient = _with_dropped_values(gradient, a, p, g)
    return [gradient.mH if wide else gradient]


def _tall_pinv(a: Tensor, p: Tensor, g: Tensor) -> Tensor:
    """At constant rank (Golub and Pereyra, 1973). No product is square in the longer side."""
    left, right = multiply(g.mH, multiply(p, p.mH)), multiply(p, g.mH)
    within = right - multiply(right, multiply(p, a)) - multiply(g, p.mH)
    return left - multiply(a, multiply(p, left)) + multiply(p.mH, within)


def _with_dropped_values(gradient: Tensor, a: Tensor, p: Tensor, g: Tensor) -> Tensor:
    """Corrects the gradient at constant rank for a cut-off that drops more than rounding errors.

    A kept value s and a dropped one t couple by 1 / (s (s ∓ t)), where that gradient has 1 / s².
    """
    u, s, vh = _thin_svd(a.detach())
    rank = (p.detach() * a.detach().mT).real.sum((-2, -1))[..., None]
    kept = torch.arange(s.shape[-1], device=s.device) + 0.5 < rank
    pairs = kept[..., :, None] & ~kept[..., None, :]
    large, small = s[..., :, None], s[..., None, :]
    ratio = torch.where(pairs, small / large, 0)
    weight = torch.where(pairs, ratio / (large * large * (1 - ratio * ratio)), 0)
    k = multiply(u.mH, g.detach().mH, vh.mH)
    correction = (weight * ratio + (weight * ratio).mT) * k + (weight + weight.mT) * k.mH
    dropped = torch.where(kept, 0, s).amax(-1, keepdim=True)
    significant = dropped > NOISE * a.shape[-1] * eps(s) * s[..., :1]
    corrected = gradient + multiply(u, correction, vh)
    return first_order_only(corrected, significant[..., None], a)
