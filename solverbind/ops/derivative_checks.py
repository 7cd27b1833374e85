"""Finds, on the device, the members whose derivative does not exist or is lost to rounding."""

import functools
import math
import operator
from collections.abc import Callable

from solverbind.ops.derivatives import detach, gaps, sums
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array

TOLERANCE_POWER = 1 / 3  # of eps, which leaves a third of the digits


def eps(x: Array) -> float:
    return float(xp.limits(x).eps)


def tolerance(x: Array) -> float:
    """The relative error at which a derivative counts as wrong."""
    return float(eps(x) ** TOLERANCE_POWER)


def norm(a: Array) -> Array:
    """The Frobenius norm of each member, with both axes kept."""
    return xp.vector_norm(detach(a), axis=(-2, -1), keepdims=True)


def column_norms(a: Array) -> Array:
    return xp.vector_norm(detach(a), axis=-2)


def any_entry(mask: Array) -> Array:
    """Whether each member has a true entry, with both axes kept."""
    return mask.any((-2, -1), keepdims=True)


def spoil(derivative: Array, mask: Array) -> Array:
    """The derivative, with NaN where the mask is true. Its own derivative is NaN there too."""
    return derivative * xp.astype(xp.where(mask, math.nan, 1.0), derivative.dtype)


def without_derivative(x: Array, members: Array, source: Array) -> Array:
    """The same stack, whose derivative is NaN for those members.

    `source` is a stack of matrices that depends on the input.
    """
    real = source.real
    # This is zero, and the infinite slope of the root at zero makes its derivative NaN.
    zero = 0 * xp.sqrt(xp.where(members, xp.nan_to_num(real - detach(real)), 1))
    return x + zero.sum((-2, -1), keepdims=True)


def first_order_only(derivative: Array, find_members: Callable[[], Array], source: Array) -> Array:
    """As `without_derivative`, at no cost unless a second derivative is taken."""
    return xp.differentiable_as(
        derivative, lambda: without_derivative(derivative, find_members(), source)
    )


def first_order_at_ties(derivative: Array, values: Array, also_at_zero: bool = False) -> Array:
    """At an exactly repeated value, the rules would drop terms of the second derivative."""

    def find_members() -> Array:
        tied = (gaps(values) == 0).sum(-1) > 1
        return any_entry((tied | (values == 0) if also_at_zero else tied)[..., None])

    return first_order_only(derivative, find_members, values[..., None])


def as_in_forward_mode(gradient: Array, find_lost: Callable[[], Array]) -> Array:
    """Guards a tangent that is found by differentiating a backward pass at a gradient of zero.

    `torch.autograd.functional.jvp` does that, and the checks of the pass then see nothing.
    """
    return first_order_only(gradient, lambda: (norm(gradient) == 0) & find_lost(), gradient)


def _is_lost(denominator: Array, scale: Array) -> Array:
    """Whether rounding errors of `scale` leave the denominator under a third of its digits."""
    return abs(denominator) <= eps(scale) / tolerance(scale) * scale


def divide_tangent(numerator: Array, denominator: Array, scale: Array) -> Array:
    """Divides by values or their gaps, with NaN where those are lost beside `scale`.

    Forward mode cannot see whether a later step cancels so large a quotient.
    """
    lost = _is_lost(denominator, scale) & (numerator != 0)
    return spoil(numerator / (denominator + (denominator == 0)), lost)


def is_magnified(result: Array, tangent: Array) -> Array:
    """Whether a result's tangent is so large that its rounding errors hide the input's."""
    return eps(result) * norm(result) > tolerance(result) * norm(tangent)


def largest(values: Array) -> Array:
    """The largest size among each member's values, with two axes kept."""
    return xp.amax(abs(detach(values)), -1)[..., None, None]


class Quotients:
    """Divides a gradient by eigenvalues or singular values, or their gaps, and sums the errors.

    A loss that is smooth at a repeated value makes the numerators cancel there. The limit of 0 / 0
    depends on the loss's second derivatives, which a backward pass does not see.
    """

    def __init__(self, values: Array, size: Array) -> None:
        """`size` is the norm of the vectors' gradients."""
        self._values, self._size = values, size
        self._typical = xp.nan_to_num(size / norm(values[..., None]), nan=0, posinf=0)
        self._errors: list[Array] = []  # in units of eps
        self._rejected: list[Array] = []
        self._denominators: list[tuple[Array, int]] = []  # and the zeros that each row should have

    def divide(self, numerator: Array, denominator: Array, terms: Array) -> Array:
        """`terms` bounds what was summed into the numerator. Where it is zero, 0 / 0 is 0."""
        self._denominators.append((denominator, 0))
        self._errors.append(norm(_ratio(terms, abs(detach(denominator)))))
        return numerator / (denominator + (denominator == 0))

    def over_gaps(self, numerator: Array, values: Array, g_values: Array, sizes: Array) -> Array:
        """The gradient in the basis of the vectors, whose own gradients have the norms `sizes`.

        Those may have cancelled already, as in V diag(w) V⁻¹ at a tie. The values then get unequal
        gradients, which shows that the loss tells their vectors apart. The numerator's diagonal
        must be zero.
        """
        denominator = gaps(values).conj()
        distances = abs(detach(denominator))
        self._denominators.append((distances, 1))
        slopes = _ratio(abs(gaps(detach(g_values))), distances)
        errors = _ratio(sums(sizes), distances) + slopes * sums(abs(detach(values)))
        self._errors.append(math.sqrt(2) * norm(xp.triu(errors, 1)))
        return numerator / (denominator + (distances == 0)) + xp.diag_embed(g_values)

    def reject(self, mask: Array) -> None:
        """Fails the members that have a true entry."""
        self._rejected.append(any_entry(mask))

    def require_zero(self, slope: Array) -> None:
        """Fails the members whose loss has a slope along a free choice, such as a phase."""
        self._rejected.append(norm(slope) > tolerance(slope) * self._size)

    def check(self, gradient: Array) -> Array:
        error = eps(gradient) / tolerance(gradient) * sum(self._errors[1:], self._errors[0])
        lost = ~(error - norm(gradient) <= self._typical)  # An error of NaN counts too.
        for members in self._rejected:
            lost = lost | members
        return as_in_forward_mode(spoil(gradient, lost), self._has_lost_denominators)

    def _has_lost_denominators(self) -> Array:
        scale = largest(self._values)
        rows = [
            _is_lost(x, scale).sum(-1, keepdims=True) > zeros for x, zeros in self._denominators
        ]
        return functools.reduce(operator.or_, map(any_entry, rows))


def _ratio(numerator: Array, denominator: Array) -> Array:
    """0 / 0 is 0."""
    return xp.nan_to_num(numerator / denominator, nan=0, posinf=math.inf)
