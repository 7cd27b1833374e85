"""Cholesky. A recipe reads the lower triangle of `a`, and fills the compact `lower`."""

import numpy as np

from solverbind.drivers.choice import ranked
from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.cholesky import factor_panel, largest_whole, panel_width
from solverbind.kernels.moves import Part
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    method = "Cholesky in registers" if n <= largest_whole(dtype) else "Cholesky by panels"
    vendor = [Driver("potrf", "Cholesky", _with_potrf)]
    return ranked(
        runtime, "cholesky", (batch, n, n), dtype, Driver("native", method, native), vendor
    )


def native(tape: Tape, a: Stack, lower: Stack, report: Report) -> None:
    """Left-looking, so that the input is read once and the factor written once, with no copy."""
    n = a.rows
    width = panel_width(tape, a)
    factor_panel(tape, a, None, lower, 0, report)
    for start in range(width, n, width):
        left, columns = lower.part[:, start:, :start], min(width, n - start)
        with tape.frame():
            product = tape.scratch((a.batch, n - start, columns), a.dtype)
            multiply(tape, left, left.part[:, :columns].T, product, conjugate_b=True)
            factor_panel(tape, a, product, lower, start, report)


def _with_potrf(tape: Tape, a: Stack, lower: Stack, report: Report) -> None:
    tape.start(report)
    moves.screen(tape, a, report, Part.HERMITIAN)
    if tape.on_host:
        # LAPACK keeps the zeros of the other triangle, so it can work in the result itself.
        moves.pack(tape, a, lower, report, part=Part.LOWER)
        _factor(tape, *((lower, "L") if lower.strides[1] == 1 else (lower.T, "U")), report)
        moves.fill_failed(tape, lower, report)
    else:
        factor = tape.column_major_scratch(a.shape, a.dtype)
        moves.pack(tape, a, factor, report, part=Part.HERMITIAN)
        _factor(tape, factor, "L", report)
        moves.unpack(tape, factor, lower, report, part=Part.LOWER)


def _factor(tape: Tape, a: Stack, uplo: str, report: Report) -> None:
    info = tape.scratch((a.batch, 1, 1), np.int32)
    routines(tape.runtime.device).potrf(tape, a, info, uplo)
    # An indefinite matrix can overflow into NaN, which not every potrf takes for a bad pivot.
    moves.screen(tape, a.diagonal, Report(info))
    moves.report_above(tape, info, report, Status.INDEFINITE)
