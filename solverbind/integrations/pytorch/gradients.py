"""The backward passes, in PyTorch's conventions, on our own operators.

Each takes the arguments by name, the outputs, and the outputs' gradients. Products go through
our gemm, which neither autocast nor TF32 reaches. None of them waits for the device.
"""

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

Tensors = Sequence[Tensor]


def _call(name: str, *arguments: Any) -> Tensors:
    """A failure here is the forward pass's, which has been reported or made NaN already."""
    outputs: Tensors = getattr(torch.ops.solverbind, name)(*arguments, "nan", "auto", None)
    return outputs


def _product(*factors: Tensor) -> Tensor:
    return functools.reduce(lambda a, b: _call("product", a, b)[0], factors)


def _triangular(a: Tensor, b: Tensor, lower: bool, trans: str, unit: bool = False) -> Tensor:
    return _call("solve_triangular", a, b, lower, trans, unit)[0]


def _diagonal(a: Tensor) -> Tensor:
    return a.diagonal(dim1=-2, dim2=-1)


def _off_diagonal(a: Tensor) -> Tensor:
    return a.tril(-1) + a.triu(1)


def _over(numerator: Tensor, denominator: Tensor) -> Tensor:
    """0 / 0 is 0: repeated or zero values do no harm where the loss ignores their vectors."""
    return numerator / torch.where((numerator == 0) & (denominator == 0), 1, denominator)


def _gaps(values: Tensor) -> Tensor:
    """Entry (i, j) is values[j] - values[i]."""
    return values[..., None, :] - values[..., :, None]


def _sums(values: Tensor) -> Tensor:
    return values[..., None, :] + values[..., :, None]


def _once_only_at_ties(gradient: Tensor, values: Tensor) -> Tensor:
    """The same gradient, whose own derivative is NaN for a member with a repeated value.

    There `_over` would drop terms of the second derivative that are finite in the limit.
    """
    if not torch.is_grad_enabled():
        return gradient
    tied, real = (_gaps(values) == 0).sum(-1) > 1, values.real
    steep_zero = 0 * torch.where(tied, real - real.detach(), 1).sqrt()
    return gradient + steep_zero.sum(-1)[..., None, None]


