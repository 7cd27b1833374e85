"""Arrangements in which an operand that is broadcast over many members is factored once."""

import contextlib
import dataclasses
import math
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from solverbind.algorithms.driver import Algorithm
from solverbind.algorithms.two_stage import TwoStage
from solverbind.arrays import Layout
from solverbind.batching.axes import member_by_member, record_in_chunks
from solverbind.batching.problem import MAX_ENTRIES, Problem
from solverbind.commands import CommandList, DType, InfoArray, Shape, Stack, contiguous_strides
from solverbind.kernels import auxiliary

ROWS, COLUMNS = 1, 2  # the axes of a stack


class Sharing(NamedTuple):
    """A batch, and the axes along which its members share some operands."""

    batch_shape: Shape
    shared: tuple[int, ...]

    @classmethod
    def of(cls, problem: Problem, operands: Sequence[Stack]) -> "Sharing":
        shared = (
            axis
            for axis, length in enumerate(problem.batch_shape)
            if length > 1 and not any(operand.strides[axis] for operand in operands)
        )
        return cls(problem.batch_shape, tuple(shared))

    @property
    def distinct_shape(self) -> Shape:
        return tuple(1 if axis in self.shared else n for axis, n in enumerate(self.batch_shape))

    def distinct(self, operand: Stack) -> Stack:
        """The operand without its repeats."""
        return operand.part[tuple(map(slice, self.distinct_shape))]

    def repeated(self, result: Stack) -> Stack:
        """A view, with every batch axis, of a result that only the distinct members have."""
        whole = _split_batch(result, self.distinct_shape)
        strides = (0 if axis in self.shared else step for axis, step in enumerate(whole.strides))
        return whole._replace(shape=(*self.batch_shape, *result.shape[1:]), strides=(*strides,))

    def folded(self, commands: CommandList, operand: Stack, dtype: DType) -> Stack:
        """A stack in which the members that share have their columns side by side."""
        order, counts = self._folding()
        return auxiliary.flatten(commands, operand.permute(order), dtype, *counts)

    @contextlib.contextmanager
    def written_once(self, commands: CommandList, output: Stack) -> Iterator[Stack]:
        """Scratch for the distinct members' results, which are then copied to every member."""
        shape = (math.prod(self.distinct_shape), output.rows, output.columns)
        result = commands.scratch(shape, output.dtype)._replace(strides=output.strides)
        yield result
        auxiliary.convert(commands, self.repeated(result), _split_batch(output, self.batch_shape))

    @contextlib.contextmanager
    def written_folded(self, commands: CommandList, output: Stack, axis: int) -> Iterator[Stack]:
        """The output, folded along this axis: a view, or else a copy that is put back."""
        order, counts = self._folding()
        target = _split_batch(output.T if axis == ROWS else output, self.batch_shape).permute(order)
        result = target if target.merge(*counts) else commands.scratch(target.shape, target.dtype)
        folded = result.merge(*counts)
        assert folded is not None
        yield folded.T if axis == ROWS else folded
        if result is not target:
            auxiliary.convert(commands, result, target)

    def _folding(self) -> tuple[Shape, Shape]:
        """The order of axes with the shared ones before the columns, and the runs that merge."""
        axes = len(self.batch_shape)
        own = [axis for axis in range(axes) if axis not in self.shared]
        return (*own, axes, *self.shared, axes + 1), (len(own), 1, len(self.shared) + 1)


def skip_repeats(
    commands: CommandList,
    problem: Problem,
    algorithm: Algorithm,
    inputs: list[Stack],
    outputs: list[Stack | None],
    info: InfoArray,
) -> None:
    """Records the problem's own arrangement, and only once for members that share every input."""
    arrange, sharing = problem.arrange or member_by_member, Sharing.of(problem, inputs)
    if not sharing.shared:
        arrange(commands, problem, algorithm, inputs, outputs, info)
        return
    smaller = dataclasses.replace(problem, batch_shape=sharing.distinct_shape)
    distinct = [sharing.distinct(x) for x in inputs]
    with contextlib.ExitStack() as copies:
        *results, status = (
            x and copies.enter_context(sharing.written_once(commands, x))
            for x in (*outputs, info.status)
        )
        arrange(commands, smaller, algorithm, distinct, results, InfoArray(status))


