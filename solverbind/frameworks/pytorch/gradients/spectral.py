"""Gradients of eigenvalues and eigenvectors (Giles, 2008)."""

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
    norm,
    spoil,
    tolerance,
)


def over_gaps(
    quotients: Quotients, numerator: Tensor, values: Tensor, g_values: Tensor, sizes: Tensor
) -> Tensor:
    """The gradient in the basis of the vectors, whose own gradients have the norms `sizes`.

    Those may have cancelled already, as in V diag(w) V⁻¹ at a tie. The values then get unequal
    gradients, which shows that the loss tells their vectors apart.
    """
    denominator, unequal = gaps(values).conj(), gaps(g_values.detach()).abs()
    quotients.reject((denominator == 0) & (unequal != 0))
    terms = off_diagonal(sums(sizes)) + unequal * sums(values.detach().abs())
    quotient = quotients.divide(off_diagonal(numerator), denominator, terms)
    return quotient + torch.diag_embed(g_values)


def eigh(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    w, v = call("eigh", x.a, None, "eigh", x.triangle) if x.name == "eigvalsh" else outputs
    gw, gv = or_zeros(grads[:1], [w])[0], (*grads, None)[1]
    if gv is None:
        return [first_order_at_ties(multiply(v * gw[..., None, :], v.mH), w)]
    quotients, k = Quotients(w, norm(gv)), skew(multiply(v.mH, gv))
    if k.is_complex():
        quotients.require_zero(diagonal(k)[..., None])
    inner = quotients.check(over_gaps(quotients, k, w, gw, column_norms(gv)))
    return [first_order_at_ties(multiply(v, inner, v.mH), w)]


def eig(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    (w, v), gw, gv = outputs, or_zeros(grads[:1], outputs[:1])[0], grads[1]
    left = call("inv", v)[0].mH
    conditions = column_norms(left)
    if gv is None:
        rows = gw[..., None] * v.mH
    else:
        quotients, along = Quotients(w, norm(gv)), (v.conj() * gv).sum(-2, keepdim=True)
        # The phase is free unless the vector is real. The length never is, and its part is dropped.
        has_phase = (w.imag != 0)[..., None, :] | x.a.is_complex()
        quotients.require_zero(along.imag * has_phase)
        k = multiply(v.mH, gv - v * along.real)
        rows = multiply(over_gaps(quotients, k, w, gw, column_norms(gv) * conditions), v.mH)
    gradient = multiply(left, rows)
    # The terms of this product cancel where the matrix is defective.
    terms = norm((conditions * column_norms(rows.mT))[..., None])
    gradient = spoil(gradient, eps(w) * terms > tolerance(w) * norm(gradient))
    return [first_order_at_ties(gradient if gv is None else quotients.check(gradient), w)]
