"""Applies an operation's derivative rules, and fits their results to the caller's arrays."""

from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point


def push_forward(operation: Operation, at: Point, tangents: Arrays) -> Arrays:
    """The tangent of each output, or None for zero."""
    if _is_trivial(at, tangents):
        return [None] * len(at.outputs)
    fitted: list[Array] = [None] * len(at.outputs)
    for position, tangent in enumerate(operation.forward(at, tangents)):
        if tangent is not None:
            output = at.outputs[position]
            fitted[position] = _cast(tangent, output)
            if tangent.shape != output.shape:
                fitted[position] = fitted[position] + xp.zeros_like(output)
    return fitted


def pull_back(operation: Operation, at: Point, grads: Arrays) -> Arrays:
    """The gradient for each input, or None for zero."""
    if _is_trivial(at, grads):
        return [None] * len(at.inputs)
    fitted: list[Array] = [None] * len(at.inputs)
    for position, gradient in enumerate(operation.backward(at, grads)):
        if gradient is not None and at.varies[position]:
            like = at.inputs[position]
            fitted[position] = _cast(unbroadcast(gradient, like), like)
    return fitted


def _is_trivial(at: Point, derivatives: Arrays) -> bool:
    empty = any(x is not None and 0 in x.shape for x in at.inputs)
    return empty or all(x is None for x in derivatives)


def _cast(derivative: Array, like: Array) -> Array:
    if derivative.dtype == like.dtype:
        return derivative
    return xp.astype(derivative if xp.is_complex(like) else derivative.real, like.dtype)


def unbroadcast(gradient: Array, like: Array) -> Array:
    if extra := gradient.ndim - like.ndim:
        gradient = gradient.sum(tuple(range(extra)))
    axes = tuple(axis for axis, n in enumerate(like.shape) if n == 1 != gradient.shape[axis])
    return gradient.sum(axes, keepdims=True) if axes else gradient
