"""Hermitian eigenproblems. An algorithm fills `w`, and `v` unless it is None.

`v` may be `a`, which every algorithm has finished reading by the time that it writes there.
"""

import functools

import numpy as np

from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.tridiagonal import divide_and_conquer, unscaled
from solverbind.algorithms.tridiagonalization import Tridiagonalization, tridiagonalize
from solverbind.backends import MAX_SWEEPS, backend_for
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack, real_type
from solverbind.errors import Status
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.eigh import back_transformation, jacobi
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
    """The drivers, best first. They read the lower triangle, or the `upper`."""
    names = ["syevd"] if runtime.device == CPU else ["syevd", "syevj"]
    vendor = [Driver(name, METHODS[name], functools.partial(with_routine, name)) for name in names]
    if runtime.device.kind == "cuda" and n > thresholds_for(runtime).syevd_size:
        vendor.insert(0, Driver("sytrd", METHODS["sytrd"], _with_sytrd))
    is_tiny = n <= jacobi.MAX_ORDER[dtype.name]
    ours = Driver("native", METHODS["syevj" if is_tiny else "syevd"], native)
    if upper:
        vendor = [driver.inside(_from_upper) for driver in vendor]
        ours = ours.inside(_reversed if is_tiny else _from_upper)
    return ranked(runtime, "eigh", (batch, n, n), dtype, ours, vendor)


def _reversed(
    lower: Algorithm, commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """Solves from the upper triangle, which is the lower one with rows and columns reversed."""
    lower(commands, a.part[:, ::-1, ::-1], w, v and v.part[:, ::-1], info)


def _from_upper(
    lower: Algorithm, commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """Solves from the upper triangle, through a full copy.

    The small eigenvalues of a graded matrix stay accurate if its reduction starts at the large
    entries. LAPACK reduces an upper triangle from the last row, and `lower` from the first, so a
    member whose diagonal grows towards the last row has its rows and columns reversed.
    """
    whole = v or commands.scratch(a.shape, a.dtype)
    auxiliary.copy(commands, a.T, whole, Part.HERMITIAN, conjugate=True)
    rising = derived.is_graded_upward(commands, whole.diagonal)
    derived.reverse_rows(commands, whole, rising)
    derived.reverse_rows(commands, whole.T, rising)
    lower(commands, whole, w, v, info)
    if v:
        derived.reverse_rows(commands, v, rising)


def native(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    """The steps of syevd: reduction to a tridiagonal T, T's eigenpairs, and back-transformation."""
    if a.rows <= jacobi.MAX_ORDER[a.dtype.name]:
        jacobi.rotate(commands, a, w, v, info)
        return
    with commands.frame():
        reduction = tridiagonalize(commands, a, info, vectors=bool(v), padded=by_blocks(v))
        solve_reduced(commands, reduction, w, v, info)


def by_blocks(v: Stack | None) -> bool:
    """Whether the back-transformation takes the WY form, which needs zeros above reflectors."""
    return v is not None and v.rows > back_transformation.MAX_ORDER[v.dtype.itemsize]


def solve_reduced(
    commands: CommandList, reduction: Tridiagonalization, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    z = commands.scratch(v.shape, real_type(v.dtype)) if v and v.dtype.kind == "c" else v
    divide_and_conquer(commands, reduction.bands, reduction.exponents, w, z, info)
    if v and z and reduction.reflectors:
        finish = _reflect_by_blocks if by_blocks(v) else back_transformation.back_transform
        finish(commands, reduction.reflectors, reduction.taus, z, v, info)


def _reflect_by_blocks(
    commands: CommandList, reflectors: Stack, taus: Stack, z: Stack, v: Stack, info: InfoArray
) -> None:
    """v = Q z, as `back_transform` gives it, but by GEMM on the WY form (the blocked ormtr)."""
    n, width = v.rows, back_transformation.BLOCK
    if z != v:
        auxiliary.convert(commands, z, v)
    with commands.frame():
        wy = back_transformation.form_wy(commands, reflectors, taus)
        products = commands.column_major_scratch((v.batch, width, n), v.dtype)
        for start in reversed(range(0, n, width)):
            # The row of zeros above the panel keeps its columns aligned.
            panel, w_panel = (x.part[:, start:, start : start + width] for x in (reflectors, wy))
            rows, used = v.part[:, start:], products.part[:, : panel.columns]
            multiply(commands, panel.T, rows, used, conjugate_a=True)
            multiply(commands, w_panel, used, rows, alpha=-1, beta=1)
    auxiliary.fill_failed(commands, v, info)


def _with_sytrd(
    commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray
) -> None:
    """As `native`, but with the vendor's sytrd, which uses the whole GPU for one matrix."""
    packed = commands.column_major_scratch(a.shape, a.dtype)
    bands = commands.column_major_scratch((a.batch, a.rows, 2), w.dtype)
    taus = commands.scratch(w.shape, a.dtype)
    commands.start(info)
    commands.clear(taus)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info, Part.HERMITIAN)
    auxiliary.pack(commands, a, packed, info, scale_exponents, Part.HERMITIAN)
    diagonal, off_diagonal = bands.part[:, :, :1], bands.part[:, :, 1:]
    backend_for(commands.runtime.device).sytrd(commands, packed, diagonal, off_diagonal, taus)
    if v:
        _complete_reflectors(commands, packed)
    reduction = Tridiagonalization(bands, packed, taus, unscaled(commands, a.batch))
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
