"""Runs a call on host arrays: copies them to the GPU, computes, and copies the results back."""

import itertools
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching import Executor, Problem, RunArguments
from solverbind.commands import ALIGNMENT, Stack, contiguous_strides
from solverbind.kernels.sizes import round_up
from solverbind.runtime import Runtime
from solverbind.runtime.transfer import Copy, prefault, receive, send


class StagedTransfer(Executor):
    """An executor that uploads the inputs, runs the commands, and downloads the results.

    Its workspace is the commands' scratch, followed by a contiguous copy of each array.
    """

    def __init__(
        self, problem: Problem, driver: Driver, runtime: Runtime, layouts: tuple[Layout, ...]
    ) -> None:
        super().__init__(problem, driver, runtime, layouts)
        _, *self._offsets, self.workspace_bytes = lay_out([self.workspace_bytes, *self._sizes])
        self.may_wait, self.borrows_workspace = True, False

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        copies = contiguous_copies(self.problem, inputs)
        self._sources = [(x.distinct(), copy.dtype) for x, copy in zip(inputs, copies, strict=True)]
        self._sizes = [stack.nbytes for stack in copies + results]
        arrays = [copy.broadcast(x.shape) for copy, x in zip(copies, inputs, strict=True)]
        return super()._record(arrays, results)

    def run(self, run: RunArguments) -> Any:
        """Calls `after_enqueue` once the results are on the host."""
        assert run.workspace is not None
        on_device = [run.workspace + offset for offset in self._offsets]
        inputs = [
            np.ascontiguousarray(source.array(pointer), dtype)
            for (source, dtype), pointer in zip(self._sources, run.pointers, strict=False)
        ]
        addresses = [array.ctypes.data for array in inputs]
        send(self.runtime, list(map(Copy, on_device, addresses, self._sizes)), run.stream)
        downloads = list(map(Copy, run.pointers, on_device, self._sizes))[len(inputs) :]
        after_enqueue = run.after_enqueue

        def download() -> Any:
            prefault(self.runtime, downloads)
            receive(self.runtime, downloads, run.stream)
            return after_enqueue()

        run.pointers, run.after_enqueue = on_device, download
        return super().run(run)


def contiguous_copies(problem: Problem, inputs: list[Stack]) -> list[Stack]:
    """The layout of each input's copy: contiguous, not broadcast, and in the driver's dtype."""
    return [
        source._replace(strides=contiguous_strides(source.shape), dtype=wanted.dtype)
        for source, wanted in zip(map(Stack.distinct, inputs), problem.inputs, strict=True)
    ]


def lay_out(sizes: list[int]) -> list[int]:
    """The aligned offset of each buffer, when they follow one another, and then their end."""
    return list(itertools.accumulate((round_up(size, ALIGNMENT) for size in sizes), initial=0))
