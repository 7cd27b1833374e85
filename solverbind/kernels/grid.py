"""Launches in which several blocks share each member, and meet at barriers (core/grid.cuh)."""

import numpy as np

from solverbind.commands import Argument, CommandList, Kernel
from solverbind.commands.types import Launch

COUNTER_PITCH = 32  # entries, so that each member's counter has a cache line


class Grid:
    """Gives each member an equal share of the multiprocessors, but at most `max_parts` blocks."""

    def __init__(self, commands: CommandList, batch: int, max_parts: int) -> None:
        self._commands, self._batch, self._passed = commands, batch, 0
        self.parts = max(min(commands.limits.multiprocessors // batch, max_parts), 1)
        self._counters = None
        if self.parts > 1 and commands.limits.cooperative:
            self._counters = commands.scratch((batch, COUNTER_PITCH, 1), np.uint32)
            commands.clear(self._counters)

    def launch(
        self, kernel: Kernel, *arguments: Argument, phases: int, threads: int, shared_bytes: int
    ) -> None:
        """The kernel's last parameter is a `Grid`, and each of the others is one argument.

        A multiprocessor must be able to hold a block.
        """
        cooperative = self._counters is not None
        at_once = phases if cooperative or self.parts == 1 else 1
        for begin in range(0, phases, at_once):
            grid = (self._counters, self.parts, self._passed, begin, begin + at_once)
            shape = (self._batch * self.parts, threads, shared_bytes)
            self._commands.steps.append(
                Launch(kernel, (*arguments, *grid), *shape, cooperative=cooperative)
            )
        self._passed += phases - 1
