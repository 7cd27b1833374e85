"""Replaces functions of `scipy.linalg`.

A call for which SciPy would raise or warn is left to it. No input is overwritten.
"""

import contextlib
from typing import Any

import numpy as np
from scipy import linalg

from solverbind.acceleration.functions import replacing
from solverbind.acceleration.routes import MemberFailed, Route, refuse, require
from solverbind.acceleration.sites import Site
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.cond import Cond
from solverbind.ops.det import Determinant
from solverbind.ops.eig import Eig
from solverbind.ops.eigh import Eigh
from solverbind.ops.lapack import Getrf
from solverbind.ops.lu import LuSolve
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.qr import Qr
from solverbind.ops.solve import Inv, Solve
from solverbind.ops.svd import Svd
from solverbind.ops.triangular import ChoSolve, SolveTriangular, transposition

# SciPy warns if its estimate of the condition number, which is never too high, is above 1 / eps.
MAX_CONDITION_TIMES_EPS = 0.1
IGNORED = ("overwrite_a", "overwrite_b", "check_finite")


def _compute(
    run: Route, options: dict[str, Any], operation: Operation, *arrays: Array, double: bool = False
) -> Arrays:
    """`options` are the keywords that the caller has not used. Each must be at its default."""
    refuse(**{name: value for name, value in options.items() if name not in IGNORED})
    require(all(x is None or np.asarray(x).itemsize > 2 for x in arrays), "the dtype is not served")
    outputs = run(operation, *arrays, double=double)
    if options.get("check_finite", True) and not all(
        x is None or np.isfinite(x).all() for x in arrays
    ):
        raise MemberFailed
    return outputs


def _require_well_conditioned(run: Route, a: Array) -> None:
    (condition,) = run(Cond("1"), a)
    if not (condition * np.finfo(condition.dtype).eps <= MAX_CONDITION_TIMES_EPS).all():
        raise MemberFailed


def cholesky(run: Route, a: Array, lower: bool = False, **options: Any) -> Array:
    return _compute(run, options, Cholesky(upper=not lower), a)[0]


def cho_solve(run: Route, c_and_lower: tuple[Array, bool], b: Array, **options: Any) -> Array:
    c, lower = c_and_lower
    return _compute(run, options, ChoSolve(bool(lower)), c, b)[0]


def solve_triangular(
    run: Route,
    a: Array,
    b: Array,
    trans: int | str = 0,
    lower: bool = False,
    unit_diagonal: bool = False,
    **options: Any,
) -> Array:
    form = (bool(lower), transposition("solve_triangular", trans), bool(unit_diagonal))
    return _compute(run, options, SolveTriangular(*form), a, b)[0]


def lu_factor(run: Route, a: Array, **options: Any) -> Arrays:
    lu, pivots, info = _compute(run, options, Getrf(), a)
    if info.any():
        raise MemberFailed
    return lu, pivots - 1


def lu_solve(
    run: Route, lu_and_piv: tuple[Array, Array], b: Array, trans: int = 0, **options: Any
) -> Array:
    require(isinstance(trans, int), "trans is not a number")
    return _compute(run, options, LuSolve(transposition("lu_solve", trans)), *lu_and_piv, b)[0]


def solve(run: Route, a: Array, b: Array, **options: Any) -> Array:
    (x,) = _compute(run, options, Solve(), a, b)
    _require_well_conditioned(run, a)
    return x


def inv(run: Route, a: Array, **options: Any) -> Array:
    (x,) = _compute(run, options, Inv(), a)
    _require_well_conditioned(run, a)
    return x


def det(run: Route, a: Array, **options: Any) -> Array:
    """SciPy's result has the range of double precision."""
    return _compute(run, options, Determinant("det"), a, double=True)[0]


def qr(run: Route, a: Array, *, mode: str = "full", pivoting: bool = False, **options: Any) -> Any:
    require(mode in ("full", "economic"), f"mode={mode!r} is not served")
    operation = Qr("complete" if mode == "full" else "reduced", bool(pivoting))
    return _compute(run, options, operation, a)


def svd(
    run: Route, a: Array, full_matrices: bool = True, compute_uv: bool = True, **options: Any
) -> Any:
    operation = Svd(vectors=bool(compute_uv), full=bool(full_matrices))
    return operation.pack(_compute(run, options, operation, a))


def svdvals(run: Route, a: Array, **options: Any) -> Array:
    return svd(run, a, compute_uv=False, **options)


def eigh(
    run: Route,
    a: Array,
    b: Array = None,
    *,
    lower: bool = True,
    eigvals_only: bool = False,
    **options: Any,
) -> Any:
    operation = Eigh("eigvalsh" if eigvals_only else "eigh", "L" if lower else "U")
    return operation.pack(_compute(run, options, operation, a, b))


def eigvalsh(run: Route, a: Array, b: Array = None, **options: Any) -> Array:
    return eigh(run, a, b, eigvals_only=True, **options)


def eig(run: Route, a: Array, *, right: bool = True, **options: Any) -> Arrays:
    """Real input with real eigenvalues has real vectors."""
    require(right, "right=False is not served")
    w, v = _compute(run, options, Eig("eig"), a)
    return w, v if np.iscomplexobj(a) or w.imag.any() else v.real


def eigvals(run: Route, a: Array, **options: Any) -> Array:
    return _compute(run, options, Eig("eigvals"), a)[0]


def replaced(site: Site) -> contextlib.AbstractContextManager[None]:
    functions = (
        *(cholesky, cho_solve, solve_triangular, lu_factor, lu_solve, solve, inv, det),
        *(qr, svd, svdvals, eigh, eigvalsh, eig, eigvals),
    )
    return replacing(site, linalg, functions, np)
