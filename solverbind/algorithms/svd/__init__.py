"""SVD. An algorithm fills `s`, and `u` and `vh` unless they are None: both thin, or both full.

A thin factor with the shape of `a` may be `a` itself.
"""

import functools

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.svd import bidiagonal, native
from solverbind.backends import MAX_SWEEPS, backend_for
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.errors import Status
from solverbind.kernels import auxiliary
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked, vendor_rounds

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
    can_save_scratch = not (
        vectors or runtime.device.kind == "cpu" or vendor_rounds(runtime, dtype)
    )
    if can_save_scratch and native.is_too_large_for_values(runtime, m, n, dtype):
        gebrd = Driver("gebrd", METHODS["gebrd"], bidiagonal.record)
        return [gebrd] * (runtime.device.kind == "cuda") + [*vendor, ours]
    return ranked(runtime, "svd", (batch, m, n), dtype, ours, vendor)


def _with_routine(
    name: str,
    commands: CommandList,
    a: Stack,
    u: Stack | None,
    s: Stack,
    vh: Stack | None,
    info: InfoArray,
) -> None:
    # A tall matrix is the faster for every library, so a wide one is taken as its transpose.
    # A square one is not, since LAPACK is more accurate for graded columns than for graded rows.
    if a.rows < a.columns:
        a, u, vh = a.T, vh and vh.T, u and u.T
    packed, left, right = (
        x and commands.column_major_scratch(x.shape, x.dtype) for x in (a, u, vh)
    )
    assert packed is not None
    lapack_info = commands.scratch((a.batch, 1, 1), np.int32)
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info)
    auxiliary.pack(commands, a, packed, info, scale_exponents)
    settings = (0.0, MAX_SWEEPS) if name == "gesvdj" else ()
    getattr(backend_for(commands.runtime.device), name)(
        commands, packed, s, left, right, lapack_info, *settings
    )
    auxiliary.fail_above(commands, lapack_info, info, Status.UNCONVERGED)
    auxiliary.unpack(commands, s, s, info, scale_exponents)
    for computed, factor in ((left, u), (right, vh)):
        if computed and factor:
            auxiliary.unpack(commands, computed, factor, info)


def from_lower_triangle(driver: Driver) -> Driver:
    """The same driver, for the Hermitian matrix that the lower triangle of `a` stands for."""

    def record(commands: CommandList, a: Stack, *rest: Stack | InfoArray | None) -> None:
        whole = commands.scratch(a.shape, a.dtype)
        auxiliary.copy(commands, a, whole, auxiliary.Part.HERMITIAN)
        driver.record(commands, whole, *rest)

    return driver._replace(record=record)
