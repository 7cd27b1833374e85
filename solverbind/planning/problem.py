"""What a function tells the planner about one call."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.errors import LinAlgError, Status
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Shape, Stack, Tape

# Takes a tape, the input and output stacks with three axes each, and a report.
Recipe = Callable[..., None]


class Driver(NamedTuple):
    """One way to compute a decomposition.

    Its recipe sets every member's status, and leaves NaN in the floating outputs of a member whose
    status is not OK. It writes an input only if the tape lists that as `expendable`.
    """

    name: str  # "native", or the vendor's routine
    method: str  # in a few words, for people
    record: Recipe


class Input(NamedTuple):
    shape: Shape  # of one member: (), (length,) or (rows, columns)
    dtype: DType  # in which the driver takes it

    @property
    def sizes(self) -> tuple[int, int]:
        """The rows and columns of its stack."""
        rows, columns, *_ = (*self.shape, 1, 1)
        return rows, columns


class Output(NamedTuple):
    shape: Shape  # of one member: (), (length,) or (rows, columns)
    dtype: DType
    transposed: bool = False  # the driver fills its transpose
    zero_if_empty: bool = False  # for empty input, rather than the identity

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


class ScratchBound(NamedTuple):
    """Scratch stays within a multiple of the input and output together, or within a floor."""

    multiple: int
    floor_bytes: int


DIRECT_SCRATCH = ScratchBound(2, 64 * 2**20)
ITERATIVE_SCRATCH = ScratchBound(4, 256 * 2**20)

Arrangement = Callable[[Tape, "Problem", Recipe, list[Stack], list[Stack | None], Report], None]


@dataclass(frozen=True)
class Problem:
    name: str
    batch_shape: Shape
    inputs: tuple[Input, ...]
    outputs: tuple[Output | None, ...]  # None for one that the driver can give and is not wanted
    drivers: Callable[[Runtime], Sequence[Driver]]  # those that can serve, the best first
    gpu_pays: bool  # for arrays that must be copied there and back
    failures: frozenset[Status] = frozenset()  # the statuses that raise
    arrange: Arrangement | None = None  # in place of `batching.member_by_member`
    serves_empty: bool = False  # the driver runs on empty matrices too

    @property
    def scratch_bound(self) -> ScratchBound:
        return ITERATIVE_SCRATCH if Status.UNCONVERGED in self.failures else DIRECT_SCRATCH

    @property
    def batch(self) -> int:
        return math.prod(self.batch_shape)

    def raise_failures(self, info: NDArray[np.int32], place: str = "batch index") -> None:
        """Not every status is a failure of every function."""
        if np.isin(info, list(self.failures)).any():
            raise LinAlgError.from_statuses(self.name, info, place)
