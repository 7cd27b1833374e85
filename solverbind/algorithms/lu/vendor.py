"""Solutions and determinants through the vendor's getrf, on checked and scaled copies."""

import numpy as np

from solverbind.backends import backend_for
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels import auxiliary
from solverbind.kernels.auxiliary import Part


def scale_exponents_for_division(
    commands: CommandList, a: Stack, info: InfoArray, part: Part = Part.FULL
) -> Stack:
    """Checks that `a` is finite, and returns a scale exponent for each column.

    They keep a library's divisions and reciprocals in range.
    """
    # Scaling down can flush small entries, but the GPUs' complex division squares large ones.
    shrink = a.dtype.kind == "c" and not commands.on_host
    return auxiliary.find_scale_exponents(commands, a, info, part, by_column=True, shrink=shrink)


def factor_with_getrf(
    commands: CommandList, a: Stack, info: InfoArray, routine: str = "getrf"
) -> tuple[Stack, Stack, Stack, Stack]:
    """Factors `a` with scaled columns. Returns LU, pivots, getrf's `info` and scale exponents."""
    lu = commands.column_major_scratch(a.shape, a.dtype)
    pivots = commands.scratch((a.batch, min(a.rows, a.columns), 1), np.int32)
    lapack_info = commands.scratch((a.batch, 1, 1), np.int32)
    scale_exponents = scale_exponents_for_division(commands, a, info)
    auxiliary.pack(commands, a, lu, info, scale_exponents)
    getattr(backend_for(commands.runtime.device), routine)(commands, lu, pivots, lapack_info)
    return lu, pivots, lapack_info, scale_exponents


def solve_with_getrf(
    commands: CommandList, a: Stack, b: Stack | None, x: Stack, info: InfoArray
) -> None:
    commands.start(info)
    lu, pivots, lapack_info, scale_exponents = factor_with_getrf(commands, a, info)
    auxiliary.fail_above(commands, lapack_info, info, Status.SINGULAR)
    rhs = commands.column_major_scratch(x.shape, x.dtype)
    if b:
        auxiliary.pack(commands, b, rhs, info)
    else:
        auxiliary.fill_identity(commands, rhs)
    backend_for(commands.runtime.device).getrs(commands, lu, pivots, rhs, "N")
    auxiliary.copy(commands, rhs, x, scale_exponents=scale_exponents.T, direction=-1, info=info)
    if b:
        auxiliary.fill_nan_columns(commands, b, x, info)


def determinant_with_getrf(
    commands: CommandList, a: Stack, value: Stack, logarithm: Stack | None, info: InfoArray
) -> None:
    commands.start(info)
    lu, pivots, _, scale_exponents = factor_with_getrf(commands, a, info)
    auxiliary.determinant(commands, lu, pivots, scale_exponents, info, value, logarithm)
