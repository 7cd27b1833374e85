"""Factors that are made once and solved with many times: LU, Cholesky and plain triangles."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solverbind.algorithms import lu
from solverbind.algorithms.driver import Driver
from solverbind.algorithms.lu import Triangle
from solverbind.algorithms.lu.vendor import factor_with_getrf, screen_for_division
from solverbind.backends import backend_for
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.lu.block import MAX_ROWS
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked

# Solves with each triangle in turn. It takes a started report, and adds to it a zero on a diagonal.
# A column of `b` with NaN or Inf gives a column of NaN.
Substitution = Callable[[CommandList, Sequence[Triangle], Stack, Stack, InfoArray], None]


def lu_factors(runtime: Runtime, batch: int, m: int, n: int, dtype: DType) -> list[Driver]:
    native = Driver("native", "LU with partial pivoting", partial(_lu_factor, lu.factor))
    vendor = Driver("getrf", "LU with partial pivoting", partial(_lu_factor, _with_getrf))
    if m > MAX_ROWS:
        return [vendor]
    # A block holds a whole panel, so it is the rows that count.
    return ranked(runtime, "det", (batch, m, m), dtype, native, [vendor])


def _lu_factor(
    factor: Callable[..., None],
    commands: CommandList,
    a: Stack,
    factors: Stack,
    pivots: Stack,
    info: InfoArray,
) -> None:
    factor(commands, a, factors, pivots, info)
    derived.renumber_pivots(commands, pivots, info)


def _with_getrf(
    commands: CommandList, a: Stack, factors: Stack, pivots: Stack, info: InfoArray
) -> None:
    commands.start(info)
    # The caller sees these pivots, so they are LAPACK's even where that takes a loop.
    loops = commands.runtime.device.kind == "cuda" and a.dtype.kind == "c"
    routine = "getrf_each" if loops else "getrf"
    packed, numbered, _, scale_exponents = factor_with_getrf(commands, a, info, routine)
    auxiliary.copy(
        commands,
        packed,
        factors,
        Part.UPPER,
        keep_rest=True,
        scale_exponents=scale_exponents,
        info=info,
    )
    auxiliary.convert(commands, numbered, pivots)


def substitutions(
    runtime: Runtime, batch: int, n: int, dtype: DType, algorithm: Callable[..., None]
) -> list[Driver]:
    """The drivers for a recipe below, which takes a `Substitution` first."""
    native = Driver("native", "substitution", partial(algorithm, lu.substitute))
    vendor = Driver("trsm", "substitution", partial(algorithm, with_trsm))
    return ranked(runtime, "solve", (batch, n, n), dtype, native, [vendor])


def with_trsm(
    commands: CommandList, triangles: Sequence[Triangle], b: Stack, x: Stack, info: InfoArray
) -> None:
    sides = commands.column_major_scratch(x.shape, x.dtype)
    packed = commands.column_major_scratch(triangles[0].matrices.shape, x.dtype)
    auxiliary.pack(commands, b, sides, info)
    for triangle in triangles:
        matrices, part = triangle.matrices, Part.LOWER if triangle.lower else Part.UPPER
        scale_exponents = None
        if not triangle.unit:
            derived.report_singular(commands, matrices, info)
            scale_exponents = screen_for_division(commands, matrices, info, part)
        scaling: dict[str, Any] = {
            "scale_exponents": scale_exponents,
            "direction": -1,
            "conjugate": triangle.conjugate,
        }
        auxiliary.copy(
            commands, matrices, packed, part, info=info, if_failed=Part.IDENTITY, **scaling
        )
        options = ("L" if triangle.lower else "U", "N", "U" if triangle.unit else "N")
        backend_for(commands.runtime.device).trsm(commands, packed, sides, "L", *options, 1)
        if scale_exponents:
            auxiliary.copy(commands, sides, sides, scale_exponents=scale_exponents.T, direction=-1)
    auxiliary.copy(commands, sides, x)
    auxiliary.spoil_columns(commands, b, x, info)


def transposed(triangle: Triangle, trans: str) -> Triangle:
    """By LAPACK's letter: as it is, its transpose, or its adjoint."""
    if trans == "N":
        return triangle
    conjugate = triangle.conjugate != (trans == "C")
    return Triangle(triangle.matrices.T, not triangle.lower, triangle.unit, conjugate)


def _check_finite(commands: CommandList, triangle: Triangle, info: InfoArray) -> None:
    read = triangle.matrices if triangle.lower else triangle.matrices.T
    commands.start(info)
    auxiliary.check_finite(
        commands, read.part[:, 1:, :-1] if triangle.unit else read, info, Part.LOWER
    )


def solve_triangular(
    lower: bool,
    trans: str,
    unit: bool,
    substitute: Substitution,
    commands: CommandList,
    a: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    triangle = Triangle(a, lower, unit)
    _check_finite(commands, triangle, info)
    substitute(commands, [transposed(triangle, trans)], b, x, info)


def cho_solve(
    lower: bool,
    substitute: Substitution,
    commands: CommandList,
    c: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    first = Triangle(c, lower=True) if lower else transposed(Triangle(c, lower=False), "C")
    _check_finite(commands, first, info)
    substitute(commands, [first, transposed(first, "C")], b, x, info)


def lu_solve(
    trans: str,
    substitute: Substitution,
    commands: CommandList,
    factors: Stack,
    pivots: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    commands.start(info)
    places = derived.follow_pivots(commands, pivots, info)
    auxiliary.check_finite(commands, factors, info)
    triangles = [Triangle(factors, lower=True, unit=True), Triangle(factors, lower=False)]
    between = commands.scratch(x.shape, x.dtype)
    if trans == "N":
        derived.move_rows(commands, b, places, between, back=False)
        substitute(commands, triangles, between, x, info)
    else:
        substitute(
            commands, [transposed(each, trans) for each in triangles[::-1]], b, between, info
        )
        derived.move_rows(commands, between, places, x, back=True)
