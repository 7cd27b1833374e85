"""The steps that the derivative rules are made of."""

from functools import reduce

from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation

adjoint, detach = xp.adjoint, xp.detach


def apply(operation: Operation, *arrays: Array) -> Arrays:
    """The outputs of an operation inside a rule. The forward pass has reported any failure."""
    outputs: Arrays = xp.apply(arrays[0], operation, arrays)
    return outputs


def multiply(*factors: Array) -> Array:
    return reduce(xp.matmul, factors)


def or_zeros(gradients: Arrays, outputs: Arrays) -> Arrays:
    pairs = zip(gradients, outputs, strict=True)
    return [xp.zeros_like(output) if g is None else g for g, output in pairs]


def total(*terms: Array) -> Array:
    """The sum of the terms that are not None, or None if they all are."""
    given = [term for term in terms if term is not None]
    return sum(given[1:], given[0]) if given else None


def with_derivatives_of(value: Array, formula: Array) -> Array:
    """A detached result, with the derivatives of a formula for it that may be less accurate."""
    return value + (formula - detach(formula))


def diagonal(a: Array) -> Array:
    return a.diagonal(0, -2, -1)


def off_diagonal(a: Array) -> Array:
    return xp.tril(a, -1) + xp.triu(a, 1)


def skew(a: Array) -> Array:
    return (a - adjoint(a)) / 2


def hermitian_part(a: Array) -> Array:
    return (a + adjoint(a)) / 2


def gaps(values: Array) -> Array:
    """Entry (i, j) is values[j] - values[i]."""
    return values[..., None, :] - values[..., :, None]


def sums(values: Array) -> Array:
    return values[..., None, :] + values[..., :, None]


def as_columns(b: Array, x: Array) -> Array:
    """A solver's solution, or its derivative, as matrices even if `b` is a vector."""
    return x[..., None] if b.ndim == 1 else x


def shaped_like(b: Array, x: Array) -> Array:
    """Undoes `as_columns`."""
    return x[..., 0] if b.ndim == 1 else x
