"""Replaces functions of `cupyx.scipy.linalg`. No input is overwritten."""

import contextlib

import cupy
from cupyx.scipy import linalg

from solverbind.acceleration.functions import replacing
from solverbind.acceleration.routes import MemberFailed, Route, require
from solverbind.acceleration.sites import Site
from solverbind.ops.lapack import Getrf, Getrs, Trsm
from solverbind.ops.operation import Array, Arrays
from solverbind.ops.triangular import transposition


def _check_finite(*arrays: Array) -> None:
    if not all(cupy.isfinite(x).all() for x in arrays):
        raise MemberFailed


def lu_factor(run: Route, a: Array, overwrite_a: bool = False, check_finite: bool = True) -> Arrays:
    lu, pivots, info = run(Getrf(), a, column_major=(0,), waits=True)
    if info.any():
        raise MemberFailed
    return lu, pivots - 1


def lu_solve(
    run: Route,
    lu_and_piv: tuple[Array, Array],
    b: Array,
    trans: int = 0,
    overwrite_b: bool = False,
    check_finite: bool = True,
) -> Array:
    (lu, pivots), letter = lu_and_piv, transposition("lu_solve", trans)
    (x,) = run(Getrs(letter != "N", letter == "C"), lu, pivots + 1, b)
    if check_finite:
        _check_finite(lu, b)
    return x


def solve_triangular(
    run: Route,
    a: Array,
    b: Array,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    overwrite_b: bool = False,
    check_finite: bool = False,
) -> Array:
    """A `b` with one axis fewer than `a` is a stack of vectors."""
    require(b.ndim <= a.ndim, "b has more axes than a")
    letter, vectors = transposition("solve_triangular", trans), b.ndim < a.ndim
    operation = Trsm(bool(lower), bool(unit_diagonal), letter != "N", letter == "C")
    (x,) = run(operation, a, b[..., None] if vectors else b, column_major=(0,))
    if check_finite:
        _check_finite(a, b)
    return x[..., 0] if vectors else x


def replaced(site: Site) -> contextlib.AbstractContextManager[None]:
    return replacing(site, linalg, (lu_factor, lu_solve, solve_triangular), cupy)
