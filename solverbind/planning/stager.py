"""Runs a call on a GPU for arrays that are on the host."""

import itertools
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.commands import CommandList, Stack, contiguous_strides
from solverbind.commands.recording import ALIGNMENT
from solverbind.kernels.sizes import round_up
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Invocation, Replayer
from solverbind.planning.rooms import Sizes
from solverbind.runtime.transfer import Copy, receive, send


class OnCopies(Replayer):
    """Its tape works on compact copies, in a room for the inputs and a room for the results."""

    def __init__(
        self, problem: Problem, driver: Driver, commands: CommandList, layouts: tuple[Layout, ...]
    ) -> None:
        super().__init__(problem, driver, commands, layouts)
        self.sizes = Sizes(*self._room_bytes, self.commands.workspace_bytes)

    def _record(self, inputs: list[Stack], results: list[Stack]) -> Stack:
        self._sources, copies = (
            list(map(Stack.distinct, inputs)),
            compact_copies(self.problem, inputs),
        )
        arrays = [copy.broadcast(x.shape) for copy, x in zip(copies, inputs, strict=True)]
        status = super()._record(arrays, results)

        self._input_bytes = [x.nbytes for x in copies]
        self._result_bytes = [x.nbytes for x in (*results, status)]
        *self._input_offsets, input_bytes = lay_out(self._input_bytes)
        *self._result_offsets, result_bytes = lay_out(self._result_bytes)
        self._room_bytes = input_bytes, result_bytes
        return status

    def _upload(self, pointers: list[int], room: int, stream: int) -> list[int]:
        """Gives the inputs' addresses in the room."""
        places = [room + offset for offset in self._input_offsets]
        inputs = zip(self._sources, self.problem.inputs, pointers, strict=False)
        arrays = [np.ascontiguousarray(x.array(at), wanted.dtype) for x, wanted, at in inputs]
        copies = [Copy(at, x.ctypes.data, x.nbytes) for at, x in zip(places, arrays, strict=True)]
        send(self.runtime, copies, stream)
        return places

    def _downloads(self, pointers: list[int], places: list[int]) -> list[Copy]:
        return list(map(Copy, pointers[len(self._sources) :], places, self._result_bytes))


class Stager(OnCopies):
    """Its workspace is the tape's scratch, and then the two rooms."""

    def __init__(
        self, problem: Problem, driver: Driver, commands: CommandList, layouts: tuple[Layout, ...]
    ) -> None:
        super().__init__(problem, driver, commands, layouts)
        self.workspace_bytes = sum(self.sizes)
        self.may_wait, self.uses_mailbox = True, False

    def run(self, call: Invocation) -> Any:
        """`meanwhile` is called once the results are on the host."""
        assert call.workspace is not None
        pointers, stream, meanwhile = call.pointers, call.stream, call.meanwhile
        room = call.workspace + self.sizes.scratch
        inputs = self._upload(pointers, room, stream)
        results = [room + self.sizes.inputs + offset for offset in self._result_offsets[:-1]]

        def download() -> Any:
            receive(self.runtime, self._downloads(pointers, results), stream)
            return meanwhile()

        call.pointers, call.meanwhile = inputs + results, download
        return super().run(call)


def compact_copies(problem: Problem, inputs: list[Stack]) -> list[Stack]:
    """What crosses the bus for each: its distinct entries, in the dtype of the work."""
    return [
        source._replace(strides=contiguous_strides(source.shape), dtype=wanted.dtype)
        for source, wanted in zip(map(Stack.distinct, inputs), problem.inputs, strict=True)
    ]


def lay_out(sizes: list[int]) -> list[int]:
    """The offset of each, and then the end."""
    return list(itertools.accumulate((round_up(size, ALIGNMENT) for size in sizes), initial=0))