def product(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    return _product(grads[0], x.b.mH), _product(x.a.mH, grads[0])


def _as_columns(x: Any, outputs: Tensors, grads: Tensors) -> tuple[Tensor, Tensor]:
    """A solver's solution and its gradient, as matrices even where `b` is a vector."""
    index = (..., None) if x.b.dim() == 1 else (...,)
    return outputs[0][index], grads[0][index]


def _like_b(x: Any, gradient: Tensor) -> Tensor:
    return gradient[..., 0] if x.b.dim() == 1 else gradient


def solve(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    (gb,) = _call("solve", x.a.mH, g)
    return -_product(gb, solution.mH), _like_b(x, gb)


def solve_triangular(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    a = x.a.conj() if x.trans == "T" else x.a
    gb = _triangular(a, g, x.lower, "C" if x.trans == "N" else "N", x.unit)
    ga = -_product(gb, solution.mH)
    ga = {"N": ga, "T": ga.mT, "C": ga.mH}[x.trans]
    return ga.tril(-x.unit) if x.lower else ga.triu(int(x.unit)), _like_b(x, gb)


def cho_solve(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    solution, g = _as_columns(x, outputs, grads)
    (gb,) = _call("cho_solve", x.c, g, x.lower)
    half = -_product(gb, solution.mH)
    ga = half + half.mH
    gc = _product(ga, x.c.tril()).tril() if x.lower else _product(x.c.triu(), ga).triu()
    return gc, _like_b(x, gb)


def inv(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    return [-_product(outputs[0].mH, grads[0], outputs[0].mH)]


def determinant(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    weight = grads[0] * outputs[0].conj()
    if x.name == "slogdet" or not x.a.numel():
        return [_through_the_inverse(x.a, grads[-1] + (weight - weight.conj()) / 2)]
    always_finite = grads[0][..., None, None] * _adjugate(x.a.detach()).mH
    if not torch.is_grad_enabled():
        return [always_finite]
    differentiable = _through_the_inverse(x.a, weight)
    return [torch.where(differentiable.isnan(), always_finite, differentiable)]


def _through_the_inverse(a: Tensor, weight: Tensor) -> Tensor:
    return weight[..., None, None] * _call("inv", a)[0].mH


def _adjugate(a: Tensor) -> Tensor:
    """det(a) a⁻¹, which is finite for a singular matrix too: a zero pivot is nudged by rounding."""
    lu, piv = _call("lu_factor", a)
    eps, pivots = torch.finfo(lu.dtype).eps, _diagonal(lu)
    least = torch.where(pivots == 0, torch.inf, pivots.abs()).amin(-1, keepdim=True)
    pivots = torch.where(pivots == 0, eps * torch.where(least.isinf(), eps, least), pivots)
    exchanged = piv != torch.arange(a.shape[-1], device=a.device)
    value = torch.where(exchanged, -pivots, pivots).prod(-1, keepdim=True)
    nudged = _off_diagonal(lu) + torch.diag_embed(pivots)
    return _call("lu_solve", nudged, piv, torch.diag_embed(value.expand_as(pivots)), "N")[0]


def cholesky(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    lower, g = (outputs[0].mH, grads[0].mH) if x.upper else (outputs[0], grads[0])
    p = _product(lower.mH, g).tril()
    half = _triangular(lower, (p + p.tril(-1).mH) / 2, True, "C")
    return [_triangular(lower, half.mH, True, "C").mH]


def qr(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    if x.mode == "r":
        outputs = _call("qr", x.a, "reduced", False)
        grads = (torch.zeros_like(outputs[0]), grads[0])
    (q, r), (gq, gr), k = outputs, grads, outputs[1].shape[-2]
    # Beyond its square part, a wide matrix is Q times the rest of R.
    gq = gq + _product(x.a[..., k:], gr[..., k:].mH)
    m = (_product(gr[..., :k].triu(), r[..., :k].mH) - _product(q.mH, gq)).triu()
    m = m + m.mH - torch.diag_embed(_diagonal(m).real)
    square = _triangular(r[..., :k], (_product(q, m) + gq).mH, False, "N").mH
    return [torch.cat([square, _product(q, gr[..., k:])], -1)]


def eigh(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    if x.name == "eigvalsh":
        w, v = _call("eigh", x.a, None, "eigh", x.triangle)
        return [_once_only_at_ties(_product(v * grads[0][..., None, :], v.mH), w)]
    (w, v), (gw, gv) = outputs, grads
    k = _product(v.mH, gv)
    inner = _over(_off_diagonal(k - k.mH) / 2, _gaps(w)) + torch.diag_embed(gw)
    return [_once_only_at_ties(_product(v, inner, v.mH), w)]


def eig(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    (w, v), (gw, gv) = outputs, grads
    # The vectors keep their length, so the part of the gradient along each is dropped.
    along = (v.conj() * gv).real.sum(-2, keepdim=True)
    k = _off_diagonal(_product(v.mH, gv - v * along))
    inner = _over(k, _gaps(w).conj()) + torch.diag_embed(gw)
    return [_once_only_at_ties(_call("solve", v.mH, _product(inner, v.mH))[0], w)]


def _thin_svd(a: Tensor, hermitian: bool = False) -> Tensors:
    return _call("svd", a, "svd", True, False, hermitian)


def _and_zero(s: Tensor) -> Tensor:
    """A singular value of zero ties with its own negative."""
    return torch.nn.functional.pad(s, (0, 1))


def _outside_the_range(
    u: Tensor, s: Tensor, vh: Tensor, inner: Tensor, gu: Tensor, gvh: Tensor
) -> Tensor:
    """u inner vh, and the part of the longer factor's gradient that turns its range."""
    if u.shape[-2] > vh.shape[-1]:
        turn = _over(gu - _product(u, _product(u.mH, gu)), s[..., None, :])
        return _product(_product(u, inner) + turn, vh)
    if u.shape[-2] < vh.shape[-1]:
        return _outside_the_range(vh.mH, s, u.mH, inner.mH, gvh.mH, gu.mH).mH
    return _product(u, inner, vh)


def svd(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    if not x.vectors:
        u, s, vh = _thin_svd(x.a, x.hermitian)
        return [_once_only_at_ties(_product(u * grads[0][..., None, :], vh), _and_zero(s))]
    # As in PyTorch, the columns that only complete a full factor carry no gradient.
    k, s = outputs[1].shape[-1], outputs[1]
    u, vh, gu, gvh = (
        outputs[0][..., :k],
        outputs[2][..., :k, :],
        grads[0][..., :k],
        grads[2][..., :k, :],
    )
    left, right = _product(u.mH, gu), _product(vh, gvh.mH)
    left, right = (left - left.mH) / 2, (right - right.mH) / 2
    inner = _over(_off_diagonal(left + right), _gaps(s)) + _over(left - right, _sums(s))
    gradient = _outside_the_range(u, s, vh, inner + torch.diag_embed(grads[1]), gu, gvh)
    return [_once_only_at_ties(gradient, _and_zero(s))]


def polar(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    if x.side == "left":
        return [_right_polar(x.a.mH, grads[0].mH, grads[1]).mH]
    return [_right_polar(x.a, *grads)]


def _right_polar(a: Tensor, g_unitary: Tensor, g_positive: Tensor) -> Tensor:
    """Only sums of singular values divide, so repeated ones do no harm."""
    u, s, vh = _thin_svd(a)
    gu, gvh = _product(g_unitary, vh.mH), _product(u.mH, g_unitary)
    turn, stretch = _product(u.mH, gu), s[..., None] * _product(vh, g_positive + g_positive.mH)
    inner = _over(turn - turn.mH + _product(stretch, vh.mH), _sums(s))
    return _once_only_at_ties(_outside_the_range(u, s, vh, inner, gu, gvh + stretch), _and_zero(s))


def pinv(x: Any, outputs: Tensors, grads: Tensors) -> Tensors:
    a = x.a.tril() + x.a.tril(-1).mH if x.hermitian else x.a
    if a.shape[-2] < a.shape[-1]:
        return [_tall_pinv(a.mH, outputs[0].mH, grads[0].mH).mH]
    return [_tall_pinv(a, outputs[0], grads[0])]


def _tall_pinv(a: Tensor, p: Tensor, g: Tensor) -> Tensor:
    """At constant rank. No product is square in the longer side."""
    left, right = _product(g.mH, _product(p, p.mH)), _product(p, g.mH)
    within = right - _product(right, _product(p, a)) - _product(g, p.mH)
    return left - _product(a, _product(p, left)) + _product(p.mH, within)


GRADIENTS = {
    f"pose_{gradient.__name__}": gradient
    for gradient in (
        *(product, solve, solve_triangular, cho_solve, inv, determinant, cholesky, qr),
        *(eigh, eig, svd, polar, pinv),
    )
}


def refusal(name: str, arguments: dict[str, Any]) -> str | None:
    """What has no gradient, if this call has none."""
    if f"pose_{name}" not in GRADIENTS:
        return name
    if name == "qr":
        tall = arguments["a"].dim() > 1 and arguments["a"].shape[-2] > arguments["a"].shape[-1]
        if arguments["pivoting"]:
            return "qr with pivoting"
        if arguments["mode"] == "raw" or (arguments["mode"] == "complete" and tall):
            return f"qr of this shape in mode {arguments['mode']!r}"
    if name == "eigh" and arguments["b"] is not None:
        return "eigh with b"
    return "eigvals as a bare operator" if name == "eig" and arguments["name"] != "eig" else None
