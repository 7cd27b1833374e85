"""How the chunks of a streamed call share its workspace.

A chunk needs a room for its inputs until they have been read, scratch while its work is queued, and
a room for its results from their first use until they have left it. It takes them in that order.
"""

import itertools
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple


class Sizes(NamedTuple):
    """In bytes, for one chunk."""

    inputs: int
    results: int
    scratch: int


class Room:
    def __init__(self, address: int) -> None:
        self.address, self.turn = address, threading.RLock()  # which knows its holder
        # A room for inputs is passed on once their last use is queued, which is before it is done.
        self.wait_until_read: Callable[[], object] = lambda: None


class Rooms(NamedTuple):
    """For one chunk. Those that share scratch also queue their work on the same `stream`."""

    inputs: Room
    results: Room
    scratch: Room
    stream: int


class Schedule(NamedTuple):
    """The chunks that are under way at once, each on a thread, and the rooms of each kind."""

    lanes: int
    inputs: int
    results: int
    scratches: int

    def with_at_most(self, lanes: int) -> "Schedule":
        return Schedule(*(min(count, lanes) for count in self))

    def workspace_bytes(self, sizes: Sizes) -> int:
        return sum(count * size for count, size in zip(self[1:], sizes, strict=True))

    def deal(self, workspace: int, sizes: Sizes, streams: Sequence[int]) -> Iterator[Rooms]:
        """The rooms of each chunk in turn, without end."""
        kinds = []
        for count, size in zip(self[1:], sizes, strict=True):
            kinds.append([Room(workspace + i * size) for i in range(count)])
            workspace += count * size
        return map(Rooms, *map(itertools.cycle, (*kinds, streams[: self.scratches])))
