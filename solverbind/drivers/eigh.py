"""Hermitian eigenproblems. A recipe fills `w`, and `v` unless it is None.

`v` may be `a`, which every recipe has finished reading by the time that it writes there.
"""

import functools

import numpy as np

from solverbind.drivers.choice import ranked
from solverbind.drivers.tridiagonal import divide_and_conquer, unscaled
from solverbind.errors import Status
from solverbind.handle import routines
from solverbind.handle.handle import MAX_SWEEPS
from solverbind.handle.products import multiply
from solverbind.kernels import derived, moves
from solverbind.kernels.eigh import back_transformation, jacobi
from solverbind.kernels.eigh.reduction import Reduction, tridiagonalize
from solverbind.kernels.moves import Part
from solverbind.planning import Driver
from solverbind.planning.problem import Recipe
from solverbind.runtime import CPU, Runtime
from solverbind.tape import DType, Report, Stack, Tape, real_type

METHODS = {
    "syevd": "tridiagonal divide and conquer",
    "syevj": "Jacobi rotations",
    "sytrd": "tridiagonal reduction, then our divide and conquer",
}
# On large matrices cuSOLVER's syevd can pass our bound on scratch. It also fails, or leaves the
# eigenvalues unsorted, where they lie in tight clusters.
LARGEST_FOR_SYEVD = 512


def drivers(
    runtime: Runtime, batch: int, n: int, dtype: DType, *, upper: bool = False
) -> list[Driver]:
    """Their recipes read the lower triangle, or the `upper`."""
    names = ["syevd"] if runtime.device == CPU else ["syevd", "syevj"]
    vendor = [Driver(name, METHODS[name], functools.partial(with_routine, name)) for name in names]
    if runtime.device.kind == "cuda" and n > LARGEST_FOR_SYEVD:
        vendor.insert(0, Driver("sytrd", METHODS["sytrd"], _with_sytrd))
    is_tiny = n <= jacobi.LARGEST[dtype.name]
    ours = Driver("native", METHODS["syevj" if is_tiny else "syevd"], native)
    if upper:
        vendor = [_around(_from_upper, driver) for driver in vendor]
        ours = _around(_reversed if is_tiny else _from_upper, ours)
    return ranked(runtime, "eigh", (batch, n, n), dtype, ours, vendor)


def _around(outer: Recipe, driver: Driver) -> Driver:
    return driver._replace(record=functools.partial(outer, driver.record))


def _reversed(
    lower: Recipe, tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report
) -> None:
    """With its rows and columns in reverse order, a matrix's upper triangle is its lower."""
    lower(tape, a.part[:, ::-1, ::-1], w, v and v.part[:, ::-1], report)


def _from_upper(
    lower: Recipe, tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report
) -> None:
    """A reduction keeps small eigenvalues if it starts from the large entries.

    LAPACK starts an upper triangle from its last row, so a member that grows that way is reversed.
    """
    whole = v or tape.scratch(a.shape, a.dtype)
    moves.copy(tape, a.T, whole, Part.HERMITIAN, conjugate=True)
    rising = derived.find_rising(tape, whole.diagonal)
    derived.reverse_rows(tape, whole, rising)
    derived.reverse_rows(tape, whole.T, rising)
    lower(tape, whole, w, v, report)
    if v:
        derived.reverse_rows(tape, v, rising)


def native(tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report) -> None:
    """Householder reduction to T, T's eigenpairs, and the reflectors applied to its vectors."""
    if a.rows <= jacobi.LARGEST[a.dtype.name]:
        jacobi.rotate(tape, a, w, v, report)
        return
    with tape.frame():
        reduction = tridiagonalize(tape, a, report, vectors=bool(v), padded=by_blocks(v))
        solve_reduced(tape, reduction, w, v, report)


def by_blocks(v: Stack | None) -> bool:
    return v is not None and v.rows > back_transformation.LARGEST[v.dtype.itemsize]


def solve_reduced(
    tape: Tape, reduction: Reduction, w: Stack, v: Stack | None, report: Report
) -> None:
    z = tape.scratch(v.shape, real_type(v.dtype)) if v and v.dtype.kind == "c" else v
    divide_and_conquer(tape, reduction.bands, reduction.exponents, w, z, report)
    if v and z and reduction.reflectors:
        finish = _reflect_by_blocks if by_blocks(v) else back_transformation.back_transform
        finish(tape, reduction.reflectors, reduction.taus, z, v, report)


def _reflect_by_blocks(
    tape: Tape, reflectors: Stack, taus: Stack, z: Stack, v: Stack, report: Report
) -> None:
    """As `back_transform`, through matrix products."""
    n, width = v.rows, back_transformation.BLOCK
    if z != v:
        moves.convert(tape, z, v)
    with tape.frame():
        y = back_transformation.weigh_reflectors(tape, reflectors, taus)
        weights = tape.column_major_scratch((v.batch, width, n), v.dtype)
        for start in reversed(range(0, n, width)):
            # The row of zeros above the panel keeps its columns aligned.
            panel, weighed = (x.part[:, start:, start : start + width] for x in (reflectors, y))
            rows, used = v.part[:, start:], weights.part[:, : panel.columns]
            multiply(tape, panel.T, rows, used, conjugate_a=True)
            multiply(tape, weighed, used, rows, alpha=-1, beta=1)
    moves.fill_failed(tape, v, report)


def _with_sytrd(tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report) -> None:
    """The vendor's reduction, which spreads one matrix over the chip, and then as `native`."""
    packed = tape.column_major_scratch(a.shape, a.dtype)
    bands = tape.column_major_scratch((a.batch, a.rows, 2), w.dtype)
    taus = tape.scratch(w.shape, a.dtype)
    tape.start(report)
    tape.clear(taus)
    shifts = moves.screen_for_scaling(tape, a, report, Part.HERMITIAN)
    moves.pack(tape, a, packed, report, shifts, Part.HERMITIAN)
    diagonal, beside = bands.part[:, :, :1], bands.part[:, :, 1:]
    routines(tape.runtime.device).sytrd(tape, packed, diagonal, beside, taus)
    if v:
        _complete_reflectors(tape, packed)
    reduction = Reduction(bands, packed, taus, unscaled(tape, a.batch))
    solve_reduced(tape, reduction, w, v, report)
    moves.unpack(tape, w, w, report, shifts)


def _complete_reflectors(tape: Tape, packed: Stack) -> None:
    """Writes the ones below the diagonal, and the zeros above them, that LAPACK leaves implied."""
    one_and_zero = tape.scratch((1, 1, 2), packed.dtype)
    moves.fill_identity(tape, one_and_zero)
    moves.copy(tape, packed, packed, Part.LOWER)
    for column, band in enumerate((packed.part[:, 1:].diagonal, packed.diagonal)):
        moves.copy(tape, one_and_zero.part[:, :, column : column + 1].broadcast(band.shape), band)


def with_routine(
    name: str, tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report
) -> None:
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
        moves.unpack(tape, packed, v, report)
