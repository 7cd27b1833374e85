"""Runs one call's commands, and checks its statuses."""

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching.assembly import assemble, result_stacks
from solverbind.batching.problem import Problem
from solverbind.commands import CommandList, Kernel, Stack
from solverbind.commands.types import Launch
from solverbind.runtime import Runtime
from solverbind.runtime.base import FLAG_WORKSPACE_BYTES

OnFailure = Callable[[NDArray[np.int32]], object]


@dataclass(slots=True)
class RunArguments:
    """What differs from one run of an executor to the next. The executor may change it."""

    pointers: list[int]  # of the inputs, and then of the results
    workspace: int | None  # On an error flag's stream, `borrows_workspace` does without one.
    stream: int
    info: int | None = None  # the address that takes a copy of the statuses
    handles: Any = None  # the caller's own library handles
    # With this, the run waits, and passes it the statuses if any is not OK.
    on_failure: OnFailure | None = None
    after_enqueue: Callable[[], Any] = lambda: None  # The run returns its value.


class Executor:
    """Records one driver on one layout of a device's own arrays, and then runs it."""

    def __init__(
        self, problem: Problem, driver: Driver, runtime: Runtime, layouts: tuple[Layout, ...]
    ) -> None:
        self.problem, self.driver = problem, driver
        self.runtime: Any = runtime
        self.commands = CommandList(runtime)
        inputs = [layout.stack(slot) for slot, layout in enumerate(layouts)]
        self._status = self._record(inputs, result_stacks(problem))
        self.workspace_bytes = self.commands.workspace_bytes
        self.borrows_workspace = self.workspace_bytes <= FLAG_WORKSPACE_BYTES
        self.may_wait = self.commands.may_wait

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        """Returns the statuses."""
        return assemble(self.commands, self.problem, self.driver, inputs, results)

    @property
    def is_resizable(self) -> bool:
        """Whether the recording is one launch, in which only the batch count depends on it."""
        match self.commands.steps:
            case [Launch(arguments=(batch, *_), per_block=per_block)]:
                return per_block is not None and batch == self.problem.batch
        return False

    def resized(self, problem: Problem) -> "Executor":
        """An executor for the same problem with fewer members, without a new recording."""
        executor = copy.copy(self)
        executor.problem, executor._status = problem, self._status.part[: problem.batch]
        executor.commands = copy.copy(self.commands)
        executor.commands.steps = [self.commands.launches[0].with_batch(problem.batch)]
        return executor

    @property
    def kernels(self) -> set[Kernel]:
        return {launch.kernel for launch in self.commands.launches}

    def load(self) -> None:
        self.program = self.commands.load(self._status)

    def run(self, run: RunArguments) -> Any:
        """The executor must be loaded, and the device current."""
        checks = (run.on_failure, run.after_enqueue)
        return self.program.run(
            run.pointers, run.workspace, run.stream, run.info, run.handles, *checks
        )
