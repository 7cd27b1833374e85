"""A list of steps that is recorded once for given shapes, and replayed on many arrays."""

import contextlib
import ctypes
import itertools
from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import DTypeLike

from solverbind.commands.launch import CLEAR, Argument, Burst, InfoArray, Kernel, Launch, Long
from solverbind.commands.replay import WORKSPACE_SLOT, Replay
from solverbind.commands.stack import Shape, Stack, contiguous_strides
from solverbind.runtime import ErrorFlag, Limits
from solverbind.runtime.kernel_cache import load_kernel
from solverbind.runtime.threads import run_side_by_side

ALIGNMENT = 256  # what the vendors' routines expect of a workspace

Step = Callable[[Replay], object]


class Call(NamedTuple):
    """A step that is not a launch of ours."""

    step: Step


class CommandList:
    """Algorithms are plain Python that writes launches and library calls here.

    Recording does all the work that depends on shapes, and its scratch requests add up to the
    workspace. Nothing is compiled until `load`, and nothing runs until `replay`.
    """

    def __init__(self, runtime: Any) -> None:
        self.runtime = runtime
        self.steps: list[Call | Launch] = []
        self.workspace_bytes = 0
        self.needs_handles = False
        self.may_wait = False  # for the device, which a graph cannot capture
        self._scratch_in_use = 0

    @property
    def on_host(self) -> bool:
        return bool(self.runtime.device.kind == "cpu")

    @property
    def limits(self) -> Limits:
        limits: Limits = self.runtime.limits
        return limits

    @property
    def launches(self) -> list[Launch]:
        return [x for x in self.steps if isinstance(x, Launch) and x.kernel is not CLEAR]

    @property
    def most_threads(self) -> int:
        """In any one launch."""
        return max((x.shape[0] * x.shape[1] for x in self.launches), default=0)

    def scratch(self, shape: Shape, dtype: DTypeLike) -> Stack:
        """An uninitialised, compact, row-major stack that lasts until its frame ends."""
        stack = Stack(
            WORKSPACE_SLOT, self._scratch_in_use, shape, contiguous_strides(shape), np.dtype(dtype)
        )
        self._scratch_in_use += stack.nbytes + -stack.nbytes % ALIGNMENT
        self.workspace_bytes = max(self.workspace_bytes, self._scratch_in_use)
        return stack

    def column_major_scratch(self, shape: Shape, dtype: DTypeLike) -> Stack:
        batch, rows, columns = shape
        return self.scratch((batch, columns, rows), dtype).T

    @contextlib.contextmanager
    def frame(self) -> Iterator[None]:
        """Scratch that is taken inside is free for later steps outside."""
        in_use = self._scratch_in_use
        yield
        self._scratch_in_use = in_use

    def draft(self) -> "CommandList":
        """An empty tape that goes on from here. Its steps can be weighed before they are kept."""
        draft = CommandList(self.runtime)
        draft._scratch_in_use = draft.workspace_bytes = self._scratch_in_use
        return draft

    def keep(self, draft: "CommandList") -> None:
        self.steps += draft.steps
        self.workspace_bytes = max(self.workspace_bytes, draft.workspace_bytes)
        self.needs_handles |= draft.needs_handles
        self.may_wait |= draft.may_wait

    def add(self, step: Step) -> None:
        self.steps.append(Call(step))

    def launch(
        self, kernel: Kernel, *arguments: Argument, blocks: int, threads: int, shared_bytes: int = 0
    ) -> None:
        if blocks:
            self.steps.append(Launch(kernel, blocks, threads, shared_bytes, arguments))

    def launch_batch(
        self,
        kernel: Kernel,
        batch: int,
        *arguments: Argument,
        per_block: int | Fraction,
        threads: int,
        shared_bytes: int = 0,
    ) -> None:
        """Launches a kernel whose first argument is `batch`, with `per_block` members a block."""
        shape = {"blocks": -(-batch // per_block), "threads": threads, "shared_bytes": shared_bytes}
        self.launch(kernel, Long(batch), *arguments, **shape)

    def clear(self, stack: Stack) -> None:
        """Zeroes a compact stack."""
        size = stack.nbytes
        if self.on_host:
            self.add(lambda run: ctypes.memset(run.address(stack), 0, size))
        elif size:
            self.launch(CLEAR, Long(size), stack, blocks=1, threads=1)

    def start(self, info: InfoArray) -> None:
        """Sets every status to OK, for a driver whose steps only add failures."""
        assert info.status is not None
        self.clear(info.status)

    def load(self) -> None:
        """Compiles the kernels side by side, or finds them in the cache."""
        kernels = list({launch.kernel for launch in self.launches})
        functions: dict[Kernel, int] = {}

        def load_one(index: int) -> None:
            kernel = kernels[index]
            functions[kernel] = load_kernel(self.runtime, kernel.source, kernel.entry_point)

        if kernels:
            run_side_by_side(load_one, len(kernels))
        self._loaded_steps: list[Step] = []
        for kind, group in itertools.groupby(self.steps, type):
            run: list[Any] = list(group)
            self._loaded_steps += (
                [Burst(run, functions)] if kind is Launch else [x.step for x in run]
            )

    def replay(
        self,
        operands: list[int],
        workspace: int,
        stream: int,
        flag: ErrorFlag,
        handles: Any,
    ) -> None:
        """Queues every step on the stream. The device must be current."""
        buffers = [*operands, workspace, flag.address]
        replay = Replay(self.runtime, stream, flag, buffers, handles)
        for step in self._loaded_steps:
            step(replay)
