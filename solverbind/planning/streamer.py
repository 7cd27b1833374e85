"""Streams a long batch of host arrays through a device, a chunk at a time.

Each of a few lanes is a thread that sees one chunk through, and then takes the next. One lane's
copies overlap the others' copies and kernels.
"""

import contextlib
import ctypes
import functools
import math
import threading
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from solverbind.arrays import Layout
from solverbind.errors import MissingLibraryError
from solverbind.kernels.sizes import ceil_div
from solverbind.planning.assembly import STATUS
from solverbind.planning.chunks import CHUNKS, Chunk, cut_batch, preferred_members
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Invocation, Replayer
from solverbind.planning.rooms import Rooms, Schedule
from solverbind.planning.stager import Stager
from solverbind.runtime import Gpu, Runtime
from solverbind.runtime.threads import run_side_by_side

Record = Callable[[tuple[Layout, ...]], Replayer]


class Choice(NamedTuple):
    """A schedule, for the chunks that it suits."""

    schedule: Schedule
    most_steps: float = math.inf  # of the tape
    least_growth: int = 0  # from the inputs' bytes to the results'

    def suits(self, chunk: Replayer) -> bool:
        grows = chunk.sizes.results >= self.least_growth * chunk.sizes.inputs
        return len(chunk.tape.steps) <= self.most_steps and grows


# More rooms overlap better, but they make chunks shorter, and every chunk pays for every step and
# copy. With more scratches, one chunk's kernels fill what another's leave idle. One room for inputs
# keeps up where they are read early and are the lesser part of the copies, or the steps are many.
ON_A_GPU = (
    Choice(Schedule(4, 4, 4, 2), most_steps=6),
    Choice(Schedule(5, 1, 4, 4), most_steps=256, least_growth=2),
    Choice(Schedule(4, 2, 3, 2), most_steps=512),
    Choice(Schedule(4, 1, 3, 2)),
)
ON_THE_HOST = (Choice(Schedule(1, 1, 1, 1)),)


class Streamer:
    """Has the interface of `Replayer`."""

    may_wait = True
    uses_mailbox = False

    def __init__(
        self,
        problem: Problem,
        runtime: Runtime,
        layouts: tuple[Layout, ...],
        record: Record,
        memory_limit: int | None,
        progress: bool,
    ) -> None:
        self.problem, self._progress = problem, progress
        self.runtime: Any = runtime
        self._chunks = functools.partial(cut_batch, problem, layouts)
        self._output_bytes = [output.nbytes for output in problem.outputs if output]
        limit = runtime.memory_bytes // 4 if memory_limit is None else memory_limit
        members, record = preferred_members(problem, layouts), functools.cache(record)
        if progress:
            members = min(members, ceil_div(problem.batch, CHUNKS))
        for choice in ON_A_GPU if isinstance(runtime, Gpu) else ON_THE_HOST:
            schedule = choice.schedule
            if choice.suits(first := self._fit(record, members, schedule, limit)):
                break
        self._members = first.problem.batch
        chunks = self._chunks(self._members)
        self._replayers = {chunk.layouts: record(chunk.layouts) for chunk in chunks}
        scratch_bytes = max(each.sizes.scratch for each in self._replayers.values())
        self._sizes = first.sizes._replace(scratch=scratch_bytes)
        for lanes in range(min(ceil_div(problem.batch, self._members), schedule.lanes), 0, -1):
            self._schedule = schedule.with_at_most(lanes)
            needed = self._schedule.workspace_bytes(self._sizes)
            if needed <= limit:
                break
        if needed > (most := runtime.memory_bytes if memory_limit is None else limit):
            raise MemoryError(
                f"{problem.name}: one member needs {needed} bytes on {runtime.device}, "
                f"and the limit is {most}"
            )
        self.workspace_bytes = needed
        self.driver = first.driver

    def load(self) -> None:
        for replayer in self._replayers.values():
            replayer.load()

    def _fit(self, record: Record, most: int, schedule: Schedule, limit: int) -> Replayer:
        """Shortens the chunks until they fit, and gives the first one."""

        def attempt(members: int) -> tuple[Replayer, int]:
            """Also the members that would fill the limit at this rate."""
            first = record(next(self._chunks(max(members, 1))).layouts)
            used = schedule.with_at_most(ceil_div(self.problem.batch, first.problem.batch))
            return first, first.problem.batch * limit // used.workspace_bytes(first.sizes)

        first, room = attempt(most)
        while room < first.problem.batch > 1:
            first, room = attempt(room)
        # A shorter batch may have taken a leaner recipe.
        longer, room = attempt(min(room, most))
        return longer if longer.problem.batch <= room else first

    def run(self, call: Invocation) -> Any:
        assert call.workspace is not None
        statuses = np.zeros(self.problem.batch_shape, STATUS.dtype)
        self.runtime.wait(call.stream)  # on which the workspace was allocated
        streams = self.runtime.side_streams if isinstance(self.runtime, Gpu) else [0]
        chunks, taking = self._chunks(self._members), threading.Lock()
        rooms = self._schedule.deal(call.workspace, self._sizes, streams)
        waiting = zip(chunks, rooms, strict=False)

        def run_lane(lane: int) -> None:
            try:
                with self.runtime:
                    while True:
                        with taking:
                            task = next(waiting, None)
                        if task is None:
                            return
                        advance(self._run_chunk(*task, call.pointers, statuses, streams[-1 - lane]))
            finally:
                with taking:
                    chunks.close()  # after a fault or Ctrl-C, the other lanes take no more

        with self._progress_bar() as advance:
            try:
                run_side_by_side(run_lane, self._schedule.lanes)
            finally:  # a chunk that was cut short may still be at work in the workspace
                for shared in streams[: self._schedule.scratches]:
                    self.runtime.wait(shared)
        if call.info:
            ctypes.memmove(call.info, statuses.ctypes.data, statuses.nbytes)
        if call.check:
            self.problem.raise_failures(statuses)
        return call.meanwhile()

    def _run_chunk(
        self, chunk: Chunk, rooms: Rooms, pointers: list[int], statuses: Any, stream: int
    ) -> int:
        offsets = [*chunk.offsets, *(chunk.first * size for size in self._output_bytes)]
        moved = [pointer + offset for pointer, offset in zip(pointers, offsets, strict=True)]
        info = statuses.ctypes.data + chunk.first * statuses.itemsize
        replayer = self._replayers[chunk.layouts]
        if isinstance(replayer, Stager):
            replayer.run_in_turn(moved, info, rooms, stream)
        else:
            replayer.run(Invocation(moved, rooms.scratch.address, stream, info))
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
