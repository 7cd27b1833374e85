"""NumPy's rules for shapes, types and options. Each function describes a call as a `Request`.

Its `pose_` function checks the arrays' layouts, once for each plan, and states the `Problem`.
"""

from solverbind.ops.cholesky import cholesky, pose_cholesky
from solverbind.ops.cond import cond, pose_cond
from solverbind.ops.eig import eig, eigvals, pose_eig
from solverbind.ops.eigh import eigh, eigvalsh, pose_eigh
from solverbind.ops.factors import (
    cho_solve,
    lu_factor,
    lu_solve,
    pose_cho_solve,
    pose_lu_factor,
    pose_lu_solve,
    pose_solve_triangular,
    solve_triangular,
)
from solverbind.ops.least_squares import (
    lstsq,
    matrix_rank,
    pinv,
    pose_lstsq,
    pose_pinv,
    pose_rank,
)
from solverbind.ops.lu import det, inv, pose_determinant, pose_inv, pose_solve, slogdet, solve
from solverbind.ops.polar import polar, pose_polar
from solverbind.ops.product import pose_product
from solverbind.ops.qr import pose_qr, qr
from solverbind.ops.svd import pose_svd, svd, svdvals

POSES = (
    pose_cholesky,
    pose_cond,
    pose_eig,
    pose_eigh,
    pose_lu_factor,
    pose_lu_solve,
    pose_cho_solve,
    pose_solve_triangular,
    pose_lstsq,
    pose_pinv,
    pose_rank,
    pose_solve,
    pose_inv,
    pose_determinant,
    pose_polar,
    pose_product,
    pose_qr,
    pose_svd,
)

__all__ = [
    "POSES",
    "cho_solve",
    "cholesky",
    "cond",
    "det",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "inv",
    "lstsq",
    "lu_factor",
    "lu_solve",
    "matrix_rank",
    "pinv",
    "polar",
    "qr",
    "slogdet",
    "solve",
    "solve_triangular",
    "svd",
    "svdvals",
]
