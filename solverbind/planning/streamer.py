"""Streams a long batch of host arrays through a device, a chunk at a time.

Each of a few threads has a stream and a workspace, and takes the next chunk when it is free. One
thread's copies overlap the others' copies and kernels.
"""

import contextlib
import ctypes
import functools
import itertools
import math
import threading
from collections.abc import Callable, Generator, Iterator
from typing import Any, NamedTuple

import numpy as np

from solverbind.arrays import Layout
from solverbind.errors import MissingLibraryError
from solverbind.kernels.sizes import ceil_div
from solverbind.planning.assembly import STATUS
from solverbind.planning.batching import distinct
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Replayer
from solverbind.runtime import Gpu, Runtime
from solverbind.runtime.threads import run_side_by_side

# How many lanes serve tapes of up to how many steps. More lanes overlap better, but their chunks
# are shorter, and each chunk pays for every step.
LANES = {5: 8, 3: 32, 2: math.inf}
CHUNKS = 16  # enough to hide the first copy in and the last copy out
LEAST_CHUNK_BYTES = 2**28  # in and out. With less, the overlap gains less than the cuts cost
MOST_CHUNK_BYTES = 2**30

Record = Callable[[tuple[Layout, ...]], Replayer]


class Chunk(NamedTuple):
    first: int  # its first member, in the flattened batch
    layouts: tuple[Layout, ...]
    offsets: list[int]  # of each input, in bytes


class Streamer:
    """Has the interface of `Replayer`."""

    may_wait = True
    needs_only_statuses = False

    def __init__(
        self,
        problem: Problem,
        runtime: Runtime,
        layouts: tuple[Layout, ...],
        record: Record,
        memory_limit: int | None,
        progress: bool,
    ) -> None:
        self.problem, self._layouts, self._progress = problem, layouts, progress
        self.runtime: Any = runtime
        self._output_bytes = [math.prod(x.shape) * x.dtype.itemsize for x in problem.outputs if x]
        limit = runtime.memory_bytes // 4 if memory_limit is None else memory_limit
        members, record = preferred_members(problem, layouts), functools.cache(record)
        if progress:
            members = min(members, ceil_div(problem.batch, CHUNKS))
        choices = LANES if isinstance(runtime, Gpu) else {1: math.inf}
        for most_lanes, most_steps in choices.items():
            first, lanes = self._fit(record, members, most_lanes, limit)
            if len(first.tape.steps) <= most_steps:
                break
        self._members = first.problem.batch
        chunks = self._chunks(self._members)
        self._replayers = {chunk.layouts: record(chunk.layouts) for chunk in chunks}
        self._lane_bytes = max(each.workspace_bytes for each in self._replayers.values())
        if self._lane_bytes > (most := runtime.memory_bytes if memory_limit is None else limit):
            raise MemoryError(
                f"{problem.name}: one member needs {self._lane_bytes} bytes on {runtime.device}, "
                f"and the limit is {most}"
            )
        self._lanes = max(min(lanes, limit // self._lane_bytes), 1)
        self.workspace_bytes = self._lanes * self._lane_bytes
        self.driver = first.driver

    def load(self) -> None:
        for replayer in self._replayers.values():
            replayer.load()

    def _fit(
        self, record: Record, members: int, most_lanes: int, limit: int
    ) -> tuple[Replayer, int]:
        """Shortens the chunks until they fit. Gives the first one, and the number of lanes."""
        while True:
            first = record(next(self._chunks(members)).layouts)
            members = first.problem.batch
            lanes = min(ceil_div(self.problem.batch, members), most_lanes)
            needed = lanes * first.workspace_bytes
            if needed <= limit or members == 1:
                return first, lanes
            members = max(members * limit // needed, 1)

    def _chunks(self, members: int) -> Generator[Chunk, None, None]:
        """Cuts one batch axis, and takes those before it one index at a time."""
        shape = self.problem.batch_shape
        axis = next(i for i in range(len(shape)) if math.prod(shape[i + 1 :]) <= members)
        step = members // math.prod(shape[axis + 1 :])
        for *outer, start in itertools.product(
            *map(range, shape[:axis]), range(0, shape[axis], step)
        ):
            cuts = [*(slice(i, i + 1) for i in outer), slice(start, start + step)]
            cuts += [slice(None)] * (len(shape) - len(cuts))
            parts = [
                _cut(layout, len(wanted.shape), cuts)
                for layout, wanted in zip(self._layouts, self.problem.inputs, strict=True)
            ]
            first = np.ravel_multi_index([cut.start or 0 for cut in cuts], shape)
            yield Chunk(int(first), tuple(x for x, _ in parts), [offset for _, offset in parts])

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
        assert workspace is not None
        statuses = np.zeros(self.problem.batch_shape, STATUS.dtype)
        waiting, taking = self._chunks(self._members), threading.Lock()
        self.runtime.wait(stream)  # on which the workspace was allocated

        def run_lane(lane: int) -> None:
            own = self.runtime.side_streams[lane] if isinstance(self.runtime, Gpu) else 0
            try:
                with self.runtime:
                    while True:
                        with taking:
                            chunk = next(waiting, None)
                        if chunk is None:
                            return
                        advance(self._run_chunk(chunk, pointers, workspace, lane, own, statuses))
            finally:
                with taking:
                    waiting.close()  # after a fault or Ctrl-C, the other lanes take no more
                with self.runtime:
                    self.runtime.wait(own)

        with self._progress_bar() as advance:
            run_side_by_side(run_lane, self._lanes)
        if info:
            ctypes.memmove(info, statuses.ctypes.data, statuses.nbytes)
        if check:
            self.problem.raise_failures(statuses)
        return meanwhile()

    def _run_chunk(
        self,
        chunk: Chunk,
        pointers: list[int],
        workspace: int,
        lane: int,
        stream: int,
        statuses: Any,
    ) -> int:
        offsets = [*chunk.offsets, *(chunk.first * size for size in self._output_bytes)]
        moved = [pointer + offset for pointer, offset in zip(pointers, offsets, strict=True)]
        info = statuses.ctypes.data + chunk.first * statuses.itemsize
        replayer = self._replayers[chunk.layouts]
        replayer.run(moved, workspace + lane * self._lane_bytes, stream, info, None, check=False)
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


def preferred_members(problem: Problem, layouts: tuple[Layout, ...]) -> int:
    """In a chunk, where memory is no limit."""
    input_bytes = sum(distinct(layout.stack(0)).nbytes for layout in layouts)
    output_bytes = sum(math.prod(x.shape) * x.dtype.itemsize for x in problem.outputs if x)
    member_bytes = input_bytes // max(problem.batch, 1) + output_bytes or 1
    wanted = max(ceil_div(problem.batch, CHUNKS), LEAST_CHUNK_BYTES // member_bytes)
    return max(min(wanted, problem.batch, MOST_CHUNK_BYTES // member_bytes), 1)


def _cut(layout: Layout, core_axes: int, cuts: list[slice]) -> tuple[Layout, int]:
    """An input's batch axes are the last of the batch's, and those of length 1 are broadcast."""
    own = cuts[len(cuts) - len(layout.shape) + core_axes :]
    kept = (cut if n > 1 else slice(None) for cut, n in zip(own, layout.shape, strict=False))
    part = layout.stack(0).part[tuple(kept)]
    return layout._replace(shape=part.shape), part.offset
