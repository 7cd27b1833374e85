"""Finds, on the device, the members whose gradient does not exist or is lost to rounding."""

from solverbind.ops.derivatives import gaps, off_diagonal, sums, xp
from solverbind.ops.operation import Array


def eps(x: Array) -> float:
    return float(xp.finfo(x.dtype).eps)


def tolerance(x: Array) -> float:
    """The relative error at which a gradient counts as wrong: a third of the digits are left."""
    return float(eps(x) ** (1 / 3))


def norm(a: Array) -> Array:
    """The Frobenius norm of each member, with both axes kept."""
    return xp.linalg.vector_norm(a.detach(), dim=(-2, -1), keepdim=True)


def column_norms(a: Array) -> Array:
    return xp.linalg.vector_norm(a.detach(), dim=-2)


def any_entry(mask: Array) -> Array:
    """Whether each member has a true entry, with both axes kept."""
    return mask.any(-1, keepdim=True).any(-2, keepdim=True)


def spoil(gradient: Array, members: Array) -> Array:
    """The gradient, with NaN for those members."""
    return gradient * xp.where(members, xp.nan, 1).to(gradient.dtype)


def first_order_only(gradient: Array, members: Array, source: Array) -> Array:
    """The same gradient, whose own derivative is NaN for those members.

    `source` is a stack of matrices that depends on the input.
    """
    if not xp.is_grad_enabled():
        return gradient
    real = source.real
    steep_zero = 0 * xp.where(members, (real - real.detach()).nan_to_num(), 1).sqrt()
    return gradient + steep_zero.sum((-2, -1), keepdim=True)


def first_order_at_ties(gradient: Array, values: Array) -> Array:
    """At an exactly repeated value, `Quotients` would drop terms of the second derivative."""
    if not xp.is_grad_enabled():
        return gradient
    tied = (gaps(values) == 0).sum(-1, keepdim=True) > 1
    return first_order_only(gradient, any_entry(tied), values[..., None])


class Quotients:
    """Divides by eigenvalues or singular values, or by their gaps, and sums up the errors.

    A loss that is smooth at a repeated value makes the numerators cancel there. The limit of 0 / 0
    depends on the loss's second derivatives, which a backward pass does not see.
    """

    def __init__(self, values: Array, size: Array) -> None:
        """`size` is the norm of the vectors' gradients."""
        self._size, self._error = size, xp.zeros_like(size)
        self._typical = (size / norm(values[..., None])).nan_to_num(0, 0)

    def divide(self, numerator: Array, denominator: Array, terms: Array) -> Array:
        """`terms` bounds what was summed into the numerator. Where it is zero, 0 / 0 is 0."""
        errors = xp.where(terms == 0, 0, terms / denominator.detach().abs())
        self._error = self._error + eps(terms) * norm(errors)
        return numerator / xp.where(denominator == 0, 1, denominator)

    def reject(self, mask: Array) -> None:
        """Fails the members that have a true entry."""
        self._error = xp.where(any_entry(mask), xp.inf, self._error)

    def require_zero(self, slope: Array) -> None:
        """Fails the members whose loss has a slope along a free choice, such as a phase."""
        self.reject(norm(slope) > tolerance(slope) * self._size)

    def check(self, gradient: Array) -> Array:
        allowed = tolerance(gradient) * (norm(gradient) + self._typical)
        return spoil(gradient, self._error.isinf() | (self._error > allowed))


def over_gaps(
    quotients: Quotients, numerator: Array, values: Array, g_values: Array, sizes: Array
) -> Array:
    """The gradient in the basis of the vectors, whose own gradients have the norms `sizes`.

    Those may have cancelled already, as in V diag(w) V⁻¹ at a tie. The values then get unequal
    gradients, which shows that the loss tells their vectors apart.
    """
    denominator, unequal = gaps(values).conj(), gaps(g_values.detach()).abs()
    quotients.reject((denominator == 0) & (unequal != 0))
    terms = off_diagonal(sums(sizes)) + unequal * sums(values.detach().abs())
    quotient = quotients.divide(off_diagonal(numerator), denominator, terms)
    return quotient + xp.diag_embed(g_values)
