"""aten's kernels on our operations, each with the arguments and the results of its schema.

Inductor asserts the strides of a result, and PyTorch's derivatives read its factors, so both are
aten's. A kernel waits for the device only where aten's does.
"""

from collections.abc import Callable
from typing import Any

import torch

from solverbind.acceleration.routes import MemberFailed, Route, refuse, require
from solverbind.ops.cholesky import Cholesky
from solverbind.ops.eig import Eig
from solverbind.ops.eigh import Eigh
from solverbind.ops.lapack import Gels, Getrf, Getri, Getrs, Orgqr, Potrf, Potrs, Trsm
from solverbind.ops.operation import Array
from solverbind.ops.qr import Qr
from solverbind.ops.svd import Svd
from solverbind.ops.triangular import ChoSolve

Tensors = tuple[Array, ...]

FIRST = (0,)  # As `column_major`, it names the first output alone.


def linalg_cholesky_ex(
    run: Route, a: Array, *, upper: bool = False, check_errors: bool = False
) -> Tensors:
    return tuple(run(Potrf(upper), a, column_major=FIRST, waits=check_errors))


def cholesky(run: Route, a: Array, upper: bool = False) -> Array:
    return run(Cholesky(upper), a, column_major=FIRST, waits=True)[0]


def _cholesky_solve_helper(run: Route, b: Array, c: Array, upper: bool) -> Array:
    return run(Potrs(not upper), c, b, column_major=FIRST)[0]


def cholesky_inverse(run: Route, c: Array, upper: bool = False) -> Array:
    identity = torch.eye(c.shape[-1], dtype=c.dtype, device=c.device)
    return run(ChoSolve(not upper), c, identity, column_major=FIRST, waits=True)[0]


def linalg_lu_factor_ex(
    run: Route, a: Array, *, pivot: bool = True, check_errors: bool = False
) -> Tensors:
    require(pivot, "pivot=False is not served")
    lu, pivots, info = run(Getrf(), a, column_major=FIRST)
    if check_errors and info.any():
        raise MemberFailed
    return lu, pivots, info


def linalg_lu_solve(
    run: Route, lu: Array, pivots: Array, b: Array, *, left: bool = True, adjoint: bool = False
) -> Array:
    """A system on the right is solved as its transpose."""
    _require_matrices(b)
    require(pivots.is_contiguous(), "the pivots are not contiguous")
    operation = Getrs(transpose=adjoint == left, conjugate=adjoint)
    (x,) = run(operation, lu, pivots, b if left else b.mT, column_major=FIRST)
    return x if left else x.mT


def _linalg_solve_ex(
    run: Route, a: Array, b: Array, *, left: bool = True, check_errors: bool = False
) -> Tensors:
    vectors = _are_vectors(a, b)
    require(left or not vectors, "left=False needs matrices")
    lu, pivots, info = linalg_lu_factor_ex(run, a, check_errors=check_errors)
    x = linalg_lu_solve(run, lu, pivots, b[..., None] if vectors else b, left=left)
    if vectors:
        x = x[..., 0] if x.dim() == 2 else _column_major_copy(x[..., 0])
    return x, lu, pivots, info


def linalg_inv_ex(run: Route, a: Array, *, check_errors: bool = False) -> Tensors:
    return tuple(run(Getri(), a, column_major=FIRST, waits=check_errors))


def _linalg_det(run: Route, a: Array) -> Tensors:
    lu, pivots, value = run(Getrf("det"), _as_factored_for_det(a), column_major=FIRST)
    return value, lu, pivots


def _linalg_slogdet(run: Route, a: Array) -> Tensors:
    lu, pivots, *values = run(Getrf("slogdet"), _as_factored_for_det(a), column_major=FIRST)
    return *values, lu, pivots


def _as_factored_for_det(a: Array) -> Array:
    """aten saves a copy by factoring the transpose, and its derivatives expect those factors."""
    _require_matrices(a)
    require(a.shape[-2] == a.shape[-1], "the matrix is not square")
    return a.mT if a.is_contiguous() and not a.is_complex() else a


def linalg_solve_triangular(
    run: Route, a: Array, b: Array, *, upper: bool, left: bool = True, unitriangular: bool = False
) -> Array:
    _require_matrices(b)
    operation = Trsm(not upper, unitriangular, transpose=not left)
    return run(operation, a, b, column_major=FIRST)[0] if left else run(operation, a, b.mT)[0].mT


