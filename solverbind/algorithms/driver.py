"""What an algorithm must do, and the record that names one."""

import functools
from collections.abc import Callable
from typing import NamedTuple

# An algorithm takes a command list, the input and output stacks, and an `InfoArray`.
Algorithm = Callable[..., None]


class Driver(NamedTuple):
    """One way to compute a decomposition.

    Its algorithm sets every member's status, and leaves NaN in the floating outputs of a member
    whose status is not OK. It never writes an input.
    """

    name: str  # "native", "interleaved", or the vendor's routine
    method: str  # in a few words, for people
    record: Algorithm

    def inside(self, outer: Algorithm) -> "Driver":
        """This driver as a step of `outer`, which takes its algorithm as a first argument."""
        return self._replace(record=functools.partial(outer, self.record))


class ScratchBound(NamedTuple):
    """Scratch stays within a multiple of the input and output together, or within a floor."""

    multiple: int
    floor_bytes: int


DIRECT_SCRATCH = ScratchBound(2, 64 * 2**20)
ITERATIVE_SCRATCH = ScratchBound(4, 256 * 2**20)
