"""LU factors (getrf), and solves with given factors: getrs, potrs and trtrs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from solverbind.algorithms import lu
from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.interleaved import with_interleaved
from solverbind.algorithms.lu import Triangle
from solverbind.algorithms.lu.substituting import lu_triangles
from solverbind.algorithms.lu.vendor import factor_with_getrf, scale_exponents_for_division
from solverbind.backends import backend_for
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.lu.block import MAX_ROWS
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked

# A substitution solves with each triangle in turn. It takes a started info array, and fails the
# members with a zero on a diagonal. A column of `b` with NaN or Inf gives a column of NaN.
Substitution = Callable[[CommandList, Sequence[Triangle], Stack, Stack, InfoArray], None]


def lu_factors(
    runtime: Runtime, batch: int, m: int, n: int, dtype: DType, *, base: int
) -> list[Driver]:
    """The drivers for getrf, whose pivots count from `base`: LAPACK's 1 or SciPy's 0."""
    native = Driver("native", "LU with partial pivoting", lu.factor)
    vendor = Driver("getrf", "LU with partial pivoting", _with_getrf)
    if not base:
        native, vendor = native.inside(_counting_from_zero), vendor.inside(_counting_from_zero)
    if m > MAX_ROWS:
        return [vendor]
    others = with_interleaved([vendor], runtime, "lu_factor", (batch, m, n), dtype, base=base)
    # One block holds a whole panel, so the choice depends on the number of rows.
    return ranked(runtime, "det", (batch, m, m), dtype, native, others)


def _counting_from_zero(
    factor: Algorithm,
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
    packed, ipiv, _, scale_exponents = factor_with_getrf(commands, a, info, routine)
    auxiliary.copy(
        commands,
        packed,
        factors,
        Part.UPPER,
        keep_rest=True,
        scale_exponents=scale_exponents,
        info=info,
    )
    auxiliary.convert(commands, ipiv, pivots)


def substitutions(
    runtime: Runtime, batch: int, n: int, dtype: DType, algorithm: Callable[..., None]
) -> list[Driver]:
    """The drivers for one of the solves below, which takes a `Substitution` as an argument."""
    native = Driver("native", "substitution", partial(algorithm, lu.substitute))
    vendor = Driver("trsm", "substitution", partial(algorithm, with_trsm))
    return ranked(runtime, "solve", (batch, n, n), dtype, native, [vendor])


def with_trsm(
    commands: CommandList, triangles: Sequence[Triangle], b: Stack, x: Stack, info: InfoArray
) -> None:
    """A `Substitution` through the vendor's trsm, on copies with scaled columns."""
    rhs = commands.column_major_scratch(x.shape, x.dtype)
    packed = commands.column_major_scratch(triangles[0].matrices.shape, x.dtype)
    auxiliary.pack(commands, b, rhs, info)
    for triangle in triangles:
        matrices, part = triangle.matrices, Part.LOWER if triangle.lower else Part.UPPER
        scale_exponents = None
        if not triangle.unit:
            derived.check_singular(commands, matrices, info)
            scale_exponents = scale_exponents_for_division(commands, matrices, info, part)
        scaling: dict[str, Any] = {
            "scale_exponents": scale_exponents,
            "direction": -1,
            "conjugate": triangle.conjugate,
        }
        auxiliary.copy(
            commands, matrices, packed, part, info=info, if_failed=Part.IDENTITY, **scaling
        )
        options = ("L" if triangle.lower else "U", "N", "U" if triangle.unit else "N")
        backend_for(commands.runtime.device).trsm(commands, packed, rhs, "L", *options, 1)
        if scale_exponents:
            auxiliary.copy(commands, rhs, rhs, scale_exponents=scale_exponents.T, direction=-1)
    auxiliary.copy(commands, rhs, x)
    auxiliary.fill_nan_columns(commands, b, x, info)


def transposed(triangle: Triangle, trans: str) -> Triangle:
    """The triangle itself, its transpose or its adjoint, for a `trans` of "N", "T" or "C"."""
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
    """As LAPACK's trtrs."""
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
    """As LAPACK's potrs."""
    triangles = cholesky_triangles(c, lower)
    _check_finite(commands, triangles[0], info)
    substitute(commands, triangles, b, x, info)


def cholesky_triangles(c: Stack, lower: bool) -> list[Triangle]:
    """L and Lᴴ."""
    first = Triangle(c, lower=True) if lower else transposed(Triangle(c, lower=False), "C")
    return [first, transposed(first, "C")]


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
    """As LAPACK's getrs, with pivots counted from 0."""
    commands.start(info)
    destinations = derived.pivots_to_permutation(commands, pivots, info)
    auxiliary.check_finite(commands, factors, info)
    triangles = lu_triangles(factors, trans != "N", trans == "C")
    solve_permuted(substitute, commands, triangles, destinations, b, x, info)


def solve_permuted(
    substitute: Substitution,
    commands: CommandList,
    triangles: Sequence[Triangle],
    destinations: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    """Solves with `lu_triangles` and their permutation."""
    permuted = commands.scratch(x.shape, x.dtype)
    if triangles[0].unit:
        derived.permute_rows(commands, b, destinations, permuted, back=False)
        substitute(commands, triangles, permuted, x, info)
    else:
        substitute(commands, triangles, b, permuted, info)
        derived.permute_rows(commands, permuted, destinations, x, back=True)
