"""What each Handle routine demands of its arguments. Each returns those of the back end's."""

import operator
from typing import Any

import numpy as np

from solverbind.commands import Stack, complex_type, real_type
from solverbind.handle.operands import Operands

Arguments = tuple[Any, ...]


def geqrf(x: Operands) -> Arguments:
    a = x.matrix("a")
    return a, x.vector("tau", min(a.rows, a.columns), x.dtype)


def orgqr(x: Operands) -> Arguments:
    a, tau = x.matrix("a"), x.vector("tau", None, x.dtype, written=False)
    if not a.rows >= a.columns >= tau.rows:
        sizes = (a.rows, a.columns, tau.rows)
        raise x.refusal(f"rows >= columns >= reflectors must hold, but they are {sizes}")
    return a, tau


def ormqr(x: Operands, side: str, trans: str) -> Arguments:
    a, tau = x.matrix("a", written=False), x.vector("tau", None, x.dtype, written=False)
    if tau.rows > min(a.rows, a.columns):
        raise x.refusal(f"a of shape {a.shape[1:]} cannot hold {tau.rows} reflectors")
    if x.dtype.kind == "c":
        x.choice("trans", trans, "NC")
    c = _beside(x, "c", a.rows, side)
    return a.part[:, :, : tau.rows], tau, c, side, x.transposition("trans", trans)


def _beside(x: Operands, name: str, order: int, side: str) -> Stack:
    """The matrix that a square one of this order multiplies from that side."""
    on_left = x.choice("side", side, "LR") == "L"
    return x.matrix(name, rows=order) if on_left else x.matrix(name, columns=order)


def getrf(x: Operands) -> Arguments:
    a = x.matrix("a")
    return a, x.vector("ipiv", min(a.rows, a.columns), np.int32), x.info()


def getrs(x: Operands, trans: str) -> Arguments:
    a = x.square("a", written=False)
    ipiv = x.vector("ipiv", a.rows, np.int32, written=False)
    return a, ipiv, x.matrix("b", a.rows), x.transposition("trans", trans)


def potrf(x: Operands, uplo: str) -> Arguments:
    return x.square("a"), x.info(), x.choice("uplo", uplo, "LU")


def potrs(x: Operands, uplo: str) -> Arguments:
    a = x.square("a", written=False)
    return a, x.matrix("b", a.rows), x.choice("uplo", uplo, "LU")


def trsm(x: Operands, side: str, uplo: str, trans: str, diag: str, alpha: complex) -> Arguments:
    a = x.square("a", written=False)
    shape = (x.choice("uplo", uplo, "LU"), x.transposition("trans", trans))
    return a, _beside(x, "b", a.rows, side), side, *shape, x.choice("diag", diag, "NU"), alpha


def gemm(x: Operands, transa: str, transb: str, alpha: complex, beta: complex) -> Arguments:
    transa, transb = x.transposition("transa", transa), x.transposition("transb", transb)
    a = x.matrix("a", written=False)
    left = a if transa == "N" else a.T
    inner = (left.columns, None) if transb == "N" else (None, left.columns)
    b = x.matrix("b", *inner, written=False)
    c = x.matrix("c", left.rows, b.columns if transb == "N" else b.rows)
    return a, b, c, transa, transb, alpha, beta


def gesvd(x: Operands) -> Arguments:
    a = x.matrix("a")
    k = min(a.rows, a.columns)
    s = x.vector("s", k, real_type(x.dtype))
    if x.given("u") is None and x.given("vh") is None:
        return a, s, None, None, x.info()
    u, vh = x.matrix("u", rows=a.rows), x.matrix("vh", columns=a.columns)
    if (u.columns, vh.rows) not in ((k, k), (a.rows, a.columns)):
        raise x.refusal(
            f"u and vh must both be thin or both full for a of shape {a.shape[1:]}, "
            f"not {u.shape[1:]} and {vh.shape[1:]}"
        )
    return a, s, u, vh, x.info()


def gesvdj(x: Operands, tolerance: float, max_sweeps: int) -> Arguments:
    return *gesvd(x), *_jacobi_limits(x, tolerance, max_sweeps)


def syevd(x: Operands, uplo: str, vectors: bool) -> Arguments:
    a = x.square("a")
    w = x.vector("w", a.rows, real_type(x.dtype))
    return a, w, x.info(), x.choice("uplo", uplo, "LU"), bool(vectors)


def syevj(x: Operands, uplo: str, vectors: bool, tolerance: float, max_sweeps: int) -> Arguments:
    return *syevd(x, uplo, vectors), *_jacobi_limits(x, tolerance, max_sweeps)


def _jacobi_limits(x: Operands, tolerance: float, max_sweeps: int) -> tuple[float, int]:
    if not tolerance >= 0 or operator.index(max_sweeps) < 1:
        raise x.refusal(f"needs tolerance >= 0 and max_sweeps >= 1, not {tolerance}, {max_sweeps}")
    return float(tolerance), operator.index(max_sweeps)


def geev(x: Operands) -> Arguments:
    a = x.square("a")
    v = x.matrix("v", a.rows, a.rows) if x.given("v") else None
    return a, x.vector("w", a.rows, complex_type(x.dtype)), v, x.info()
