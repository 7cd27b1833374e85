"""From arrays with any batch axes, strides and dtypes to the three-axis stacks of a driver."""

import math

from solverbind.algorithms.driver import Algorithm, ScratchBound
from solverbind.batching.problem import Problem
from solverbind.commands import ALIGNMENT, CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.sizes import ceil_div


def member_by_member(
    commands: CommandList,
    problem: Problem,
    algorithm: Algorithm,
    inputs: list[Stack],
    outputs: list[Stack | None],
    info: InfoArray,
) -> None:
    """`inputs` have the whole batch shape and two more axes, and `outputs` three axes."""
    axes = len(problem.batch_shape)
    flat = [
        auxiliary.flatten(commands, stack, wanted.dtype, axes, 1, 1)
        for stack, wanted in zip(inputs, problem.inputs, strict=True)
    ]
    record_in_chunks(commands, problem.scratch_bound, algorithm, [*flat, *outputs], info)


def record_in_chunks(
    commands: CommandList,
    bound: ScratchBound,
    algorithm: Algorithm,
    stacks: list[Stack | None],
    info: InfoArray,
) -> None:
    """Records the algorithm for as many members at a time as scratch and a launch allow."""
    assert info.status is not None
    status, batch = info.status, info.status.batch
    operand_bytes = sum(stack.distinct().nbytes for stack in stacks if stack)
    multiple, floor_bytes = bound
    allowed: float = max(multiple * operand_bytes, floor_bytes) - status.nbytes - ALIGNMENT
    allowed = min(allowed, commands.runtime.memory_bytes / 8)

    in_use = commands.draft().workspace_bytes

    def record(start: int, count: int) -> CommandList:
        members, draft = slice(start, start + count), commands.draft()
        algorithm(draft, *(x and x.part[members] for x in stacks), InfoArray(status.part[members]))
        return draft

    def load_factor(draft: CommandList) -> float:
        launch = 0 if commands.on_host else draft.max_threads / commands.limits.launch_threads
        return max((draft.workspace_bytes - in_use) / allowed, launch)

    chunk = batch
    while (factor := load_factor(first := record(0, chunk))) > 1 and chunk > 1:
        chunks = max(ceil_div(batch, chunk) + 1, math.ceil(batch / chunk * factor))
        chunk = min(ceil_div(batch, chunks), chunk - 1)
    commands.keep(first)
    for start in range(chunk, batch, chunk):
        commands.keep(record(start, chunk))
