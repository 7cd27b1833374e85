"""Runs one call's tape, and checks its statuses."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from solverbind.arrays import Layout
from solverbind.handle.session import return_session, take_session
from solverbind.kernels.sizes import round_up
from solverbind.planning.assembly import STATUS, assemble, result_stacks
from solverbind.planning.problem import Driver, Problem
from solverbind.planning.rooms import Sizes
from solverbind.runtime.base import MAILBOX_BYTES, Mailbox
from solverbind.runtime.transfer import Copy, receive
from solverbind.tape import Stack, Tape
from solverbind.tape.recording import ALIGNMENT
from solverbind.tape.replay import NO_CUES, Cues


@dataclass(slots=True)
class Invocation:
    """What one run of an engine is given. The engine may change it."""

    pointers: list[int]  # of the inputs, and then of the results
    workspace: int | None  # An engine that `uses_mailbox` needs none on a mailbox's stream.
    stream: int
    info: int | None
    session: Any = None
    check: bool = False  # waits, and raises for a failed member
    meanwhile: Callable[[], Any] = lambda: None  # is called once the work is queued
    mailbox: Mailbox | None = None  # the caller's own, if it reads the flag later
    cues: Cues = NO_CUES


class Replayer:
    def __init__(
        self, problem: Problem, driver: Driver, tape: Tape, layouts: tuple[Layout, ...]
    ) -> None:
        self.problem, self.driver, self.tape, self.runtime = problem, driver, tape, tape.runtime
        inputs = [layout.stack(slot) for slot, layout in enumerate(layouts)]
        status = self._record(inputs, result_stacks(problem))
        self.workspace_bytes = self.tape.workspace_bytes
        self.sizes = Sizes(0, 0, self.workspace_bytes)
        self.may_wait = self.tape.may_wait
        status_room = min(round_up(status.nbytes, ALIGNMENT), MAILBOX_BYTES)
        self.uses_mailbox = self.workspace_bytes <= status_room
        self._status_offset = status.offset

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        return assemble(self.tape, self.problem, self.driver, inputs, results)

    def load(self) -> None:
        self.tape.load()

    def run(self, call: Invocation) -> Any:
        """Gives the value of `meanwhile`. The device must be current."""
        runtime, tape, stream, workspace = self.runtime, self.tape, call.stream, call.workspace
        borrowed = take_session(runtime) if tape.needs_session and not call.session else None
        mailbox = call.mailbox or runtime.take_mailbox(stream)
        try:
            if workspace is None:
                workspace = mailbox.workspace or runtime.allocate_workspace(mailbox)
            if borrowed:
                borrowed.set_stream(stream)
            tape.replay(
                call.pointers, workspace, stream, mailbox, call.session or borrowed, call.cues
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
                return_session(borrowed)

    def _fetch_statuses(self, statuses: int, stream: int) -> Any:
        info = np.empty(self.problem.batch_shape, STATUS.dtype)
        receive(self.runtime, [Copy(info.ctypes.data, statuses, info.nbytes)], stream)
        return info
