"""LU with partial pivoting (getrf), and from it solutions (gesv), inverses and determinants."""

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.interleaved import with_interleaved
from solverbind.algorithms.lu.factoring import factor, factor_scaled, method
from solverbind.algorithms.lu.substituting import lu_triangles, substitute
from solverbind.algorithms.lu.vendor import determinant_with_getrf, solve_with_getrf
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.lu import small, tiny
from solverbind.kernels.lu.triangular import Triangle
from solverbind.kernels.sizes import round_up
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked

__all__ = ["Triangle", "determinants", "factor", "solve", "solvers", "substitute"]

SECTOR_BYTES = 32  # the unit of a transaction with global memory


def solvers(runtime: Runtime, batch: int, n: int, nrhs: int, dtype: DType) -> list[Driver]:
    """The drivers for a x = b. Each takes `a`, `b` and `x`, and a `b` of None is the identity."""
    native = Driver("native", f"{method(n)}, then substitution", solve)
    vendor = Driver("getrf", "LU with partial pivoting, then getrs", solve_with_getrf)
    family = "inv" if nrhs >= n else "solve"
    others = with_interleaved([vendor], runtime, "solve", (batch, n, nrhs), dtype)
    return ranked(runtime, family, (batch, n, n), dtype, native, others)


def determinants(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    """The drivers for det. Each takes `a`, `value` and `logarithm`.

    With a logarithm, the value is the sign.
    """
    native = Driver("native", method(n), _determinant)
    vendor = Driver("getrf", "LU with partial pivoting", determinant_with_getrf)
    others = with_interleaved([vendor], runtime, "det", (batch, n, n), dtype)
    return ranked(runtime, "det", (batch, n, n), dtype, native, others)


def _allocate_factors(commands: CommandList, a: Stack) -> tuple[Stack, Stack]:
    pitch = round_up(a.columns, SECTOR_BYTES // a.dtype.itemsize)
    lu = commands.scratch((a.batch, a.rows, pitch), a.dtype).part[:, :, : a.columns]
    return lu, commands.scratch((a.batch, a.rows, 1), np.int32)


def solve(
    commands: CommandList,
    a: Stack,
    b: Stack | None,
    x: Stack,
    info: InfoArray,
    *,
    lapack_info: Stack | None = None,
) -> None:
    if tiny.can_solve(a, b, x):
        tiny.solve(commands, a, b, x, lapack_info, info)
    elif small.can_solve(a, b, x):
        small.solve(commands, a, b, x, lapack_info, info)
    else:
        lu, pivots = _allocate_factors(commands, a)
        factor(commands, a, lu, pivots, info)
        if lapack_info:
            derived.find_breakdown(commands, lu, lapack_info)
        substitute(commands, lu_triangles(lu), b, x, info, pivots)


def _determinant(
    commands: CommandList, a: Stack, value: Stack, logarithm: Stack | None, info: InfoArray
) -> None:
    if small.can_factor(a):
        small.determinant(commands, a, value, logarithm, info)
        return
    lu, pivots = _allocate_factors(commands, a)
    scale_exponents = factor_scaled(commands, a, lu, pivots, info)
    auxiliary.determinant(commands, lu, pivots, scale_exponents, info, value, logarithm)
