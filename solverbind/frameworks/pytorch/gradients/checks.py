"""Finds, on the device, the members whose gradient does not exist or is lost to rounding."""

import torch
from torch import Tensor

from solverbind.frameworks.pytorch.gradients.algebra import gaps


def eps(x: Tensor) -> float:
    return float(torch.finfo(x.dtype).eps)


def tolerance(x: Tensor) -> float:
    """The relative error at which a gradient counts as wrong: a third of the digits are left."""
    return float(eps(x) ** (1 / 3))


def norm(a: Tensor) -> Tensor:
    """The Frobenius norm of each member, with both axes kept."""
    return torch.linalg.vector_norm(a.detach(), dim=(-2, -1), keepdim=True)


def column_norms(a: Tensor) -> Tensor:
    return torch.linalg.vector_norm(a.detach(), dim=-2)


def any_entry(mask: Tensor) -> Tensor:
    """Whether each member has a true entry, with both axes kept."""
    return mask.any(-1, keepdim=True).any(-2, keepdim=True)


def spoil(gradient: Tensor, members: Tensor) -> Tensor:
    """The gradient, with NaN for those members."""
    return gradient * torch.where(members, torch.nan, 1).to(gradient.dtype)


def first_order_only(gradient: Tensor, members: Tensor, source: Tensor) -> Tensor:
    """The same gradient, whose own derivative is NaN for those members.

    `source` is a stack of matrices that depends on the input.
    """
    if not torch.is_grad_enabled():
        return gradient
    real = source.real
    steep_zero = 0 * torch.where(members, (real - real.detach()).nan_to_num(), 1).sqrt()
    return gradient + steep_zero.sum((-2, -1), keepdim=True)


def first_order_at_ties(gradient: Tensor, values: Tensor) -> Tensor:
    """At an exactly repeated value, `Quotients` would drop terms of the second derivative."""
    if not torch.is_grad_enabled():
        return gradient
    tied = (gaps(values) == 0).sum(-1, keepdim=True) > 1
    return first_order_only(gradient, any_entry(tied), values[..., None])


class Quotients:
    """Divides by eigenvalues or singular values, or by their gaps, and sums up the errors.

    A loss that is smooth at a repeated value makes the numerators cancel there. The limit of 0 / 0
    depends on the loss's second derivatives, which a backward pass does not see.
    """

    def __init__(self, values: Tensor, size: Tensor) -> None:
        """`size` is the norm of the vectors' gradients."""
        self._size, self._error = size, torch.zeros_like(size)
        self._typical = (size / norm(values[..., None])).nan_to_num(0, 0)

    def divide(self, numerator: Tensor, denominator: Tensor, terms: Tensor) -> Tensor:
        """`terms` bounds what was summed into the numerator. Where it is zero, 0 / 0 is 0."""
        errors = torch.where(terms == 0, 0, terms / denominator.detach().abs())
        self._error = self._error + eps(terms) * norm(errors)
        return numerator / torch.where(denominator == 0, 1, denominator)

    def reject(self, mask: Tensor) -> None:
        """Fails the members that have a true entry."""
        self._error = torch.where(any_entry(mask), torch.inf, self._error)

    def require_zero(self, slope: Tensor) -> None:
        """Fails the members whose loss has a slope along a free choice, such as a phase."""
        self.reject(norm(slope) > tolerance(slope) * self._size)

    def check(self, gradient: Tensor) -> Tensor:
        allowed = tolerance(gradient) * (norm(gradient) + self._typical)
        return spoil(gradient, self._error.isinf() | (self._error > allowed))
