"""Puts a further batch axis before a call's own, as `vmap` and `map` do."""

from collections.abc import Iterable, Sequence
from typing import Any

from solverbind.batching.problem import Problem
from solverbind.commands import Shape


def with_gaps(values: Iterable[Any], present: Iterable[bool]) -> list[Any]:
    """The values in the places that are present, and None in the others."""
    remaining = iter(values)
    return [next(remaining) if is_present else None for is_present in present]


def stackable_shapes(problem: Problem, shapes: Sequence[Shape]) -> list[Shape]:
    """The operands' shapes with every batch axis, and with a vector as a column.

    An axis can stand before these, and is then a batch axis of all the operands alike.
    """
    stackable = []
    for position, (shape, wanted) in enumerate(zip(shapes, problem.inputs, strict=True)):
        split = len(shape) - len(wanted.shape)
        batch, core = shape[:split], shape[split:]
        # Pivots and tolerances are never taken for matrices.
        if position == 0 or (core and wanted.dtype.kind != "i"):
            core = (*core, 1, 1)[:2]
        stackable.append((*[1] * (len(problem.batch_shape) - split), *batch, *core))
    return stackable


def without_added_columns(problem: Problem, outputs: Sequence[Any], added_axes: int) -> list[Any]:
    """Makes a vector again of each output that `stackable_shapes` has made a column."""
    axes = added_axes + len(problem.batch_shape)
    pairs = zip(outputs, filter(None, problem.outputs), strict=True)
    return [x[..., 0] if x.ndim > axes + len(wanted.shape) else x for x, wanted in pairs]


def cropped(problem: Problem, outputs: Sequence[Any]) -> list[Any]:
    """Empties each output that one member lacks and a stack has, as `lstsq`'s residuals."""
    pairs = zip(outputs, filter(None, problem.outputs), strict=True)
    return [x[:0] if (*problem.batch_shape, *wanted.shape) == (0,) else x for x, wanted in pairs]
