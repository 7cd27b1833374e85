"""Chooses the length of a streamed call's chunks, and their schedule, within a memory limit."""

import functools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from solverbind.arrays import Layout
from solverbind.kernels.sizes import ceil_div
from solverbind.planning.chunks import chunk_layouts
from solverbind.planning.problem import Problem
from solverbind.planning.replayer import Replayer
from solverbind.planning.rooms import Schedule, Sizes

Record = Callable[[tuple[Layout, ...], int, bool], Replayer]  # with `abreast` and `keeps_room`


class Choice(NamedTuple):
    """A schedule, for the chunks that it suits."""

    schedule: Schedule
    most_steps: float = math.inf  # of the tape
    least_members: int = 0
    most_members: float = math.inf
    least_growth: int = 0  # from the inputs' bytes to the results'
    least_input_bytes: int = 0
    least_input_share: float = 0  # of all the chunk's bytes

    def suits(self, chunk: Replayer) -> bool:
        return (
            len(chunk.commands.steps) <= self.most_steps
            and self.least_members <= chunk.problem.batch <= self.most_members
            and self.least_input_bytes <= chunk.sizes.inputs
            and self.least_input_share * sum(chunk.sizes) <= chunk.sizes.inputs
            and self.least_growth * chunk.sizes.inputs <= chunk.sizes.results
        )


# More rooms overlap better, but they make chunks shorter, and every chunk pays for every step and
# copy. With more scratches, one chunk's kernels fill what another's leave idle, which is little if
# it has thousands of members. One room for inputs keeps up where they are the lesser part of the
# copies and it changes hands seldom, or where the work is long: with many steps, or with matrices
# so large that a chunk has few. Where the other rooms cost little, every lane has its own.
ON_A_GPU = (
    Choice(Schedule(4, 4, 4, 2), most_steps=7),
    Choice(Schedule(4, 4, 4, 4), least_input_share=0.9, least_members=12),
    Choice(Schedule(3, 3, 3, 3), least_input_share=0.9),
    Choice(Schedule(5, 1, 4, 4), most_steps=256, least_growth=2, least_input_bytes=12_000_000),
    Choice(Schedule(4, 3, 4, 1), least_members=2**12),
    Choice(Schedule(5, 1, 3, 3), most_members=6),
    Choice(Schedule(4, 2, 3, 2), most_steps=512),
    Choice(Schedule(4, 1, 3, 2)),
    Choice(Schedule(3, 1, 2, 2)),
    Choice(Schedule(2, 1, 1, 1)),
)
ON_THE_HOST = (Choice(Schedule(1, 1, 1, 1)),)
# With fewer members at work, a room for one more gains more than a room that hides a copy.
ENOUGH_AT_WORK = 3


class Arrangement(NamedTuple):
    schedule: Schedule
    replayers: dict[tuple[Layout, ...], Replayer]

    @property
    def first(self) -> Replayer:
        """Of the first chunk, which is the longest."""
        return next(iter(self.replayers.values()))

    @property
    def members(self) -> int:
        return self.first.problem.batch

    @property
    def sizes(self) -> Sizes:
        """A short chunk at the end may take a recipe with more scratch."""
        scratch = max(each.sizes.scratch for each in self.replayers.values())
        return self.first.sizes._replace(scratch=scratch)

    @property
    def workspace_bytes(self) -> int:
        return self.schedule.workspace_bytes(self.sizes)

    @property
    def at_work(self) -> int:
        """A vendor's solver leaves no room beside it for another chunk."""
        return self.members * (1 if self.first.commands.may_wait else self.schedule.scratches)


class Arranger:
    def __init__(
        self, problem: Problem, layouts: tuple[Layout, ...], record: Record, limit: int
    ) -> None:
        self._problem, self._layouts, self._limit = problem, layouts, limit
        self._record = functools.cache(record)

    def best(self, choices: Sequence[Choice], most: int) -> Arrangement:
        """With chunks of at most that many members. If none fits, it is the last choice's."""
        fitting = []
        for choice in choices:
            found = self._longest(choice.schedule, most)
            if choice.suits(found.first) and found.workspace_bytes <= self._limit:
                if found.at_work >= ENOUGH_AT_WORK:
                    return found
                fitting.append(found)
        return max(fitting, key=lambda each: each.at_work, default=found)

    def _longest(self, schedule: Schedule, most: int) -> Arrangement:
        """Shortens the chunks until they fit, or have one member."""
        found = self._attempt(schedule, most)
        while self._room(found) < found.members:
            found = self._attempt(schedule, self._room(found))
        # A shorter batch may have taken a leaner recipe.
        longer = self._attempt(schedule, min(self._room(found), most))
        return longer if longer.workspace_bytes <= self._limit else found

    def _attempt(self, schedule: Schedule, members: int) -> Arrangement:
        schedule = schedule.with_at_most(ceil_div(self._problem.batch, members))
        kinds = chunk_layouts(self._problem, self._layouts, members)
        abreast, keeps_room = schedule.scratches, schedule.inputs == schedule.lanes
        return Arrangement(schedule, {x: self._record(x, abreast, keeps_room) for x in kinds})

    def _room(self, found: Arrangement) -> int:
        """The members that would fill the limit at this rate, or one."""
        return max(found.members * self._limit // found.workspace_bytes, 1)
