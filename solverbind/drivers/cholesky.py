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
    factor = tape.column_major_scratch(a.shape, a.dtype)
    info = tape.scratch((a.batch, 1, 1), np.int32)
    tape.start(report)
    moves.screen(tape, a, report, Part.HERMITIAN)
    moves.pack(tape, a, factor, report, part=Part.HERMITIAN)
    routines(tape.runtime.device).potrf(tape, factor, info, "L")
    # An indefinite matrix can overflow into NaN, which not every potrf takes for a bad pivot.
    moves.screen(tape, factor.diagonal, Report(info))
    moves.report_above(tape, info, report, Status.INDEFINITE)
    moves.unpack(tape, factor, lower, report, part=Part.LOWER)
