"""A list of commands that is recorded once for given shapes, and replayed on many arrays."""

import contextlib
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from numpy.typing import DTypeLike

from solverbind.commands._program import Program
from solverbind.commands.arguments import Argument, InfoArray
from solverbind.commands.context import WORKSPACE_SLOT, RunContext
from solverbind.commands.encoding import encode
from solverbind.commands.stack import Shape, Stack, contiguous_strides
from solverbind.commands.types import Callback, Command, HostCall, Kernel, Launch, Memset
from solverbind.runtime import Limits
from solverbind.runtime.threads import run_in_parallel

ALIGNMENT = 256  # what the vendors' routines expect of a workspace


class CommandList:
    """Algorithms are plain Python that writes launches and library calls here.

    Recording does all the work that depends on shapes, and its scratch requests add up to the
    workspace. Nothing is compiled until `load`, and nothing runs until its program does.
    """

    def __init__(self, runtime: Any) -> None:
        self.runtime = runtime
        self.steps: list[Command] = []
        self.workspace_bytes = 0
        self.handle_pool: Any = None  # lends the library handles, if a command needs them
        self.may_wait = False  # A command may wait for the device, which a graph cannot capture.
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
        return [command for command in self.steps if isinstance(command, Launch)]

    @property
    def has_callbacks(self) -> bool:
        return any(isinstance(command, Callback) for command in self.steps)

    @property
    def max_threads(self) -> int:
        """The number of threads in the largest launch."""
        return max((launch.blocks * launch.threads for launch in self.launches), default=0)

    def scratch(self, shape: Shape, dtype: DTypeLike) -> Stack:
        """An uninitialised, contiguous, row-major stack that lasts until its frame ends."""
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
        """Frees, for later commands, the scratch that is taken inside the block."""
        in_use = self._scratch_in_use
        yield
        self._scratch_in_use = in_use

    def draft(self) -> "CommandList":
        """An empty list that continues this one, to be inspected and then kept or dropped."""
        draft = CommandList(self.runtime)
        draft._scratch_in_use = draft.workspace_bytes = self._scratch_in_use
        return draft

    def keep(self, draft: "CommandList") -> None:
        self.steps += draft.steps
        self.workspace_bytes = max(self.workspace_bytes, draft.workspace_bytes)
        self.handle_pool = self.handle_pool or draft.handle_pool
        self.may_wait |= draft.may_wait

    def add(self, callback: Callable[[RunContext], object]) -> None:
        self.steps.append(Callback(callback))

    def launch(
        self, kernel: Kernel, *arguments: Argument, blocks: int, threads: int, shared_bytes: int = 0
    ) -> None:
        if blocks:
            self.steps.append(Launch(kernel, arguments, blocks, threads, shared_bytes))

    def launch_batch(
        self,
        kernel: Kernel,
        batch: int,
        *arguments: Argument,
        per_block: int | Fraction,
        threads: int,
        shared_bytes: int = 0,
    ) -> None:
        """Launches a kernel whose first argument is `batch`, with `per_block` members a block.

        A recording of just one such launch also serves other numbers of members.
        """
        if batch:
            launch = Launch(kernel, (0, *arguments), 0, threads, shared_bytes, per_block)
            self.steps.append(launch.with_batch(batch))

    def call_on_threads(
        self,
        calls: Sequence[HostCall],
        around: Callable[[], contextlib.AbstractContextManager[None]] | None = None,
    ) -> None:
        """Makes each call on a host thread of its own, all inside the context `around`."""
        if len(calls) == 1 and not around:
            self.steps += calls
            return
        programs = [Program(self.runtime, [call], encode(self.runtime, [call])) for call in calls]

        def run(context: RunContext) -> None:
            with (around or contextlib.nullcontext)():
                run_in_parallel(lambda i: programs[i].replay(context.buffers, 0), len(programs))

        self.add(run)

    def clear(self, stack: Stack) -> None:
        """Zeroes a contiguous stack."""
        if stack.size:
            self.steps.append(Memset(stack))

    def start(self, info: InfoArray) -> None:
        """Sets every status to OK, for an algorithm whose commands only add failures."""
        assert info.status is not None
        self.clear(info.status)

    def load(self, status: Stack | None = None) -> Program:
        """Compiles the commands. `status` is the scratch in which they leave the statuses."""
        code = encode(self.runtime, self.steps)
        return Program(self.runtime, self.steps, code, self.handle_pool, status)
