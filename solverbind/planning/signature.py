"""An operation on arrays of given layouts: all that a recording depends on."""

import dataclasses
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Protocol

from solverbind.arrays import Layout
from solverbind.batching import Problem
from solverbind.batching.stacking import with_gaps
from solverbind.errors import Status


class Plannable(Protocol):
    """What planning needs of an `ops.Operation`."""

    @property
    def failures(self) -> frozenset[Status]: ...

    @property
    def problem(self) -> Callable[..., Problem]: ...

    def __hash__(self) -> int: ...

    def pack(self, outputs: Sequence[Any]) -> Any: ...


class Signature(NamedTuple):
    operation: Plannable
    operands: tuple[Layout | None, ...]  # None for an optional one that is left out

    @property
    def layouts(self) -> tuple[Layout, ...]:
        return tuple(filter(None, self.operands))

    def with_layouts(self, layouts: tuple[Layout, ...]) -> "Signature":
        return self._replace(operands=tuple(with_gaps(layouts, map(bool, self.operands))))

    def problem(self) -> Problem:
        if self.operands[0] is None:
            raise TypeError("expected an array, not None")
        problem = self.operation.problem(*self.operands)
        return dataclasses.replace(problem, failures=self.operation.failures)
