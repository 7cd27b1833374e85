"""Solving where a matrix is broadcast over many right-hand sides: it is factored once."""

import math

import numpy as np

from solverbind.algorithms.driver import Algorithm
from solverbind.arrays import Layout
from solverbind.batching.axes import member_by_member, record_in_chunks
from solverbind.batching.problem import Problem
from solverbind.commands import CommandList, InfoArray, Shape, Stack, contiguous_strides
from solverbind.kernels import auxiliary


def share_matrices(
    commands: CommandList,
    problem: Problem,
    algorithm: Algorithm,
    inputs: list[Stack],
    outputs: list[Stack | None],
    info: InfoArray,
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
        member_by_member(commands, problem, algorithm, inputs, outputs, info)
        return
    own = tuple(axis for axis in range(axes) if axis not in shared)
    order, counts = (*own, axes, *shared, axes + 1), (len(own), 1, len(shared) + 1)
    first = tuple(slice(1 if axis in shared else None) for axis in range(axes))
    matrices = [
        auxiliary.flatten(commands, factor.part[first].permute(order), wanted.dtype, *counts)
        for factor, wanted in zip(factors, problem.inputs, strict=False)
    ]

    unfolded = _with_batch_shape(x, problem.batch_shape).permute(order)
    nrhs = commands.scratch(unfolded.shape, x.dtype)
    auxiliary.convert(commands, b.permute(order), nrhs)

    solutions = unfolded if unfolded.merge(*counts) else commands.scratch(nrhs.shape, nrhs.dtype)
    statuses = commands.scratch((matrices[0].batch, 1, 1), np.int32)
    folded = [*matrices, nrhs.merge(*counts), solutions.merge(*counts)]
    record_in_chunks(commands, problem.scratch_bound, algorithm, folded, InfoArray(statuses))
    if solutions is not unfolded:
        auxiliary.convert(commands, solutions, unfolded)

    each = _with_batch_shape(statuses, b.part[first].shape[:-2])
    each = auxiliary.flatten(
        commands, each.broadcast((*problem.batch_shape, 1, 1)), each.dtype, axes, 1, 1
    )
    commands.start(info)
    auxiliary.merge_failures(commands, each, info)


def _with_batch_shape(contiguous: Stack, batch_shape: Shape) -> Stack:
    shape = (*batch_shape, contiguous.rows, contiguous.columns)
    return contiguous._replace(shape=shape, strides=contiguous_strides(shape))


def count_distinct(a: Layout) -> int:
    """How many matrices will be factored."""
    return math.prod(
        n for n, stride in zip(a.shape[:-2], a.strides, strict=False) if stride or not n
    )
