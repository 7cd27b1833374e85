"""Replaces functions of `cupy.linalg`. Its `lstsq`, `pinv`, `cond` and norms call its `svd`."""

import contextlib
from typing import Any

import cupy
import cupyx

from solverbind.acceleration.functions import replacing
from solverbind.acceleration.routes import Route
from solverbind.acceleration.sites import Site
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.det import Determinant
from solverbind.ops.eig import Eig
from solverbind.ops.eigh import Eigh
from solverbind.ops.operation import Array, Operation
from solverbind.ops.qr import Qr
from solverbind.ops.solve import Inv, Solve
from solverbind.ops.svd import Svd


def _compute(
    run: Route, operation: Operation, *arrays: Array, column_major: tuple[int, ...] = ()
) -> Any:
    """CuPy looks for failures only under `cupyx.errstate(linalg="raise")`."""
    waits = cupyx._ufunc_config.get_config_linalg() != "ignore"
    return operation.pack(run(operation, *arrays, column_major=column_major, waits=waits))


def cholesky(run: Route, a: Array) -> Array:
    return _compute(run, Cholesky(upper=False), a)


def solve(run: Route, a: Array, b: Array) -> Array:
    return _compute(run, Solve(), a, b)


def inv(run: Route, a: Array) -> Array:
    return _compute(run, Inv(), a)


def det(run: Route, a: Array) -> Array:
    return _compute(run, Determinant("det"), a)


def slogdet(run: Route, a: Array) -> Any:
    return _compute(run, Determinant("slogdet"), a)


def qr(run: Route, a: Array, mode: str = "reduced") -> Any:
    return _compute(run, Qr(mode), a)


def svd(run: Route, a: Array, full_matrices: bool = True, compute_uv: bool = True) -> Any:
    return _compute(run, Svd(vectors=bool(compute_uv), full=bool(full_matrices)), a)


def eigh(run: Route, a: Array, UPLO: str = "L") -> Any:
    return _compute(run, Eigh("eigh", UPLO), a, None, column_major=(1,))


def eigvalsh(run: Route, a: Array, UPLO: str = "L") -> Array:
    return _compute(run, Eigh("eigvalsh", UPLO), a, None)


def eig(run: Route, a: Array) -> Any:
    return _compute(run, Eig("eig"), a)


def eigvals(run: Route, a: Array) -> Array:
    return _compute(run, Eig("eigvals"), a)


def replaced(site: Site) -> contextlib.AbstractContextManager[None]:
    functions = (cholesky, solve, inv, det, slogdet, qr, svd, eigh, eigvalsh, eig, eigvals)
    return replacing(site, cupy.linalg, functions, cupy)