def triangular_solve(
    run: Route,
    b: Array,
    a: Array,
    upper: bool = True,
    transpose: bool = False,
    unitriangular: bool = False,
) -> Tensors:
    _require_matrices(b)
    (x,) = run(Trsm(not upper, unitriangular, transpose), a, b, column_major=FIRST)
    return x, _column_major_copy(a.expand(*x.shape[:-2], -1, -1))


def linalg_qr(run: Route, a: Array, mode: str = "reduced") -> Tensors:
    if mode == "r":
        return a.new_empty(0), *run(Qr(mode), a, column_major=FIRST)
    require(mode in ("reduced", "complete"), f"mode={mode!r} is not served")
    return tuple(run(Qr(mode), a, column_major=(0, 1)))


def geqrf(run: Route, a: Array) -> Tensors:
    transposed, tau = run(Qr("raw"), a)
    return transposed.mT, tau


def linalg_householder_product(run: Route, v: Array, tau: Array) -> Array:
    _require_matrices(v)
    require(tau.dim() < v.dim(), "tau has too many axes")
    return run(Orgqr(v.shape[-1]), v, tau, column_major=FIRST)[0]


def linalg_lstsq(
    run: Route, a: Array, b: Array, rcond: float | None = None, *, driver: str | None = None
) -> Tensors:
    """On a GPU, PyTorch has only gels, which assumes full rank and ignores `rcond`."""
    require(driver == "gels" or (driver is None and a.is_cuda), "only driver gels is served")
    vectors = _are_vectors(a, b)
    require(a.dim() == b.dim() + vectors, "the operands have unlike numbers of axes")
    padded, *residuals = run(
        Gels(), a, b[..., None] if vectors else b, column_major=FIRST, waits=True
    )
    x, nothing = padded[..., : a.shape[-1], :], a.new_empty(0, dtype=a.dtype.to_real())
    rank = a.new_empty(0, dtype=torch.int64)
    return x[..., 0] if vectors else x, *(residuals or [nothing.clone()]), rank, nothing


def _linalg_svd(
    run: Route,
    a: Array,
    full_matrices: bool = False,
    compute_uv: bool = True,
    *,
    driver: str | None = None,
) -> Tensors:
    refuse(driver=driver)
    if not compute_uv:
        return a.new_empty(0), *run(Svd(vectors=False), a, waits=True), a.new_empty(0)
    # cuSOLVER gives a column-major V, so its adjoint is row-major.
    column_major = FIRST if a.is_cuda else (0, 2)
    return tuple(run(Svd(full=full_matrices), a, column_major=column_major, waits=True))


def _linalg_eigh(run: Route, a: Array, UPLO: str = "L", compute_v: bool = True) -> Tensors:
    if not compute_v:
        return *run(Eigh("eigvalsh", UPLO), a, None, waits=True), a.new_empty(0)
    return tuple(run(Eigh("eigh", UPLO), a, None, column_major=(1,), waits=True))


def linalg_eig(run: Route, a: Array) -> Tensors:
    return tuple(run(Eig("eig"), a, column_major=() if a.is_cuda else (1,), waits=True))


def _linalg_eigvals(run: Route, a: Array) -> Array:
    return run(Eig("eigvals"), a, waits=True)[0]


def _are_vectors(a: Array, b: Array) -> bool:
    return bool(b.dim() == 1 or b.shape == a.shape[:-1])


def _require_matrices(x: Array) -> None:
    require(x.dim() >= 2, "an operand has fewer than two axes")


def _column_major_copy(x: Array) -> Array:
    return x.new_empty(x.mT.shape).mT.copy_(x)


KERNELS: dict[str, Callable[..., Any]] = {"linalg_eigvals": _linalg_eigvals} | {
    kernel.__name__: kernel
    for kernel in (
        *(linalg_cholesky_ex, cholesky, _cholesky_solve_helper, cholesky_inverse),
        *(linalg_lu_factor_ex, linalg_lu_solve, _linalg_solve_ex, linalg_inv_ex),
        *(_linalg_det, _linalg_slogdet, linalg_solve_triangular, triangular_solve),
        *(linalg_qr, geqrf, linalg_householder_product, linalg_lstsq),
        *(_linalg_svd, _linalg_eigh, linalg_eig, _linalg_eigvals),
    )
}
