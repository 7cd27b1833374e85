"""Runs a call on a GPU for arrays that are on the host."""

import contextlib
import itertools
from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind.arrays import Layout
from solverbind.kernels.sizes import round_up
from solverbind.planning.assembly import STATUS
from solverbind.planning.batching import distinct
from solverbind.planning.problem import Driver, Problem
from solverbind.planning.replayer import Replayer
from solverbind.planning.rooms import Rooms, Sizes
from solverbind.runtime import Runtime
from solverbind.runtime.transfer import receive, send
from solverbind.tape import compact_strides
from solverbind.tape.recording import ALIGNMENT


class Stager(Replayer):
    """Its workspace is the tape's scratch, and then rooms for the inputs and the results."""

    def __init__(
        self, problem: Problem, driver: Driver, runtime: Runtime, layouts: tuple[Layout, ...]
    ) -> None:
        self._sources = [distinct(layout.stack(0)) for layout in layouts]
        copies = [
            source._replace(strides=compact_strides(source.shape), dtype=wanted.dtype)
            for source, wanted in zip(self._sources, problem.inputs, strict=True)
        ]
        on_gpu = tuple(
            Layout(layout.shape, copy.broadcast(layout.shape).strides, copy.dtype, runtime.device)
            for copy, layout in zip(copies, layouts, strict=True)
        )
        super().__init__(problem, driver, runtime, on_gpu)
        self._result_bytes = [problem.batch * x.nbytes for x in (*problem.outputs, STATUS) if x]
        *self._input_offsets, inputs = _lay_out([x.nbytes for x in copies])
        *self._result_offsets, results = _lay_out(self._result_bytes)
        self.sizes = Sizes(inputs, results, self.tape.workspace_bytes)
        self.workspace_bytes = sum(self.sizes)
        self.may_wait, self.needs_only_statuses = True, False

    def run(
        self,
        pointers: list[int],
        workspace: int | None,
        stream: int,
        info: int | None,
        session: Any,
        check: bool,
        meanwhile: Callable[[], Any] = lambda: None,
    ) -> Any:
        """`meanwhile` is called once the results are on the host."""
        assert workspace is not None
        room = workspace + self.sizes.scratch
        inputs = self._upload(pointers, room, stream)
        results = [room + self.sizes.inputs + offset for offset in self._result_offsets[:-1]]

        def download() -> Any:
            self._download_results(pointers, results, stream)
            self.runtime.wait(stream)  # for `info`, where every result is empty
            return meanwhile()

        return super().run(inputs + results, workspace, stream, info, session, check, download)

    def run_in_turn(self, pointers: list[int], info: int, rooms: Rooms, stream: int) -> None:
        """The copies have `stream` to themselves."""
        *results, statuses = (rooms.results.address + offset for offset in self._result_offsets)
        with contextlib.ExitStack() as until_downloaded:
            with rooms.inputs.turn:
                places = self._upload(pointers, rooms.inputs.address, stream) + results
                until_downloaded.enter_context(rooms.results.turn)
                with rooms.scratch.turn:
                    super().run(places, rooms.scratch.address, rooms.stream, statuses, None, False)
                    self.runtime.order(rooms.stream, stream)
                self.runtime.wait(stream)
            self._download_results([*pointers, info], [*results, statuses], stream)

    def _upload(self, pointers: list[int], room: int, stream: int) -> list[int]:
        """Gives the inputs' addresses in the room."""
        places = [room + offset for offset in self._input_offsets]
        inputs = zip(self._sources, self.problem.inputs, pointers, places, strict=False)
        for source, wanted, pointer, place in inputs:
            if source.size:
                array = np.ascontiguousarray(source.array(pointer), wanted.dtype)
                send(self.runtime, place, array.ctypes.data, array.nbytes, stream)
        return places

    def _download_results(self, pointers: list[int], places: list[int], stream: int) -> None:
        targets = pointers[len(self._sources) :]
        for target, place, size in zip(targets, places, self._result_bytes, strict=False):
            if size:
                receive(self.runtime, target, place, size, stream)


def _lay_out(sizes: list[int]) -> list[int]:
    """The offset of each, and then the end."""
    return list(itertools.accumulate((round_up(size, ALIGNMENT) for size in sizes), initial=0))
