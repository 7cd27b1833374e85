"""SVD. A recipe fills `s`, and `u` and `vh` unless they are None: both thin, or both full.

A thin factor with the shape of `a` may be `a` itself.
"""

import functools

import numpy as np

from solverbind.drivers.choice import ranked, vendor_rounds
from solverbind.drivers.svd import bidiagonal, native
from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.handle.handle import MAX_SWEEPS
from solverbind.kernels import moves
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape

METHODS = {
    "gebrd": "bidiagonal reduction, then our divide and conquer",
    "gesdd": "bidiagonal divide and conquer",
    "gesvd": "bidiagonal QR iteration",
    "gesvdj": "Jacobi rotations",
}


def drivers(
    runtime: Runtime, batch: int, m: int, n: int, dtype: DType, *, vectors: bool
) -> list[Driver]:
    names = {
        "cpu": ["gesdd", "gesvd"],
        # cuSOLVER's only batched SVD is its Jacobi, up to 32x32.
        "cuda": ["gesvdj", "gesvd"] if max(m, n) <= 32 else ["gesvd", "gesvdj"],
        # rocSOLVER's Jacobi works through AᴴA, and loses half the digits.
        "rocm": ["gesvd", "gesvdj"],
    }[runtime.device.kind]
    vendor = [Driver(name, METHODS[name], functools.partial(_with_routine, name)) for name in names]
    ours = Driver("native", native.method(runtime, m, n, dtype), native.record)
    leaner = not (vectors or runtime.device.kind == "cpu" or vendor_rounds(runtime, dtype))
    if leaner and native.is_too_large_for_values(runtime, m, n, dtype):
        lean = Driver("gebrd", METHODS["gebrd"], bidiagonal.record)
        return [lean] * (runtime.device.kind == "cuda") + [*vendor, ours]
    return ranked(runtime, "svd", (batch, m, n), dtype, ours, vendor)


def _with_routine(
    name: str, tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    # A tall matrix is the faster for every library, so a wide one is taken as its transpose.
    # A square one is not, since LAPACK is more accurate for graded columns than for graded rows.
    if a.rows < a.columns:
        a, u, vh = a.T, vh and vh.T, u and u.T
    packed, left, right = (x and tape.column_major_scratch(x.shape, x.dtype) for x in (a, u, vh))
    assert packed is not None
    info = tape.scratch((a.batch, 1, 1), np.int32)
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report)
    moves.pack(tape, a, packed, report, shifts)
    settings = (0.0, MAX_SWEEPS) if name == "gesvdj" else ()
    getattr(routines(tape.runtime.device), name)(tape, packed, s, left, right, info, *settings)
    moves.report_above(tape, info, report, Status.UNCONVERGED)
    moves.unpack(tape, s, s, report, shifts)
    for computed, factor in ((left, u), (right, vh)):
        if computed and factor:
            moves.unpack(tape, computed, factor, report)


def from_lower_triangle(driver: Driver) -> Driver:
    """The same driver, for the Hermitian matrix that the lower triangle of `a` stands for."""

    def record(tape: Tape, a: Stack, *rest: Stack | Report | None) -> None:
        whole = tape.scratch(a.shape, a.dtype)
        moves.copy(tape, a, whole, moves.Part.HERMITIAN)
        driver.record(tape, whole, *rest)

    return driver._replace(record=record)
