"""Matrix products."""

from solverbind.algorithms.driver import Driver
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack


def _with_gemm(commands: CommandList, a: Stack, b: Stack, c: Stack, info: InfoArray) -> None:
    commands.start(info)
    multiply(commands, a, b, c)


GEMM = Driver("gemm", "matrix product", _with_gemm)
