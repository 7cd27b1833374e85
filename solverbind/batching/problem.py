"""What a function tells the planner about one call."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solverbind.algorithms.driver import (
    DIRECT_SCRATCH,
    ITERATIVE_SCRATCH,
    Algorithm,
    Driver,
    ScratchBound,
)
from solverbind.commands import CommandList, DType, InfoArray, Shape, Stack
from solverbind.errors import LinAlgError, Status
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import Work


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
    any_order: bool = False  # every driver can fill it column-major too

    @property
    def nbytes(self) -> int:
        return math.prod(self.shape) * self.dtype.itemsize


MAX_ENTRIES = 2**31 - 1  # in one matrix: the vendors' offsets, and ours within one, are 32-bit

Arrangement = Callable[
    [CommandList, "Problem", Algorithm, list[Stack], list[Stack | None], InfoArray], None
]


@dataclass(frozen=True)
class Problem:
    name: str
    batch_shape: Shape
    inputs: tuple[Input, ...]
    outputs: tuple[Output | None, ...]  # None for one that the driver can give and is not wanted
    drivers: Callable[[Runtime], Sequence[Driver]]  # those that can serve, the best first
    work: Work | None = None  # Without it, host arrays stay on the host.
    failures: frozenset[Status] = frozenset()  # the statuses that raise
    arrange: Arrangement | None = None  # in place of `batching.member_by_member`
    serves_empty: bool = False  # the driver runs on empty matrices too

    @property
    def scratch_bound(self) -> ScratchBound:
        return ITERATIVE_SCRATCH if Status.UNCONVERGED in self.failures else DIRECT_SCRATCH

    @property
    def batch(self) -> int:
        return math.prod(self.batch_shape)

    def check(self, statuses: NDArray[np.int32]) -> None:
        """Raises if any of the members' statuses is a failure."""
        self.raise_failures(statuses.reshape(self.batch_shape))

    def raise_failures(self, info: NDArray[np.int32], place: str = "batch index") -> None:
        """Not every status is a failure of every function."""
        if np.isin(info, list(self.failures)).any():
            raise LinAlgError.from_statuses(self.name, info, place)
