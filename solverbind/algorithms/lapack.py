"""Routines with LAPACK's own outputs: pivots that count from 1, and an index in `lapack_info`.

The substitutions here check nothing, so NaN, Inf and division by zero spread as they do in BLAS.
"""

from collections.abc import Sequence
from functools import partial

from solverbind.algorithms import cholesky, factors, lu
from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.factors import Substitution
from solverbind.algorithms.lu import Triangle
from solverbind.algorithms.lu.substituting import lu_triangles, solve_in_turn
from solverbind.backends import backend_for
from solverbind.backends.products import is_column_major, multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.qr import in_strips
from solverbind.kernels.qr.apply_reflectors import Applied, apply_reflectors
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked
from solverbind.tuning.thresholds import thresholds_for

UNCHECKED = InfoArray(None)


def potrf(
    commands: CommandList, a: Stack, lower: Stack, lapack_info: Stack, info: InfoArray
) -> None:
    """By our kernels. A failed member keeps the factor of its leading definite minors."""
    cholesky.native(commands, a, lower, info, partial=True)
    derived.find_breakdown(commands, lower, lapack_info, positive=True)


def getri(commands: CommandList, a: Stack, x: Stack, lapack_info: Stack, info: InfoArray) -> None:
    """getrf and getri, by our kernels."""
    lu.solve(commands, a, None, x, info, lapack_info=lapack_info)


def with_status_as_info(
    algorithm: Algorithm,
    commands: CommandList,
    a: Stack,
    result: Stack,
    lapack_info: Stack,
    info: InfoArray,
) -> None:
    """For an algorithm that tells which members failed, and not at which index."""
    assert info.status is not None
    algorithm(commands, a, result, info)
    auxiliary.convert(commands, info.status, lapack_info)


def getrf(
    factor: Algorithm,
    commands: CommandList,
    a: Stack,
    packed: Stack,
    pivots: Stack,
    lapack_info: Stack | None,
    value: Stack | None,
    logarithm: Stack | None,
    info: InfoArray,
) -> None:
    """With `value` it also gives the determinant, or with `logarithm` too, its sign."""
    factor(commands, a, packed, pivots, info)
    if lapack_info:
        derived.find_breakdown(commands, packed, lapack_info)
    if value:
        auxiliary.determinant(commands, packed, pivots, None, info, value, logarithm)


def substitutions(
    runtime: Runtime, batch: int, n: int, dtype: DType, algorithm: Algorithm
) -> list[Driver]:
    """The drivers for `trsm`, `potrs` or `getrs`."""
    native = Driver("native", "substitution", partial(algorithm, _with_kernels))
    vendor = Driver("trsm", "substitution", partial(algorithm, _with_trsm))
    return ranked(runtime, "solve", (batch, n, n), dtype, native, [vendor])


def _with_kernels(
    commands: CommandList, triangles: Sequence[Triangle], b: Stack, x: Stack, _: InfoArray
) -> None:
    solve_in_turn(commands, triangles, b, x, UNCHECKED)


def _with_trsm(
    commands: CommandList, triangles: Sequence[Triangle], b: Stack, x: Stack, _: InfoArray
) -> None:
    rhs = commands.column_major_scratch(x.shape, x.dtype)
    auxiliary.copy(commands, b, rhs)
    for matrices, lower, unit, conjugate in triangles:
        with commands.frame():
            packed = matrices
            if conjugate or not is_column_major(matrices):
                packed = commands.column_major_scratch(matrices.shape, x.dtype)
                auxiliary.copy(commands, matrices, packed, conjugate=conjugate)
            options = ("L" if lower else "U", "N", "U" if unit else "N")
            backend_for(commands.runtime.device).trsm(commands, packed, rhs, "L", *options, 1)
    auxiliary.copy(commands, rhs, x)


def trsm(
    form: tuple[bool, bool, bool, bool],
    substitute: Substitution,
    commands: CommandList,
    a: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    """`form` says whether the triangle is lower, unit, transposed and conjugated."""
    lower, unit, transpose, conjugate = form
    triangle = Triangle(a.T if transpose else a, lower != transpose, unit, conjugate)
    commands.start(info)
    substitute(commands, [triangle], b, x, info)


def potrs(
    lower: bool,
    substitute: Substitution,
    commands: CommandList,
    c: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    commands.start(info)
    substitute(commands, factors.cholesky_triangles(c, lower), b, x, info)


def getrs(
    transpose: bool,
    conjugate: bool,
    substitute: Substitution,
    commands: CommandList,
    packed: Stack,
    pivots: Stack,
    b: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    commands.start(info)
    triangles = lu_triangles(packed, transpose, conjugate)
    if substitute is _with_kernels and not transpose:
        solve_in_turn(commands, triangles, b, x, UNCHECKED, pivots)
    else:
        destinations = derived.pivots_to_permutation(commands, pivots, info, base=1)
        factors.solve_permuted(substitute, commands, triangles, destinations, b, x, info)


def orgqr_drivers(runtime: Runtime, batch: int, m: int, n: int, dtype: DType) -> list[Driver]:
    """Each takes geqrf's reflectors and tau, and fills the leading columns of Q."""
    vendor = Driver("orgqr", "Householder reflectors, applied in blocks", _with_orgqr)
    if (
        not in_strips.fits(m, dtype)
        or n * dtype.itemsize > thresholds_for(runtime).orgqr_strips_bytes
    ):
        return [vendor]
    native = Driver("native", "Householder reflectors, applied to strips of columns", orgqr)
    return ranked(runtime, "qr", (batch, m, n), dtype, native, [vendor])


def orgqr(commands: CommandList, v: Stack, tau: Stack, q: Stack, info: InfoArray) -> None:
    """By our kernels. `q` may be `v`."""
    commands.start(info)
    with commands.frame():
        reflectors = commands.column_major_scratch((v.batch, v.rows, tau.rows), v.dtype)
        auxiliary.copy(commands, v, reflectors)
        apply_reflectors(commands, Applied.Q, reflectors, tau, q, info)


def _with_orgqr(commands: CommandList, v: Stack, tau: Stack, q: Stack, info: InfoArray) -> None:
    packed = commands.column_major_scratch(q.shape, q.dtype)
    scalars = commands.scratch(tau.shape, tau.dtype)
    commands.start(info)
    commands.clear(packed)
    auxiliary.copy(commands, v, packed.part[:, :, : tau.rows])
    auxiliary.copy(commands, tau, scalars)
    backend_for(commands.runtime.device).orgqr(commands, packed, scalars)
    auxiliary.copy(commands, packed, q)


def gels(
    qr: Algorithm,
    commands: CommandList,
    a: Stack,
    b: Stack,
    padded: Stack,
    residuals: Stack | None,
    info: InfoArray,
) -> None:
    """Least squares for tall matrices of full rank. The first rows of `padded` take x."""
    batch, _, n = a.shape
    q, r = commands.scratch(a.shape, a.dtype), commands.scratch((batch, n, n), a.dtype)
    projection = commands.scratch((batch, n, b.columns), a.dtype)
    with commands.frame():
        qr(commands, a, q, r, None, info)
    multiply(commands, q.T, b, projection, conjugate_a=True)
    if residuals:
        auxiliary.copy(commands, b, padded)
        multiply(commands, q, projection, padded, alpha=-1, beta=1)
        derived.column_sums(commands, padded, residuals, squared=True)
    substitute = factors.with_trsm if commands.on_host else lu.substitute
    substitute(commands, [Triangle(r, lower=False)], projection, padded.part[:, :n], info)
