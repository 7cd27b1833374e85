"""An operation as text in a compiled program, and the plan that the handler finds for it."""

import functools
import json
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np

from solverbind.arrays import BFLOAT16, Layout, view
from solverbind.batching import Executor, RunArguments
from solverbind.batching.assembly import STATUS
from solverbind.commands import DType, Shape, contiguous_strides
from solverbind.commands._program import Program
from solverbind.ops.operation import OPERATIONS, Operation
from solverbind.planning import Plan
from solverbind.planning.call import find_plan
from solverbind.runtime import CPU, Device

Keywords = tuple[tuple[str, Any], ...]  # the items of an `Execution`, without `errors`


class Description(NamedTuple):
    """All but the shapes. It names no plan, so a program that XLA has cached on disk still runs."""

    operation: Operation
    dtypes: Sequence[str | None]  # None for an operand that is left out
    keywords: Keywords
    kind: str  # of device
    with_statuses: bool  # They are then a last result.

    def encode(self) -> str:
        return json.dumps(
            [self.operation.operator, self.operation.options, *self[1:]], default=np.generic.item
        )

    @classmethod
    def decode(cls, text: bytes) -> "Description":
        operator, options, *rest = json.loads(text)
        return cls(OPERATIONS[operator](*options), *rest)


class Prepared(NamedTuple):
    """What the handler needs to repeat one call on one stream."""

    run: Callable[[list[int], int], object]  # takes the buffers' addresses, and the workspace's
    workspace_bytes: int = 0
    program: Program | None = None  # With this, the handler needs no Python, and skips `run`.
    flag: int = 0
    blas: int = 0


def buffer_layout(shape: Shape, dtype: DType | str, device: Device = CPU) -> Layout:
    """XLA passes contiguous row-major buffers."""
    ours = BFLOAT16 if str(dtype) == "bfloat16" else np.dtype(dtype)
    return Layout(shape, contiguous_strides(shape), ours, device)


def prepare(text: bytes, shapes: Sequence[Shape], ordinal: int | None, stream: int) -> Prepared:
    operation, dtypes, keywords, kind, with_statuses = Description.decode(text)
    home, remaining = CPU if ordinal is None else Device(kind, ordinal), iter(shapes)
    operands = [dtype and buffer_layout(next(remaining), dtype, home) for dtype in dtypes]
    plan = find_plan(operation, operands, dict(keywords, errors="nan"))  # type: ignore[arg-type]
    executor = plan._executor
    if type(executor) is not Executor and home == CPU:
        return Prepared(functools.partial(_run_on_host_arrays, plan, with_statuses))

    def run(pointers: list[int], workspace: int) -> None:
        info = pointers.pop() if with_statuses else None
        with executor.runtime:
            executor.run(RunArguments(pointers, workspace, stream, info))

    if with_statuses or type(executor) is not Executor or executor.commands.has_callbacks:
        return Prepared(run, executor.workspace_bytes)
    pool = executor.commands.handle_pool
    with executor.runtime:
        blas = 0 if pool is None else _handles(pool, stream).blas
    return Prepared(run, executor.workspace_bytes, executor.program, _flag(executor.runtime), blas)


@functools.cache
def _handles(pool: Any, stream: int) -> Any:
    """XLA keeps its few streams, so each keeps its library handles."""
    return pool.take(stream)


@functools.cache
def _flag(runtime: Any) -> int:
    """An error flag that nothing reads."""
    return int(runtime.create_flag(0).address)


def _run_on_host_arrays(plan: Plan, with_statuses: bool, pointers: list[int], _: int) -> None:
    """The plan copies the arrays to a GPU, or works through them in chunks."""
    forms = [*((x.shape, x.dtype) for x in plan._layouts), *plan._outputs]
    forms += [(plan._executor.problem.batch_shape, STATUS.dtype)] * with_statuses
    views = [view(p, *form, None, CPU) for p, form in zip(pointers, forms, strict=True)]
    info, count = views.pop() if with_statuses else None, len(plan._layouts)
    plan(*views[:count], out=views[count:], info=info)
