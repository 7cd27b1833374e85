"""Factors that are made once and solved with many times: LU, Cholesky and plain triangles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solverbind.drivers import lu
from solverbind.drivers.choice import ranked
from solverbind.drivers.lu import Triangle
from solverbind.drivers.lu.vendor import factor_with_getrf, screen_for_division
from solverbind.handle import routines
from solverbind.kernels import derived, moves
from solverbind.kernels.lu.block import MOST_ROWS
from solverbind.kernels.moves import Part
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape

# Solves with each triangle in turn. It takes a started report, and adds to it a zero on a diagonal.
# A column of `b` with NaN or Inf gives a column of NaN.
Substitution = Callable[[Tape, Sequence[Triangle], Stack, Stack, Report], None]


def lu_factors(runtime: Runtime, batch: int, m: int, n: int, dtype: DType) -> list[Driver]:
    native = Driver("native", "LU with partial pivoting", partial(_lu_factor, lu.factor))
    vendor = Driver("getrf", "LU with partial pivoting", partial(_lu_factor, _with_getrf))
    if m > MOST_ROWS:
        return [vendor]
    # A block holds a whole panel, so it is the rows that count.
    return ranked(runtime, "det", (batch, m, m), dtype, native, [vendor])


def _lu_factor(
    factor: Callable[..., None], tape: Tape, a: Stack, factors: Stack, pivots: Stack, report: Report
) -> None:
    factor(tape, a, factors, pivots, report)
    derived.renumber_pivots(tape, pivots, report)


def _with_getrf(tape: Tape, a: Stack, factors: Stack, pivots: Stack, report: Report) -> None:
    tape.start(report)
    # The caller sees these pivots, so they are LAPACK's even where that takes a loop.
    loops = tape.runtime.device.kind == "cuda" and a.dtype.kind == "c"
    routine = "getrf_each" if loops else "getrf"
    packed, numbered, _, shifts = factor_with_getrf(tape, a, report, routine)
    moves.copy(tape, packed, factors, Part.UPPER, keep_rest=True, shifts=shifts, report=report)
    moves.convert(tape, numbered, pivots)


def substitutions(
    runtime: Runtime, batch: int, n: int, dtype: DType, recipe: Callable[..., None]
) -> list[Driver]:
    """The drivers for a recipe below, which takes a `Substitution` first."""
    native = Driver("native", "substitution", partial(recipe, lu.substitute))
    vendor = Driver("trsm", "substitution", partial(recipe, with_trsm))
    return ranked(runtime, "solve", (batch, n, n), dtype, native, [vendor])


def with_trsm(
    tape: Tape, triangles: Sequence[Triangle], b: Stack, x: Stack, report: Report
) -> None:
    sides = tape.column_major_scratch(x.shape, x.dtype)
    packed = tape.column_major_scratch(triangles[0].matrices.shape, x.dtype)
    moves.pack(tape, b, sides, report)
    for triangle in triangles:
        matrices, part = triangle.matrices, Part.LOWER if triangle.lower else Part.UPPER
        shifts = None
        if not triangle.unit:
            derived.report_singular(tape, matrices, report)
            shifts = screen_for_division(tape, matrices, report, part)
        scaling: dict[str, Any] = {
            "shifts": shifts,
            "direction": -1,
            "conjugate": triangle.conjugate,
        }
        moves.copy(tape, matrices, packed, part, report=report, if_failed=Part.IDENTITY, **scaling)
        options = ("L" if triangle.lower else "U", "N", "U" if triangle.unit else "N")
        routines(tape.runtime.device).trsm(tape, packed, sides, "L", *options, 1)
        if shifts:
            moves.copy(tape, sides, sides, shifts=shifts.T, direction=-1)
    moves.copy(tape, sides, x)
    moves.spoil_columns(tape, b, x, report)


def transposed(triangle: Triangle, trans: str) -> Triangle:
    """By LAPACK's letter: as it is, its transpose, or its adjoint."""
    if trans == "N":
        return triangle
    conjugate = triangle.conjugate != (trans == "C")
    return Triangle(triangle.matrices.T, not triangle.lower, triangle.unit, conjugate)


def _screen(tape: Tape, triangle: Triangle, report: Report) -> None:
    read = triangle.matrices if triangle.lower else triangle.matrices.T
    tape.start(report)
    moves.screen(tape, read.part[:, 1:, :-1] if triangle.unit else read, report, Part.LOWER)


def solve_triangular(
    lower: bool,
    trans: str,
    unit: bool,
    substitute: Substitution,
    tape: Tape,
    a: Stack,
    b: Stack,
    x: Stack,
    report: Report,
) -> None:
    triangle = Triangle(a, lower, unit)
    _screen(tape, triangle, report)
    substitute(tape, [transposed(triangle, trans)], b, x, report)


def cho_solve(
    lower: bool, substitute: Substitution, tape: Tape, c: Stack, b: Stack, x: Stack, report: Report
) -> None:
    first = Triangle(c, lower=True) if lower else transposed(Triangle(c, lower=False), "C")
    _screen(tape, first, report)
    substitute(tape, [first, transposed(first, "C")], b, x, report)


def lu_solve(
    trans: str,
    substitute: Substitution,
    tape: Tape,
    factors: Stack,
    pivots: Stack,
    b: Stack,
    x: Stack,
    report: Report,
) -> None:
    tape.start(report)
    places = derived.follow_pivots(tape, pivots, report)
    moves.screen(tape, factors, report)
    triangles = [Triangle(factors, lower=True, unit=True), Triangle(factors, lower=False)]
    between = tape.scratch(x.shape, x.dtype)
    if trans == "N":
        derived.move_rows(tape, b, places, between, back=False)
        substitute(tape, triangles, between, x, report)
    else:
        substitute(tape, [transposed(each, trans) for each in triangles[::-1]], b, between, report)
        derived.move_rows(tape, between, places, x, back=True)
