"""Runs a short call on a GPU for arrays that are on the host.

A copy costs such a call more in latency than in bytes. So the arrays lie side by side in pinned
memory, a kernel at each end of the commands moves them all, and the host waits once.
"""

import ctypes
from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching.assembly import result_stacks
from solverbind.batching.executor import Executor, RunArguments
from solverbind.batching.problem import Problem
from solverbind.commands import Stack
from solverbind.kernels import auxiliary
from solverbind.runtime import Runtime, transfer
from solverbind.staging.staged import contiguous_copies, lay_out

WORD = np.dtype(np.uint64)


def fits_packed(problem: Problem, layouts: tuple[Layout, ...]) -> bool:
    copies = contiguous_copies(problem, [layout.stack(0) for layout in layouts])
    size = lay_out([x.nbytes for x in copies + result_stacks(problem)])[-1]
    return size <= 2 * transfer.HALF_BYTES


class PackedTransfer(Executor):
    """An executor that packs all inputs and results into one pinned buffer, its only operand."""

    def __init__(
        self, problem: Problem, driver: Driver, runtime: Runtime, layouts: tuple[Layout, ...]
    ) -> None:
        super().__init__(problem, driver, runtime, layouts)
        self.may_wait = True

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        stacks, count = contiguous_copies(self.problem, inputs) + results, len(inputs)
        *offsets, end = lay_out([x.nbytes for x in stacks])
        pinned = [x._replace(slot=0, offset=at) for x, at in zip(stacks, offsets, strict=True)]
        self._uploads = list(map(_upload, map(Stack.distinct, inputs), pinned))
        self._downloads = [(slot, x.offset, x.nbytes) for slot, x in enumerate(pinned)][count:]

        words = self.commands.scratch((end // WORD.itemsize,), WORD)
        pinned_words, middle = words._replace(slot=0, offset=0), offsets[count] // WORD.itemsize
        placed = [x._replace(slot=words.slot, offset=words.offset + x.offset) for x in pinned]
        arrays = [copy.broadcast(x.shape) for x, copy in zip(inputs, placed, strict=False)]
        auxiliary.convert(self.commands, pinned_words.part[:middle], words.part[:middle])
        status = super()._record(arrays, placed[count:])
        auxiliary.convert(self.commands, words.part[middle:], pinned_words.part[middle:])
        return status

    def run(self, run: RunArguments) -> Any:
        """Calls `after_enqueue` once the results are on the host."""
        pointers, stream, after_enqueue = run.pointers, run.stream, run.after_enqueue
        with transfer.borrow_buffer(self.runtime) as buffer:

            def download() -> Any:
                self.runtime.wait(stream)
                for slot, offset, size in self._downloads:
                    ctypes.memmove(pointers[slot], buffer.address + offset, size)
                return after_enqueue()

            for upload, pointer in zip(self._uploads, pointers, strict=False):
                upload(pointer, buffer.address)
            run.pointers, run.after_enqueue = [buffer.address], download
            try:
                return super().run(run)
            except BaseException:
                self.runtime.wait(stream)  # A kernel must not write into the buffer's next use.
                raise


def _upload(source: Stack, copy: Stack) -> Callable[[int, int], object]:
    """Returns a function that copies the input, given its address and the pinned buffer's."""
    offset, size = copy.offset, copy.nbytes
    if (source.strides, source.dtype) == (copy.strides, copy.dtype):
        return lambda pointer, buffer: ctypes.memmove(buffer + offset, pointer, size)
    return lambda pointer, buffer: np.copyto(copy.array(buffer), source.array(pointer), "unsafe")
