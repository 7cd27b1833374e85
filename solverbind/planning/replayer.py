"""Runs one call's commands, and checks its statuses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.backends.library_handles import return_handles, take_handles
from solverbind.commands import CommandList, Stack
from solverbind.commands.recording import ALIGNMENT
from solverbind.commands.replay import NO_CUES, Cues
from solverbind.kernels.sizes import round_up
from solverbind.planning.assembly import STATUS, assemble, result_stacks
from solverbind.planning.problem import Problem
from solverbind.planning.rooms import Sizes
from solverbind.runtime.base import MAILBOX_BYTES, ErrorFlag
from solverbind.runtime.transfer import Copy, receive


@dataclass(slots=True)
class Invocation:
    """What one run of an engine is given. The engine may change it."""

    pointers: list[int]  # of the inputs, and then of the results
    workspace: int | None  # An engine that `uses_mailbox` needs none on a mailbox's stream.
    stream: int
    info: int | None
    handles: Any = None
    check: bool = False  # waits, and raises for a failed member
    meanwhile: Callable[[], Any] = lambda: None  # is called once the work is queued
    mailbox: ErrorFlag | None = None  # the caller's own, if it reads the flag later
    cues: Cues = NO_CUES


class Replayer:
    def __init__(
        self, problem: Problem, driver: Driver, commands: CommandList, layouts: tuple[Layout, ...]
    ) -> None:
        self.problem, self.driver, self.commands, self.runtime = (
            problem,
            driver,
            commands,
            commands.runtime,
        )
        inputs = [layout.stack(slot) for slot, layout in enumerate(layouts)]
        status = self._record(inputs, result_stacks(problem))
        self.workspace_bytes = self.commands.workspace_bytes
        self.sizes = Sizes(0, 0, self.workspace_bytes)
        self.may_wait = self.commands.may_wait
        status_room = min(round_up(status.nbytes, ALIGNMENT), MAILBOX_BYTES)
        self.uses_mailbox = self.workspace_bytes <= status_room
        self._status_offset = status.offset

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        return assemble(self.commands, self.problem, self.driver, inputs, results)

    def load(self) -> None:
        self.commands.load()

    def run(self, call: Invocation) -> Any:
        """Gives the value of `meanwhile`. The device must be current."""
        runtime, commands, stream, workspace = (
            self.runtime,
            self.commands,
            call.stream,
            call.workspace,
        )
        borrowed = take_handles(runtime) if commands.needs_handles and not call.handles else None
        mailbox = call.mailbox or runtime.take_mailbox(stream)
        try:
            if workspace is None:
                workspace = mailbox.workspace or runtime.allocate_workspace(mailbox)
            if borrowed:
                borrowed.set_stream(stream)
            commands.replay(
                call.pointers, workspace, stream, mailbox, call.handles or borrowed, call.cues
            )
            statuses = workspace + self._status_offset
            if call.info and self.problem.batch:
                runtime.copy(
                    call.info, statuses, STATUS.dtype.itemsize * self.problem.batch, stream
                )
            value = call.meanwhile()
            if call.check:
                runtime.wait(stream)
            if call.check and mailbox.flag.value and self.problem.batch:
                self.problem.raise_failures(self._fetch_statuses(statuses, stream))
            return value
        finally:
            if not call.mailbox:
                runtime.return_mailbox(mailbox)
            if borrowed:
                return_handles(borrowed)

    def _fetch_statuses(self, statuses: int, stream: int) -> Any:
        info = np.empty(self.problem.batch_shape, STATUS.dtype)
        receive(self.runtime, [Copy(info.ctypes.data, statuses, info.nbytes)], stream)
        return info
