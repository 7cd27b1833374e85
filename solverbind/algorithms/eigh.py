"""Hermitian eigenproblems. A recipe fills `w`, and `v` unless it is None.

`v` may be `a`, which every recipe has finished reading by the time that it writes there.
"""

import functools

import numpy as np

from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.tridiagonal import divide_and_conquer, unscaled
from solverbind.backends import MAX_SWEEPS, backend_for
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack, real_type
from solverbind.errors import Status
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.eigh import back_transformation, jacobi
from solverbind.kernels.eigh.reduction import Reduction, tridiagonalize
from solverbind.runtime import CPU, Runtime
from solverbind.tuning.choice import ranked
from solverbind.tuning.thresholds import thresholds_for

METHODS = {
    "syevd": "tridiagonal divide and conquer",
    "syevj": "Jacobi rotations",
    "sytrd": "tridiagonal reduction, then our divide and conquer",
}


def drivers(
    runtime: Runtime, batch: int, n: int, dtype: DType, *, upper: bool = False
) -> list[Driver]:
    """Their recipes read the lower triangle, or the `upper`."""
    names = ["syevd"] if runtime.device == CPU else ["syevd", "syevj"]
    vendor = [Driver(name, METHODS[name], functools.partial(with_routine, name)) for name in names]
    if runtime.device.kind == "cuda" and n > thresholds_for(runtime).syevd_size:
        vendor.insert(0, Driver("sytrd", METHODS["sytrd"], _with_sytrd))
    is_tiny = n <= jacobi.LARGEST[dtype.name]
    ours = Driver("native", METHODS["syevj" if is_tiny else "syevd"], native)
    if upper:
        vendor = [_around(_from_upper, driver) for driver in vendor]
        ours = _around(_reversed if is_tiny else _from_upper, ours)
    return ranked(runtime, "eigh", (batch, n, n), dtype, ours, vendor)


def _around(outer: Algorithm, driver: Driver) -> Driver:
    return driver._replace(record=functools.partial(outer, driver.record))


def _reversed(
    lower: Algorithm, commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """With its rows and columns in reverse order, a matrix's upper triangle is its lower."""
    lower(commands, a.part[:, ::-1, ::-1], w, v and v.part[:, ::-1], info)


def _from_upper(
    lower: Algorithm, commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """A reduction keeps small eigenvalues if it starts from the large entries.

    LAPACK starts an upper triangle from its last row, so a member that grows that way is reversed.
    """
    whole = v or commands.scratch(a.shape, a.dtype)
    auxiliary.copy(commands, a.T, whole, Part.HERMITIAN, conjugate=True)
    rising = derived.find_rising(commands, whole.diagonal)
    derived.reverse_rows(commands, whole, rising)
    derived.reverse_rows(commands, whole.T, rising)
    lower(commands, whole, w, v, info)
    if v:
        derived.reverse_rows(commands, v, rising)


def native(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    """Householder reduction to T, T's eigenpairs, and the reflectors applied to its vectors."""
    if a.rows <= jacobi.LARGEST[a.dtype.name]:
        jacobi.rotate(commands, a, w, v, info)
        return
    with commands.frame():
        reduction = tridiagonalize(commands, a, info, vectors=bool(v), padded=by_blocks(v))
        solve_reduced(commands, reduction, w, v, info)


def by_blocks(v: Stack | None) -> bool:
    return v is not None and v.rows > back_transformation.LARGEST[v.dtype.itemsize]


def solve_reduced(
    commands: CommandList, reduction: Reduction, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    z = commands.scratch(v.shape, real_type(v.dtype)) if v and v.dtype.kind == "c" else v
    divide_and_conquer(commands, reduction.bands, reduction.exponents, w, z, info)
    if v and z and reduction.reflectors:
        finish = _reflect_by_blocks if by_blocks(v) else back_transformation.back_transform
        finish(commands, reduction.reflectors, reduction.taus, z, v, info)


def _reflect_by_blocks(
    commands: CommandList, reflectors: Stack, taus: Stack, z: Stack, v: Stack, info: InfoArray
) -> None:
    """As `back_transform`, through matrix products."""
    n, width = v.rows, back_transformation.BLOCK
    if z != v:
        auxiliary.convert(commands, z, v)
    with commands.frame():
        y = back_transformation.weigh_reflectors(commands, reflectors, taus)
        weights = commands.column_major_scratch((v.batch, width, n), v.dtype)
        for start in reversed(range(0, n, width)):
            # The row of zeros above the panel keeps its columns aligned.
            panel, weighed = (x.part[:, start:, start : start + width] for x in (reflectors, y))
            rows, used = v.part[:, start:], weights.part[:, : panel.columns]
            multiply(commands, panel.T, rows, used, conjugate_a=True)
            multiply(commands, weighed, used, rows, alpha=-1, beta=1)
    auxiliary.fill_failed(commands, v, info)


def _with_sytrd(
    commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """The vendor's reduction, which spreads one matrix over the chip, and then as `native`."""
    packed = commands.column_major_scratch(a.shape, a.dtype)
    bands = commands.column_major_scratch((a.batch, a.rows, 2), w.dtype)
    taus = commands.scratch(w.shape, a.dtype)
    commands.start(info)
    commands.clear(taus)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info, Part.HERMITIAN)
    auxiliary.pack(commands, a, packed, info, scale_exponents, Part.HERMITIAN)
    diagonal, beside = bands.part[:, :, :1], bands.part[:, :, 1:]
    backend_for(commands.runtime.device).sytrd(commands, packed, diagonal, beside, taus)
    if v:
        _complete_reflectors(commands, packed)
    reduction = Reduction(bands, packed, taus, unscaled(commands, a.batch))
    solve_reduced(commands, reduction, w, v, info)
    auxiliary.unpack(commands, w, w, info, scale_exponents)


def _complete_reflectors(commands: CommandList, packed: Stack) -> None:
    """Writes the ones below the diagonal, and the zeros above them, that LAPACK leaves implied."""
    one_and_zero = commands.scratch((1, 1, 2), packed.dtype)
    auxiliary.fill_identity(commands, one_and_zero)
    auxiliary.copy(commands, packed, packed, Part.LOWER)
    for column, band in enumerate((packed.part[:, 1:].diagonal, packed.diagonal)):
        auxiliary.copy(
            commands, one_and_zero.part[:, :, column : column + 1].broadcast(band.shape), band
        )


def with_routine(
    name: str, commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    packed = commands.column_major_scratch(a.shape, a.dtype)
    lapack_info = commands.scratch((a.batch, 1, 1), np.int32)
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info, Part.HERMITIAN)
    auxiliary.pack(commands, a, packed, info, scale_exponents, Part.HERMITIAN)
    settings = (0.0, MAX_SWEEPS) if name == "syevj" else ()
    getattr(backend_for(commands.runtime.device), name)(
        commands, packed, w, lapack_info, "L", bool(v), *settings
    )
    auxiliary.fail_above(commands, lapack_info, info, Status.UNCONVERGED)
    auxiliary.unpack(commands, w, w, info, scale_exponents)
    if v:
        auxiliary.unpack(commands, packed, v, info)