def share_factors(
    commands: CommandList,
    problem: Problem,
    algorithm: Algorithm,
    inputs: list[Stack],
    outputs: list[Stack | None],
    info: InfoArray,
) -> None:
    """For a `TwoStage` algorithm: members that share its operand read one set of factors."""
    assert isinstance(algorithm, TwoStage) and info.status is not None
    operand, dtype = inputs[algorithm.operand], problem.inputs[algorithm.operand].dtype
    sharing, counts = Sharing.of(problem, [operand]), (len(problem.batch_shape), 1, 1)
    if not sharing.shared:
        member_by_member(commands, problem, algorithm, inputs, outputs, info)
        return
    matrices = auxiliary.flatten(commands, sharing.distinct(operand), dtype, *counts)
    with sharing.written_once(commands, info.status) as status:
        factors = _factor_in_chunks(commands, problem, algorithm, matrices, InfoArray(status))

    stacks = algorithm.with_factors(inputs, [sharing.repeated(x) for x in factors])
    forms = algorithm.with_factors(problem.inputs, factors)
    flat = [
        auxiliary.flatten(commands, stack, form.dtype, *counts)
        for stack, form in zip(stacks, forms, strict=True)
    ]
    record_in_chunks(commands, problem.scratch_bound, algorithm.finish, [*flat, *outputs], info)


def _factor_in_chunks(
    commands: CommandList, problem: Problem, algorithm: TwoStage, matrices: Stack, info: InfoArray
) -> list[Stack]:
    """Gathers the factors of every chunk. A draft that is dropped gives their shapes."""
    drafted = algorithm.factor(commands.draft(), matrices, info)
    factors = [commands.scratch(x.shape, x.dtype) for x in drafted]

    def gather(commands: CommandList, chunk: Stack, *rest: Any) -> None:
        *targets, info = rest
        for source, target in zip(algorithm.factor(commands, chunk, info), targets, strict=True):
            auxiliary.convert(commands, source, target)

    record_in_chunks(commands, problem.scratch_bound, gather, [matrices, *factors], info)
    return factors


def share_matrices(
    commands: CommandList,
    problem: Problem,
    algorithm: Algorithm,
    inputs: list[Stack],
    outputs: list[Stack | None],
    info: InfoArray,
    rhs_axes: Sequence[int | None] = (COLUMNS,),
) -> None:
    """For a solver, whose last input is `b`: members that share the rest are solved as one.

    `rhs_axes` has the axis of each output that runs over the right-hand sides, or None for an
    output that depends on the matrix alone.
    """
    sharing = Sharing.of(problem, inputs[:-1])
    if not sharing.shared or not all(x.size for x in inputs):
        member_by_member(commands, problem, algorithm, inputs, outputs, info)
        return
    operands = zip([*map(sharing.distinct, inputs[:-1]), inputs[-1]], problem.inputs, strict=True)
    folded = [sharing.folded(commands, x, wanted.dtype) for x, wanted in operands]

    def written(output: Stack, axis: int | None) -> contextlib.AbstractContextManager[Stack]:
        if axis is None:
            return sharing.written_once(commands, output)
        return sharing.written_folded(commands, output, axis)

    with contextlib.ExitStack() as copies:
        *results, status = (
            x and copies.enter_context(written(x, axis))
            for x, axis in zip((*outputs, info.status), (*rhs_axes, None), strict=True)
        )
        axes = [*[None] * (len(inputs) - 1), COLUMNS, *rhs_axes]
        for stacks in _within_size_limit([*folded, *results], axes):
            record_in_chunks(commands, problem.scratch_bound, algorithm, stacks, InfoArray(status))


def _within_size_limit(
    stacks: list[Stack | None], rhs_axes: Sequence[int | None]
) -> list[list[Stack | None]]:
    """Cuts the right-hand sides into the fewest runs in which no matrix has too many entries."""
    pairs = list(zip(stacks, rhs_axes, strict=True))
    blocks = [x for x, axis in pairs if x and axis == COLUMNS]
    width = MAX_ENTRIES // max(x.rows for x in blocks)
    return [
        [
            x.part[*[slice(None)] * axis, slice(start, start + width)] if x and axis else x
            for x, axis in pairs
        ]
        for start in range(0, blocks[0].columns, width)
    ]


def _split_batch(stack: Stack, batch_shape: Shape) -> Stack:
    """A three-axis stack with these axes in place of its first."""
    strides = (step * stack.strides[0] for step in contiguous_strides(batch_shape))
    return stack._replace(
        shape=(*batch_shape, *stack.shape[1:]), strides=(*strides, *stack.strides[1:])
    )


def count_distinct(a: Layout) -> int:
    """How many matrices will be factored."""
    return math.prod(
        n for n, stride in zip(a.shape[:-2], a.strides, strict=False) if stride or not n
    )
