"""Hermitian eigenproblems. A recipe fills `w`, and `v` unless it is None.

It reads the lower triangle of `a`, or the upper with the keyword `upper`.
"""

import functools

import numpy as np

from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.handle.handle import MAX_SWEEPS
from solverbind.kernels import moves
from solverbind.kernels.moves import Part
from solverbind.planning import Driver
from solverbind.runtime import CPU, Runtime
from solverbind.tape import DType, Report, Stack, Tape

METHODS = {"syevd": "tridiagonal divide and conquer", "syevj": "Jacobi rotations"}


def drivers(runtime: Runtime, batch: int, n: int, dtype: DType) -> list[Driver]:
    names = ["syevd"] if runtime.device == CPU else ["syevd", "syevj"]
    vendor = [Driver(name, METHODS[name], functools.partial(_with_routine, name)) for name in names]
    return vendor


def _with_routine(
    name: str, tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report, *, upper: bool
) -> None:
    # The transpose has the same values and the conjugate vectors.
    a = a.T if upper else a
    packed = tape.column_major_scratch(a.shape, a.dtype)
    info = tape.scratch((a.batch, 1, 1), np.int32)
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report, Part.HERMITIAN)
    moves.pack(tape, a, packed, report, shifts, Part.HERMITIAN)
    settings = (0.0, MAX_SWEEPS) if name == "syevj" else ()
    getattr(routines(tape.runtime.device), name)(tape, packed, w, info, "L", bool(v), *settings)
    moves.report_above(tape, info, report, Status.UNCONVERGED)
    moves.unpack(tape, w, w, report, shifts)
    if v:
        moves.copy(tape, packed, v, conjugate=upper, report=report)
