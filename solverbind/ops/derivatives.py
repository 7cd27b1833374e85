"""The steps that the derivative rules are made of."""

import sys
from typing import Any

from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.public import FRAMEWORKS
from solverbind.planning import Call


class _Namespace:
    """PyTorch's array functions. A rule runs only once its caller has imported that."""

    def __getattr__(self, name: str) -> Any:
        return getattr(sys.modules["torch"], name)


xp: Any = _Namespace()


def apply(operation: Operation, *arrays: Array) -> Arrays:
    """The outputs of an operation inside a rule. The forward pass has reported any failure."""
    framework = next(each for each in FRAMEWORKS if each.owns(arrays[0]))
    return framework.outputs(Call(operation, arrays, {"errors": "nan"}))


def or_zeros(gradients: Arrays, outputs: Arrays) -> Arrays:
    pairs = zip(gradients, outputs, strict=True)
    return [xp.zeros_like(output) if g is None else g for g, output in pairs]


def diagonal(a: Array) -> Array:
    return a.diagonal(dim1=-2, dim2=-1)


def off_diagonal(a: Array) -> Array:
    return a.tril(-1) + a.triu(1)


def skew(a: Array) -> Array:
    return (a - a.mH) / 2


def gaps(values: Array) -> Array:
    """Entry (i, j) is values[j] - values[i]."""
    return values[..., None, :] - values[..., :, None]


def sums(values: Array) -> Array:
    return values[..., None, :] + values[..., :, None]


def as_columns(b: Array, x: Array) -> Array:
    """A solver's solution, or its gradient, as matrices even if `b` is a vector."""
    return x[..., None] if b.dim() == 1 else x


def shaped_like(b: Array, gradient: Array) -> Array:
    """Undoes `as_columns`."""
    return gradient[..., 0] if b.dim() == 1 else gradient
