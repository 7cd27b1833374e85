"""Gradients of products, solvers and the direct factorizations."""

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
    column_norms,
    eps,
    norm,
    spoil,
    tolerance,
)


def _triangular(a: Tensor, b: Tensor, lower: bool, trans: str, unit: bool = False) -> Tensor:
    return call("solve_triangular", a, b, lower, trans, unit)[0]


def product(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    return multiply(grads[0], x.b.mH), multiply(x.a.mH, grads[0])


def _as_columns(x: Any, outputs: Tensors, grads: Tensors) -> tuple[Tensor, Tensor]:
    """A solver's solution and its gradient, as matrices even where `b` is a vector."""
    index = (..., None) if x.b.dim() == 1 else (...,)
    return outputs[0][index], grads[0][index]


def _like_b(x: Any, gradient: Tensor) -> Tensor:
    return gradient[..., 0] if x.b.dim() == 1 else gradient


def solve(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    (gb,) = call("solve", x.a.mH, g)
    return -multiply(gb, solution.mH), _like_b(x, gb)


def solve_triangular(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    a = x.a.conj() if x.trans == "T" else x.a
    gb = _triangular(a, g, x.lower, "C" if x.trans == "N" else "N", x.unit)
    ga = -multiply(gb, solution.mH)
    ga = {"N": ga, "T": ga.mT, "C": ga.mH}[x.trans]
    return ga.tril(-x.unit) if x.lower else ga.triu(int(x.unit)), _like_b(x, gb)


def cho_solve(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    (gb,) = call("cho_solve", x.c, g, x.lower)
    half = -multiply(gb, solution.mH)
    ga = half + half.mH
    gc = multiply(ga, x.c.tril()).tril() if x.lower else multiply(x.c.triu(), ga).triu()
    return gc, _like_b(x, gb)


def inv(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    return [-multiply(outputs[0].mH, grads[0], outputs[0].mH)]


def cholesky(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    lower, g = (outputs[0].mH, grads[0].mH) if x.upper else (outputs[0], grads[0])
    p = multiply(lower.mH, g).tril()
    half = _triangular(lower, (p + p.tril(-1).mH) / 2, True, "C")
    return [_triangular(lower, half.mH, True, "C").mH]


def qr(x: Any, outputs: Tensors, grads: Gradients) -> Tensors:
    if x.mode == "r":
        outputs, grads = call("qr", x.a, "reduced", False), (None, grads[0])
    (q, r), (gq, gr), k = outputs, or_zeros(grads, outputs), outputs[1].shape[-2]
    # Beyond its square part, a wide matrix is Q times the rest of R.
    through_rest = multiply(x.a[..., k:], gr[..., k:].mH)
    gq, gq_size = gq + through_rest, gq.detach().abs() + through_rest.detach().abs()
    m = (multiply(gr[..., :k].triu(), r[..., :k].mH) - multiply(q.mH, gq)).triu()
    m = m + m.mH - torch.diag_embed(diagonal(m).real)
    square = _triangular(r[..., :k], (multiply(q, m) + gq).mH, False, "N").mH
    gradient = torch.cat([square, multiply(q, gr[..., k:])], -1)
    return [_unless_dependent(gradient, r[..., :k].detach(), gq_size, gr[..., :k].triu())]


def _unless_dependent(gradient: Tensor, r: Tensor, gq: Tensor, gr: Tensor) -> Tensor:
    """Where a column depends on earlier ones, the terms of QR's gradient cancel to 0 / 0."""

    def from_each_on(a: Tensor) -> Tensor:
        """The norm of the columns from each one on."""
        return column_norms(a).square().flip(-1).cumsum(-1).flip(-1).sqrt()

    terms = from_each_on(gq) + from_each_on(gr) * from_each_on(r.mT)
    error = eps(r) * norm(_triangular(r, terms[..., None], False, "N"))
    typical = norm(gq) / norm(r) + norm(gr)
    return spoil(gradient, error > tolerance(r) * (norm(gradient) + typical))
