"""Runs a short call on a GPU for arrays that are on the host.

A copy costs such a call more in latency than in bytes. So the arrays lie side by side in pinned
memory, a kernel at each end of the tape moves them all, and the host waits once.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.commands import CommandList, Stack
from solverbind.kernels import auxiliary
from solverbind.planning.assembly import result_stacks
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Invocation, Replayer
from solverbind.planning.stager import compact_copies, lay_out
from solverbind.runtime import transfer
from solverbind.runtime.base import MAILBOX_BYTES

WORD = np.dtype(np.uint64)


def fits_a_ferry(problem: Problem, layouts: tuple[Layout, ...]) -> bool:
    copies = compact_copies(problem, [layout.stack(0) for layout in layouts])
    size = lay_out([x.nbytes for x in copies + result_stacks(problem)])[-1]
    return size <= 2 * transfer.HALF_BYTES


class Courier(Replayer):
    """The tape's one operand is the pinned memory."""

    def __init__(
        self, problem: Problem, driver: Driver, commands: CommandList, layouts: tuple[Layout, ...]
    ) -> None:
        super().__init__(problem, driver, commands, layouts)
        self.may_wait, self.uses_mailbox = True, self.workspace_bytes <= MAILBOX_BYTES

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        stacks, count = compact_copies(self.problem, inputs) + results, len(inputs)
        *offsets, end = lay_out([x.nbytes for x in stacks])
        pinned = [x._replace(slot=0, offset=at) for x, at in zip(stacks, offsets, strict=True)]
        self._uploads = list(map(_upload, map(Stack.distinct, inputs), pinned))
        self._downloads = [(slot, x.offset, x.nbytes) for slot, x in enumerate(pinned)][count:]

        room = self.commands.scratch((end // WORD.itemsize,), WORD)
        buffer, middle = room._replace(slot=0, offset=0), offsets[count] // WORD.itemsize
        placed = [x._replace(slot=room.slot, offset=room.offset + x.offset) for x in pinned]
        arrays = [copy.broadcast(x.shape) for x, copy in zip(inputs, placed, strict=False)]
        auxiliary.convert(self.commands, buffer.part[:middle], room.part[:middle])
        status = super()._record(arrays, placed[count:])
        auxiliary.convert(self.commands, room.part[middle:], buffer.part[middle:])
        return status

    def run(self, call: Invocation) -> Any:
        """`meanwhile` is called once the results are on the host."""
        pointers, stream, meanwhile = call.pointers, call.stream, call.meanwhile
        with transfer.borrow_buffer(self.runtime) as buffer:

            def download() -> Any:
                self.runtime.wait(stream)
                for slot, offset, size in self._downloads:
                    ctypes.memmove(pointers[slot], buffer.address + offset, size)
                return meanwhile()

            for upload, pointer in zip(self._uploads, pointers, strict=False):
                upload(pointer, buffer.address)
            call.pointers, call.meanwhile = [buffer.address], download
            try:
                return super().run(call)
            except BaseException:
                self.runtime.wait(stream)  # or a kernel could write into the ferry's next load
                raise


def _upload(source: Stack, copy: Stack) -> Callable[[int, int], object]:
    """Takes the addresses of the input and of the pinned memory."""
    offset, size = copy.offset, copy.nbytes
    if (source.strides, source.dtype) == (copy.strides, copy.dtype):
        return lambda pointer, buffer: ctypes.memmove(buffer + offset, pointer, size)
    return lambda pointer, buffer: np.copyto(copy.array(buffer), source.array(pointer), "unsafe")
