"""Cholesky (potrf). An algorithm reads the lower triangle of `a`, and fills contiguous `lower`."""

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.interleaved import with_interleaved
from solverbind.backends import backend_for
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels import auxiliary
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.cholesky import factor_panel, max_single_panel_order, panel_width
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    method = "Cholesky in registers" if n <= max_single_panel_order(dtype) else "Cholesky by panels"
    vendor = [Driver("potrf", "Cholesky", _with_potrf)]
    others = with_interleaved(vendor, runtime, "cholesky", (batch, n, n), dtype)
    return ranked(
        runtime, "cholesky", (batch, n, n), dtype, Driver("native", method, native), others
    )


def native(
    commands: CommandList, a: Stack, lower: Stack, info: InfoArray, *, partial: bool = False
) -> None:
    """Factors left-looking, so that `a` is read once and `lower` written once, with no copy."""
    n = a.rows
    width = panel_width(commands, a)
    factor_panel(commands, a, None, lower, 0, info, partial)
    for start in range(width, n, width):
        left, columns = lower.part[:, start:, :start], min(width, n - start)
        with commands.frame():
            product = commands.scratch((a.batch, n - start, columns), a.dtype)
            multiply(commands, left, left.part[:, :columns].T, product, conjugate_b=True)
            factor_panel(commands, a, product, lower, start, info, partial)


def _with_potrf(commands: CommandList, a: Stack, lower: Stack, info: InfoArray) -> None:
    commands.start(info)
    auxiliary.check_finite(commands, a, info, Part.HERMITIAN)
    if commands.on_host:
        # LAPACK keeps the zeros of the other triangle, so it can work in the result itself.
        auxiliary.pack(commands, a, lower, info, part=Part.LOWER)
        _factor(commands, *((lower, "L") if lower.strides[1] == 1 else (lower.T, "U")), info)
        auxiliary.fill_failed(commands, lower, info)
    else:
        factor = commands.column_major_scratch(a.shape, a.dtype)
        auxiliary.pack(commands, a, factor, info, part=Part.HERMITIAN)
        _factor(commands, factor, "L", info)
        auxiliary.unpack(commands, factor, lower, info, part=Part.LOWER)


def _factor(commands: CommandList, a: Stack, uplo: str, info: InfoArray) -> None:
    lapack_info = commands.scratch((a.batch, 1, 1), np.int32)
    backend_for(commands.runtime.device).potrf(commands, a, lapack_info, uplo)
    # An indefinite matrix can overflow into NaN, which not every potrf takes for a bad pivot.
    auxiliary.check_finite(commands, a.diagonal, InfoArray(lapack_info))
    auxiliary.fail_above(commands, lapack_info, info, Status.INDEFINITE)
