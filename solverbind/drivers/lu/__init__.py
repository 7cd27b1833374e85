"""LU with partial pivoting, and on it solutions, inverses and determinants."""

import numpy as np

from solverbind.drivers.choice import ranked
from solverbind.drivers.lu.factoring import factor, factor_in_range, method
from solverbind.drivers.lu.substituting import substitute
from solverbind.drivers.lu.vendor import determinant_with_getrf, solve_with_getrf
from solverbind.kernels import moves
from solverbind.kernels.lu import small, tiny
from solverbind.kernels.lu.triangular import Triangle
from solverbind.kernels.sizes import round_up
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape

__all__ = ["Triangle", "determinants", "factor", "solvers", "substitute"]

SECTOR_BYTES = 32  # the unit in which memory moves


def solvers(runtime: Runtime, batch: int, n: int, sides: int, dtype: DType) -> list[Driver]:
    """A recipe takes `a`, `b` and `x`. A `b` of None is the identity."""
    native = Driver("native", f"{method(n)}, then substitution", _solve)
    vendor = Driver("getrf", "LU with partial pivoting, then getrs", solve_with_getrf)
    family = "inv" if sides >= n else "solve"
    return ranked(runtime, family, (batch, n, n), dtype, native, [vendor])


def determinants(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    """A recipe takes `a`, the value and its logarithm. With a logarithm, the value is the sign."""
    native = Driver("native", method(n), _determinant)
    vendor = Driver("getrf", "LU with partial pivoting", determinant_with_getrf)
    return ranked(runtime, "det", (batch, n, n), dtype, native, [vendor])


def _allocate_factors(tape: Tape, a: Stack) -> tuple[Stack, Stack]:
    if a.slot in tape.expendable:
        lu = a
    else:
        pitch = round_up(a.columns, SECTOR_BYTES // a.dtype.itemsize)
        lu = tape.scratch((a.batch, a.rows, pitch), a.dtype).part[:, :, : a.columns]
    return lu, tape.scratch((a.batch, a.rows, 1), np.int32)


def _solve(tape: Tape, a: Stack, b: Stack | None, x: Stack, report: Report) -> None:
    if tiny.suits(a, b, x):
        tiny.solve(tape, a, b, x, report)
    elif small.suits_system(a, b, x):
        small.solve(tape, a, b, x, report)
    else:
        lu, pivots = _allocate_factors(tape, a)
        factor(tape, a, lu, pivots, report)
        triangles = [Triangle(lu, lower=True, unit=True), Triangle(lu, lower=False)]
        substitute(tape, triangles, b, x, report, pivots)


def _determinant(
    tape: Tape, a: Stack, value: Stack, logarithm: Stack | None, report: Report
) -> None:
    if small.suits(a):
        small.determinant(tape, a, value, logarithm, report)
        return
    lu, pivots = _allocate_factors(tape, a)
    shifts = factor_in_range(tape, a, lu, pivots, report)
    moves.determinant(tape, lu, pivots, shifts, report, value, logarithm)
