"""Matrix products."""

from solverbind.handle.products import multiply
from solverbind.planning import Driver
from solverbind.tape import Report, Stack, Tape


def _with_gemm(tape: Tape, a: Stack, b: Stack, c: Stack, report: Report) -> None:
    tape.start(report)
    multiply(tape, a, b, c)


GEMM = Driver("gemm", "matrix product", _with_gemm)
