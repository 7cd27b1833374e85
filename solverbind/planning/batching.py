"""From arrays with any batch axes, strides and dtypes to the three-axis stacks of a driver."""

import math

from solverbind.kernels import moves
from solverbind.kernels.sizes import ceil_div
from solverbind.planning.problem import Problem, Recipe
from solverbind.tape import DType, Report, Stack, Tape
from solverbind.tape.recording import ALIGNMENT


def flatten(tape: Tape, stack: Stack, dtype: DType, *counts: int) -> Stack:
    """`Stack.merge`, through a copy if the strides or the dtype call for one."""
    merged = stack.merge(*counts)
    if merged and stack.dtype == dtype:
        return merged
    source = distinct(merged) if merged else stack
    copy = tape.scratch(source.shape, dtype)
    moves.convert(tape, source, copy)
    flat = copy.broadcast(merged.shape) if merged else copy.merge(*counts)
    assert flat is not None
    return flat


def distinct(stack: Stack) -> Stack:
    """Without the repeats along its broadcast axes."""
    return stack.part[tuple(slice(None if stride else 1) for stride in stack.strides)]


def member_by_member(
    tape: Tape,
    problem: Problem,
    recipe: Recipe,
    inputs: list[Stack],
    outputs: list[Stack | None],
    report: Report,
) -> None:
    """`inputs` have the whole batch shape and two more axes, and `outputs` three axes."""
    axes = len(problem.batch_shape)
    flat = [
        flatten(tape, stack, wanted.dtype, axes, 1, 1)
        for stack, wanted in zip(inputs, problem.inputs, strict=True)
    ]
    record_in_chunks(tape, problem, recipe, [*flat, *outputs], report)


def record_in_chunks(
    tape: Tape, problem: Problem, recipe: Recipe, stacks: list[Stack | None], report: Report
) -> None:
    """Records the recipe for as many members at a time as scratch and a launch's size allow."""
    assert report.status is not None
    status, batch = report.status, report.status.batch
    operand_bytes = sum(distinct(stack).nbytes for stack in stacks if stack)
    multiple, floor_bytes = problem.scratch_bound
    allowed: float = max(multiple * operand_bytes, floor_bytes) - status.nbytes - ALIGNMENT
    allowed = min(allowed, tape.runtime.memory_bytes / 8)

    in_use = tape.draft().workspace_bytes

    def record(start: int, count: int) -> Tape:
        members, draft = slice(start, start + count), tape.draft()
        recipe(draft, *(x and x.part[members] for x in stacks), Report(status.part[members]))
        return draft

    def load_factor(draft: Tape) -> float:
        launch = 0 if tape.on_host else draft.most_threads / tape.limits.launch_threads
        return max((draft.workspace_bytes - in_use) / allowed, launch)

    chunk = batch
    while (factor := load_factor(first := record(0, chunk))) > 1 and chunk > 1:
        chunks = max(ceil_div(batch, chunk) + 1, math.ceil(batch / chunk * factor))
        chunk = min(ceil_div(batch, chunks), chunk - 1)
    tape.keep(first)
    for start in range(chunk, batch, chunk):
        tape.keep(record(start, chunk))
