"""Replaces the generalized ufuncs inside `numpy.linalg`, which keeps its checks and result types.

NumPy computes in double precision, whatever the input has.
"""

import contextlib
from typing import Any

import numpy as np

from solverbind.acceleration.functions import Function, replacing
from solverbind.acceleration.routes import Route
from solverbind.acceleration.sites import Site
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.det import Determinant
from solverbind.ops.eig import Eig
from solverbind.ops.eigh import Eigh
from solverbind.ops.lapack import Orgqr
from solverbind.ops.lstsq import Lstsq
from solverbind.ops.operation import Array, Operation
from solverbind.ops.qr import Qr
from solverbind.ops.solve import Inv, Solve
from solverbind.ops.svd import Svd

UNIT_ROUNDOFF = 2.0**-53

OPERATIONS = {
    "cholesky_lo": Cholesky(upper=False),
    "cholesky_up": Cholesky(upper=True),
    "det": Determinant("det"),
    "slogdet": Determinant("slogdet"),
    "inv": Inv(),
    "solve": Solve(),
    "solve1": Solve(),
    "eig": Eig("eig"),
    "eigvals": Eig("eigvals"),
    "eigh_lo": Eigh("eigh", "L"),
    "eigh_up": Eigh("eigh", "U"),
    "eigvalsh_lo": Eigh("eigvalsh", "L"),
    "eigvalsh_up": Eigh("eigvalsh", "U"),
    "svd": Svd(vectors=False),
    "svd_s": Svd(full=False),
    "svd_f": Svd(full=True),
}


def _gufunc(name: str, operation: Operation) -> Function:
    without_b = [None] * isinstance(operation, Eigh)

    def gufunc(run: Route, *arrays: Array, signature: str) -> Any:
        return operation.pack(run(operation, *arrays, *without_b, double=True))

    gufunc.__name__ = name
    return gufunc


def qr_r_raw(run: Route, a: Array, *, signature: str) -> Array:
    """Overwrites `a`, which is NumPy's own copy, and returns tau."""
    transposed, tau = run(Qr("raw"), a, double=True)
    a[...] = transposed.mT
    return tau


def qr_reduced(run: Route, v: Array, tau: Array, *, signature: str) -> Array:
    return run(Orgqr(tau.shape[-1]), v, tau, double=True)[0]


def qr_complete(run: Route, v: Array, tau: Array, *, signature: str) -> Array:
    return run(Orgqr(v.shape[-2]), v, tau, double=True)[0]


def lstsq(run: Route, a: Array, b: Array, rcond: float, *, signature: str) -> Any:
    """The cut-off is that of gelsd."""
    return run(Lstsq(float(rcond) if 0 < rcond < 1 else UNIT_ROUNDOFF), a, b, double=True)


def replaced(site: Site) -> contextlib.AbstractContextManager[None]:
    plain = [_gufunc(name, operation) for name, operation in OPERATIONS.items()]
    functions: list[Function] = [*plain, qr_r_raw, qr_reduced, qr_complete, lstsq]
    return replacing(site, np.linalg._umath_linalg, functions, np)
