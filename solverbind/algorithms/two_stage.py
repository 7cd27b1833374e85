"""Algorithms that begin by factoring one operand, so that members which share it can share that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from solverbind.algorithms.driver import Algorithm
from solverbind.commands import CommandList, InfoArray, Stack


@dataclass(frozen=True)
class TwoStage:
    """An algorithm whose stages can also be recorded apart, and on batches of different lengths."""

    operand: int  # the position of the input that is factored
    # This takes the operand, sets every status, and returns the factors in scratch.
    factor: Callable[[CommandList, Stack, InfoArray], Sequence[Stack]]
    # This takes the factors in place of the operand. It only reads them, and only adds failures.
    finish: Algorithm

    def __call__(self, commands: CommandList, *arguments: Any) -> None:
        factors = self.factor(commands, arguments[self.operand], arguments[-1])
        self.finish(commands, *self.with_factors(arguments, factors))

    def with_factors(self, arguments: Sequence[Any], factors: Sequence[Stack]) -> list[Any]:
        return [*arguments[: self.operand], *factors, *arguments[self.operand + 1 :]]
