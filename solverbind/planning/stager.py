"""Runs a call on a GPU for arrays that are on the host."""

import itertools
import threading
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from solverbind.arrays import Layout
from solverbind.kernels.sizes import round_up
from solverbind.planning.assembly import STATUS
from solverbind.planning.batching import distinct
from solverbind.planning.problem import Driver, Problem
from solverbind.planning.replayer import Replayer
from solverbind.runtime import Runtime
from solverbind.runtime.transfer import receive, send
from solverbind.tape import compact_strides
from solverbind.tape.recording import ALIGNMENT


class Scratch(NamedTuple):
    """Threads can share it: they queue their work on its stream, one at a time."""

    address: int
    stream: int
    turn: threading.Lock


class Stager(Replayer):
    """Its workspace is the tape's scratch, and then room for copies of the arrays and statuses."""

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
        sizes = [round_up(x, ALIGNMENT) for x in [*(x.nbytes for x in copies), *self._result_bytes]]
        *self._offsets, self.room_bytes = itertools.accumulate(sizes, initial=0)
        self.workspace_bytes += self.room_bytes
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
        *places, _ = self._upload(pointers, workspace + self.tape.workspace_bytes, stream)

        def download() -> Any:
            self._download_results(pointers, places, stream)
            self.runtime.wait(stream)  # for `info`, where every result is empty
            return meanwhile()

        return super().run(places, workspace, stream, info, session, check, download)

    def run_in_turn(
        self, pointers: list[int], room: int, stream: int, info: int, scratch: Scratch
    ) -> None:
        """Only the work takes a turn. The copies have `room` and `stream` to themselves."""
        *places, statuses = self._upload(pointers, room, stream)
        with scratch.turn:
            super().run(places, scratch.address, scratch.stream, statuses, None, check=False)
            self.runtime.order(scratch.stream, stream)
        self._download_results([*pointers, info], [*places, statuses], stream)

    def _upload(self, pointers: list[int], room: int, stream: int) -> list[int]:
        """Gives the addresses in the room: of the inputs, the results and the statuses."""
        places = [room + offset for offset in self._offsets]
        inputs = zip(self._sources, self.problem.inputs, pointers, places, strict=False)
        for source, wanted, pointer, place in inputs:
            if source.size:
                array = np.ascontiguousarray(source.array(pointer), wanted.dtype)
                send(self.runtime, place, array.ctypes.data, array.nbytes, stream)
        return places

    def _download_results(self, pointers: list[int], places: list[int], stream: int) -> None:
        results = slice(len(self._sources), None)
        sizes = self._result_bytes
        for pointer, place, size in zip(pointers[results], places[results], sizes, strict=False):
            if size:
                receive(self.runtime, pointer, place, size, stream)
