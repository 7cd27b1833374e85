"""Algorithms that begin by factoring one operand, so that members which share it can share that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from solverbind.algorithms.driver import Algorithm
from solverbind.commands import CommandList, Stack


@dataclass(frozen=True)
class TwoStage:
    """An algorithm whose stages can also be recorded apart, and on batches of different lengths."""

    operand: int  # the position of the input that is factored
    allocate: Callable[[CommandList, Stack], Sequence[Stack]]  # gives scratch for its factors
    factor: Algorithm  # takes the operand and its factors, and sets every status
    # This takes the factors in place of the operand. It only reads them, and only adds failures.
    finish: Algorithm

    def __call__(self, commands: CommandList, *arguments: Any) -> None:
        operand, info = arguments[self.operand], arguments[-1]
        factors = self.allocate(commands, operand)
        with commands.frame():
            self.factor(commands, operand, *factors, info)
        self.finish(commands, *self.with_factors(arguments, factors))

    def with_factors(self, arguments: Sequence[Any], factors: Sequence[Stack]) -> list[Any]:
        return [*arguments[: self.operand], *factors, *arguments[self.operand + 1 :]]
