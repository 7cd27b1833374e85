"""Solving where a matrix is broadcast over many right-hand sides: it is factored once."""

import math

import numpy as np

from solverbind.arrays import Layout
from solverbind.kernels import moves
from solverbind.planning.batching import distinct, flatten, member_by_member, record_in_chunks
from solverbind.planning.problem import Problem, Recipe
from solverbind.tape import Report, Shape, Stack, Tape, compact_strides


def share_matrices(
    tape: Tape,
    problem: Problem,
    recipe: Recipe,
    inputs: list[Stack],
    outputs: list[Stack | None],
    report: Report,
) -> None:
    """For a solver, whose last input is `b`: members that share the rest are solved as one."""
    (*factors, b), (x,) = inputs, outputs
    assert x is not None
    axes = len(problem.batch_shape)
    shared = tuple(
        axis
        for axis, length in enumerate(problem.batch_shape)
        if length > 1 and not any(factor.strides[axis] for factor in factors)
    )
    if not shared:
        member_by_member(tape, problem, recipe, inputs, outputs, report)
        return
    own = tuple(axis for axis in range(axes) if axis not in shared)
    order, counts = (*own, axes, *shared, axes + 1), (len(own), 1, len(shared) + 1)
    first = tuple(slice(1 if axis in shared else None) for axis in range(axes))
    matrices = [
        flatten(tape, factor.part[first].permute(order), wanted.dtype, *counts)
        for factor, wanted in zip(factors, problem.inputs, strict=False)
    ]

    unfolded = _with_batch_shape(x, problem.batch_shape).permute(order)
    sides = tape.scratch(unfolded.shape, x.dtype)
    moves.convert(tape, b.permute(order), sides)

    solutions = unfolded if unfolded.merge(*counts) else tape.scratch(sides.shape, sides.dtype)
    statuses = tape.scratch((matrices[0].batch, 1, 1), np.int32)
    folded = [*matrices, sides.merge(*counts), solutions.merge(*counts)]
    record_in_chunks(tape, problem, recipe, folded, Report(statuses))
    if solutions is not unfolded:
        moves.convert(tape, solutions, unfolded)

    each = _with_batch_shape(statuses, b.part[first].shape[:-2])
    each = flatten(tape, each.broadcast((*problem.batch_shape, 1, 1)), each.dtype, axes, 1, 1)
    tape.start(report)
    moves.report_each(tape, each, report)


def _with_batch_shape(compact: Stack, batch_shape: Shape) -> Stack:
    shape = (*batch_shape, compact.rows, compact.columns)
    return compact._replace(shape=shape, strides=compact_strides(shape))


def count_distinct(a: Layout) -> int:
    """How many matrices will be factored."""
    return math.prod(distinct(a.stack(0)).shape[:-2])
