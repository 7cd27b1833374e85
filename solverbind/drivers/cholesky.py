"""Cholesky. A recipe reads the lower triangle of `a`, and fills `lower`, its zeros too."""

import numpy as np

from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.kernels import moves
from solverbind.kernels.moves import Part
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    return [Driver("potrf", "Cholesky", _with_potrf)]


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
