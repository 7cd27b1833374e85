"""Streams a long batch of host arrays through a device, a chunk at a time.

Each of a few lanes is a thread that sees one chunk through, and then takes the next. One lane's
copies overlap the others' copies and kernels.
"""

import contextlib
import ctypes
import functools
import threading
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from solverbind.arrays import Layout
from solverbind.errors import MissingLibraryError
from solverbind.kernels.sizes import ceil_div
from solverbind.planning import arranging
from solverbind.planning.assembly import STATUS
from solverbind.planning.chunk_stager import ChunkStager
from solverbind.planning.chunks import CHUNKS, Chunk, cut_batch, preferred_members
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Invocation
from solverbind.planning.rooms import Rooms
from solverbind.runtime import ErrorFlag, Gpu, Runtime
from solverbind.runtime.threads import run_side_by_side


class Streamer:
    """Has the interface of `Replayer`."""

    may_wait = True
    uses_mailbox = False

    def __init__(
        self,
        problem: Problem,
        runtime: Runtime,
        layouts: tuple[Layout, ...],
        record: arranging.Record,
        memory_limit: int | None,
        progress: bool,
    ) -> None:
        self.problem, self._progress = problem, progress
        self.runtime: Any = runtime
        self._output_bytes = [output.nbytes for output in problem.outputs if output]
        limit = runtime.memory_bytes // 4 if memory_limit is None else memory_limit
        members = preferred_members(problem, layouts)
        if progress:
            members = min(members, ceil_div(problem.batch, CHUNKS))
        choices = arranging.ON_A_GPU if isinstance(runtime, Gpu) else arranging.ON_THE_HOST
        found = arranging.Arranger(problem, layouts, record, limit).best(choices, members)
        self._arrangement = found
        self.workspace_bytes, self.driver = found.workspace_bytes, found.first.driver
        if self.workspace_bytes > (most := runtime.memory_bytes if memory_limit is None else limit):
            raise MemoryError(
                f"{problem.name}: one member needs {self.workspace_bytes} bytes on "
                f"{runtime.device}, and the limit is {most}"
            )
        self._chunks = functools.partial(cut_batch, problem, layouts, found.members)

    def load(self) -> None:
        for replayer in self._arrangement.replayers.values():
            replayer.load()

    def run(self, call: Invocation) -> Any:
        # Reading these would take longer than solving tiny matrices, so the flag stands in.
        statuses = np.zeros(self.problem.batch_shape, STATUS.dtype)
        mailbox = self.runtime.take_mailbox()
        try:
            self._run_lanes(call, statuses.ctypes.data, mailbox)
            if call.info:
                ctypes.memmove(call.info, statuses.ctypes.data, statuses.nbytes)
            if call.check and mailbox.flag.value:
                self.problem.raise_failures(statuses)
        finally:
            self.runtime.return_mailbox(mailbox)
        return call.meanwhile()

    def _run_lanes(self, call: Invocation, statuses: int, mailbox: ErrorFlag) -> None:
        assert call.workspace is not None
        self.runtime.wait(call.stream)  # on which the workspace was allocated
        streams = self.runtime.side_streams if isinstance(self.runtime, Gpu) else [0]
        chunks, taking = self._chunks(), threading.Lock()
        schedule = self._arrangement.schedule
        rooms = schedule.deal(call.workspace, self._arrangement.sizes, streams)
        waiting = zip(chunks, rooms, strict=False)
        run_chunk = functools.partial(self._run_chunk, call.pointers, statuses, mailbox)

        def run_lane(lane: int) -> None:
            try:
                with self.runtime.beside_capture():
                    while True:
                        with taking:
                            task = next(waiting, None)
                        if task is None:
                            return
                        advance(run_chunk(*task, streams[-1 - lane]))
            finally:
                with taking:
                    chunks.close()  # after a fault or Ctrl-C, the other lanes take no more

        with self._progress_bar() as advance:
            try:
                run_side_by_side(run_lane, schedule.lanes)
            finally:  # a chunk that was cut short may still be at work in the workspace
                for shared in streams[: schedule.scratches]:
                    self.runtime.wait(shared)

    def _run_chunk(
        self,
        pointers: list[int],
        statuses: int,
        mailbox: ErrorFlag,
        chunk: Chunk,
        rooms: Rooms,
        stream: int,
    ) -> int:
        offsets = [*chunk.offsets, *(chunk.first * size for size in self._output_bytes)]
        moved = [pointer + offset for pointer, offset in zip(pointers, offsets, strict=True)]
        info = statuses + chunk.first * STATUS.nbytes
        replayer = self._arrangement.replayers[chunk.layouts]
        if isinstance(replayer, ChunkStager):
            replayer.run_in_turn(moved, info, mailbox, rooms, stream)
        else:
            replayer.run(Invocation(moved, rooms.scratch.address, stream, info, mailbox=mailbox))
        return replayer.problem.batch

    @contextlib.contextmanager
    def _progress_bar(self) -> Iterator[Callable[[int], object]]:
        if not self._progress:
            yield lambda members: None
            return
        try:
            from tqdm.auto import tqdm
        except ImportError as error:
            raise MissingLibraryError.for_extra("tqdm", "notebook") from error
        with tqdm(total=self.problem.batch, desc=self.problem.name, unit=" matrices") as bar:
            yield bar.update
