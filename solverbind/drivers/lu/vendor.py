"""Solutions and determinants through the vendor's getrf, on screened and scaled copies."""

import numpy as np

from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.kernels import moves
from solverbind.kernels.moves import Part
from solverbind.tape import Report, Stack, Tape


def screen_for_division(tape: Tape, a: Stack, report: Report, part: Part = Part.FULL) -> Stack:
    """The shifts of the columns that keep a library's divisions and reciprocals in range."""
    # Shrinking can flush small entries, but the GPUs' complex division squares large ones.
    shrink = a.dtype.kind == "c" and not tape.on_host
    return moves.screen_for_scaling(tape, a, report, part, by_column=True, shrink=shrink)


def factor_with_getrf(
    tape: Tape, a: Stack, report: Report, routine: str = "getrf"
) -> tuple[Stack, Stack, Stack, Stack]:
    """The factors, pivots and `info` of `a` with its columns shifted, and the shifts."""
    lu = tape.column_major_scratch(a.shape, a.dtype)
    pivots = tape.scratch((a.batch, min(a.rows, a.columns), 1), np.int32)
    info = tape.scratch((a.batch, 1, 1), np.int32)
    shifts = screen_for_division(tape, a, report)
    moves.pack(tape, a, lu, report, shifts)
    getattr(routines(tape.runtime.device), routine)(tape, lu, pivots, info)
    return lu, pivots, info, shifts


def solve_with_getrf(tape: Tape, a: Stack, b: Stack | None, x: Stack, report: Report) -> None:
    tape.start(report)
    lu, pivots, info, shifts = factor_with_getrf(tape, a, report)
    moves.report_above(tape, info, report, Status.SINGULAR)
    sides = tape.column_major_scratch(x.shape, x.dtype)
    if b:
        moves.pack(tape, b, sides, report)
    else:
        moves.fill_identity(tape, sides)
    routines(tape.runtime.device).getrs(tape, lu, pivots, sides, "N")
    moves.copy(tape, sides, x, shifts=shifts.T, direction=-1, report=report)
    if b:
        moves.spoil_columns(tape, b, x, report)


def determinant_with_getrf(
    tape: Tape, a: Stack, value: Stack, logarithm: Stack | None, report: Report
) -> None:
    tape.start(report)
    lu, pivots, _, shifts = factor_with_getrf(tape, a, report)
    moves.determinant(tape, lu, pivots, shifts, report, value, logarithm)
