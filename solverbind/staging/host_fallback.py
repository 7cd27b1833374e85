"""Runs a whole call on the CPU, for arrays on a GPU that the compiler cannot serve."""

from typing import Any

import numpy as np

from solverbind.arrays import Layout
from solverbind.batching.assembly import STATUS, result_stacks
from solverbind.batching.executor import Executor, RunArguments
from solverbind.commands import Kernel
from solverbind.runtime import Gpu
from solverbind.runtime.transfer import Copy, receive, send


class HostFallback:
    """Has the interface of `Executor`. Every driver on a GPU needs some kernel of ours."""

    may_wait = borrows_workspace = True
    workspace_bytes = 0
    kernels: frozenset[Kernel] = frozenset()

    def __init__(self, on_host: Executor, gpu: Gpu, layouts: tuple[Layout, ...]) -> None:
        self.problem, self.driver, self.runtime = on_host.problem, on_host.driver, gpu
        self._on_host, self._spans = on_host, [layout.span() for layout in layouts]

    def load(self) -> None:
        self._on_host.load()

    def run(self, run: RunArguments) -> Any:
        count, sizes = len(self._spans), [stack.nbytes for stack in result_stacks(self.problem)]
        sizes += [self.problem.batch * STATUS.nbytes, self._on_host.workspace_bytes]
        memory = [np.empty(size, np.uint8) for size in (*map(len, self._spans), *sizes)]
        *places, info, workspace = (array.ctypes.data for array in memory)

        inputs = list(zip(places, run.pointers, self._spans, strict=False))
        copies = [Copy(place, source + span.start, len(span)) for place, source, span in inputs]
        receive(self.runtime, copies, run.stream)
        pointers = [place - span.start for place, _, span in inputs] + places[count:]
        try:
            self._on_host.run(RunArguments(pointers, workspace, 0, info, on_failure=run.on_failure))
        finally:  # A failure still leaves its statuses, and the other members' results.
            results = map(
                Copy, [*run.pointers[count:], run.info or 0], [*places[count:], info], sizes
            )
            send(self.runtime, [copy for copy in results if copy.target], run.stream)
        return run.after_enqueue()
