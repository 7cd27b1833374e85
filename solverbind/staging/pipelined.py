"""Streams a long batch of host arrays through a device, a chunk at a time.

Three workers each own a thread, a stream and a part of the workspace. A worker copies a chunk in,
computes it and copies it out, and its copies overlap the others' kernels.
"""

import contextlib
import functools
import threading
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solverbind.arrays import Layout
from solverbind.batching import Executor, Problem, RunArguments
from solverbind.batching.assembly import STATUS
from solverbind.commands import Kernel
from solverbind.errors import MissingLibraryError
from solverbind.kernels.sizes import ceil_div
from solverbind.runtime import Gpu, Runtime
from solverbind.runtime.threads import run_in_parallel
from solverbind.staging.chunks import CHUNKS, Chunk, chunk_layouts, cut_batch, preferred_members

WORKERS = 3

Layouts = tuple[Layout, ...]


class PipelinedTransfer:
    """Has the interface of `Executor`. `record` gives the executor for one chunk."""

    may_wait, borrows_workspace = True, False

    def __init__(
        self,
        problem: Problem,
        runtime: Runtime,
        layouts: Layouts,
        record: Callable[[Layouts], Executor],
        memory_limit: int | None,
        progress: bool,
    ) -> None:
        self.problem, self.runtime, self._layouts = problem, runtime, layouts
        self._record, self._progress = functools.cache(record), progress
        limit = runtime.memory_bytes // 4 if memory_limit is None else memory_limit
        most = preferred_members(problem, layouts)
        if progress:
            most = min(most, ceil_div(problem.batch, CHUNKS))
        for workers in range(WORKERS if isinstance(runtime, Gpu) else 1, 0, -1):
            self.members = self._longest_chunk(most, limit // workers)
            if workers * self._chunk_bytes(self.members) <= limit:
                break
        self.workers = min(workers, ceil_div(problem.batch, self.members))
        self.workspace_bytes = self.workers * self._chunk_bytes(self.members)
        if self.workspace_bytes > (
            bound := runtime.memory_bytes if memory_limit is None else limit
        ):
            raise MemoryError(
                f"{problem.name}: one member needs {self.workspace_bytes} bytes on "
                f"{runtime.device}, and the limit is {bound}"
            )
        self._executors = self._record_chunks(self.members)
        self._record.cache_clear()
        self.driver = next(iter(self._executors.values())).driver

    def _record_chunks(self, members: int) -> dict[Layouts, Executor]:
        return {x: self._record(x) for x in chunk_layouts(self.problem, self._layouts, members)}

    def _chunk_bytes(self, members: int) -> int:
        """The short last chunk counts too, since it may take an algorithm with more scratch."""
        return max(each.workspace_bytes for each in self._record_chunks(members).values())

    def _longest_chunk(self, most: int, limit: int) -> int:
        """The members of a chunk that needs at most `limit` bytes, or 1 if there is none."""

        def in_proportion(members: int) -> int:
            return min(max(members * limit // self._chunk_bytes(members), 1), most)

        members = most
        while in_proportion(members) < members:
            members = in_proportion(members)
        longer = in_proportion(members)  # A shorter chunk may have taken less scratch a member.
        return longer if self._chunk_bytes(longer) <= limit else members

    @property
    def kernels(self) -> set[Kernel]:
        return {kernel for executor in self._executors.values() for kernel in executor.kernels}

    def load(self) -> None:
        for executor in self._executors.values():
            executor.load()

    def run(self, run: RunArguments) -> Any:
        runtime = self.runtime
        failures: dict[int, NDArray[np.int32]] = {}  # by the first member of their chunk
        runtime.wait(run.stream)  # The workspace was allocated on it.
        streams = runtime.side_streams if isinstance(runtime, Gpu) else [0]
        chunks, taking = cut_batch(self.problem, self._layouts, self.members), threading.Lock()

        def take_chunk() -> Chunk | None:
            with taking:
                return next(chunks, None)

        def work(worker: int) -> None:
            assert run.workspace is not None
            workspace = run.workspace + worker * (self.workspace_bytes // self.workers)
            with runtime.relaxed_capture():
                try:
                    while chunk := take_chunk():
                        advance(self._run_chunk(chunk, run, workspace, streams[worker], failures))
                finally:  # After a fault or Ctrl-C, the other workers take no more chunks.
                    with taking:
                        chunks.close()
                    runtime.wait(streams[worker])

        with self._progress_bar() as advance:
            run_in_parallel(work, self.workers)
        if run.on_failure and failures:
            statuses = np.zeros(self.problem.batch, STATUS.dtype)
            for first, some in failures.items():
                statuses[first : first + len(some)] = some
            run.on_failure(statuses)
        return run.after_enqueue()

    def _run_chunk(
        self,
        chunk: Chunk,
        whole: RunArguments,
        workspace: int,
        stream: int,
        failures: dict[int, NDArray[np.int32]],
    ) -> int:
        """Puts the statuses in `failures` if any is not OK, and returns the number of members."""
        outputs = [chunk.first * output.nbytes for output in self.problem.outputs if output]
        pointers = list(map(sum, zip(whole.pointers, chunk.offsets + outputs, strict=True)))
        info = whole.info and whole.info + chunk.first * STATUS.nbytes
        on_failure = functools.partial(failures.__setitem__, chunk.first)
        executor = self._executors[chunk.layouts]
        executor.run(RunArguments(pointers, workspace, stream, info, on_failure=on_failure))
        return executor.problem.batch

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
