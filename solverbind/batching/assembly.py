"""Records the whole of one call on a device's own arrays: batching and the driver."""

import math

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.batching.problem import MAX_ENTRIES, Output, Problem
from solverbind.batching.sharing import skip_repeats
from solverbind.commands import CommandList, InfoArray, Shape, Stack, contiguous_strides
from solverbind.kernels import auxiliary, derived
from solverbind.runtime import Runtime

STATUS = Output((), np.dtype(np.int32))


def check_size(problem: Problem, runtime: Runtime) -> None:
    """Refuses what cannot be done, before anything is allocated."""
    outputs = [output for output in problem.outputs if output]
    for shape in [x.shape for x in problem.inputs] + [x.shape for x in outputs]:
        if math.prod(shape) > MAX_ENTRIES:
            raise ValueError(
                f"{problem.name}: a matrix of shape {shape} has more than {MAX_ENTRIES} entries"
            )
    size = problem.batch * sum(output.nbytes for output in outputs)
    if size > runtime.memory_bytes:
        raise MemoryError(
            f"{problem.name}: the results take {size} bytes, "
            f"and {runtime.device} has {runtime.memory_bytes}"
        )


def result_stacks(problem: Problem) -> list[Stack]:
    """The wanted outputs, each in a slot of its own after the inputs'."""
    wanted = enumerate(filter(None, problem.outputs), len(problem.inputs))
    return [_contiguous(slot, problem.batch, output) for slot, output in wanted]


def assemble(
    commands: CommandList,
    problem: Problem,
    driver: Driver,
    arrays: list[Stack],
    results: list[Stack],
) -> Stack:
    """From the inputs, in the caller's shapes, to the results. Gives the statuses."""
    status = commands.scratch((problem.batch, 1, 1), STATUS.dtype)
    if not problem.batch:
        return status

    inputs = [
        _broadcast(array, problem.batch_shape, wanted.shape)
        for array, wanted in zip(arrays, problem.inputs, strict=True)
    ]
    unplaced = iter(results)
    outputs = [output and next(unplaced) for output in problem.outputs]

    if problem.serves_empty or all(stack.size for stack in inputs):
        oriented = [
            stack.T if stack and output and output.transposed else stack
            for stack, output in zip(outputs, problem.outputs, strict=True)
        ]
        skip_repeats(commands, problem, driver.record, inputs, oriented, InfoArray(status))
    else:
        _record_empty(commands, problem, outputs, status)
    return status


def _broadcast(stack: Stack, batch_shape: Shape, core: Shape) -> Stack:
    for _ in range(2 - len(core)):
        stack = stack._replace(shape=(*stack.shape, 1), strides=(*stack.strides, 1))
    whole = stack.broadcast((*batch_shape, stack.rows, stack.columns))
    return whole._replace(strides=(*whole.strides[:-2], *stack.strides[-2:]))


def _contiguous(slot: int, batch: int, output: Output) -> Stack:
    shape = (batch, *output.shape, 1, 1)[:3]
    return Stack(slot, 0, shape, contiguous_strides(shape), output.dtype)


def _record_empty(
    commands: CommandList, problem: Problem, outputs: list[Stack | None], status: Stack
) -> None:
    commands.clear(status)
    for stack, output in zip(outputs, problem.outputs, strict=True):
        if stack and output and output.zero_if_empty:
            commands.clear(stack)
        elif stack and stack.dtype.kind == "i":
            derived.renumber_pivots(commands, stack, InfoArray(None))
        elif stack:
            auxiliary.fill_identity(commands, stack)
