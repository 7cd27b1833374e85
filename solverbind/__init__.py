"""Dense linear algebra on stacks of matrices, for NVIDIA and AMD GPUs."""

from solverbind.arrays import DeviceArray, view
from solverbind.errors import LinAlgError, MissingLibraryError, Status, VendorError
from solverbind.handle import Handle, Workspace
from solverbind.linalg.cholesky import cholesky
from solverbind.linalg.cond import cond
from solverbind.linalg.eig import eig, eigvals
from solverbind.linalg.eigh import eigh, eigvalsh
from solverbind.linalg.factors import cho_solve, lu_factor, lu_solve, solve_triangular
from solverbind.linalg.least_squares import lstsq, matrix_rank, pinv
from solverbind.linalg.lu import det, inv, slogdet, solve
from solverbind.linalg.polar import polar
from solverbind.linalg.qr import qr
from solverbind.linalg.svd import svd, svdvals
from solverbind.planning import Plan, plan

__all__ = [
    "DeviceArray",
    "Handle",
    "LinAlgError",
    "MissingLibraryError",
    "Plan",
    "Status",
    "VendorError",
    "Workspace",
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
    "plan",
    "polar",
    "qr",
    "slogdet",
    "solve",
    "solve_triangular",
    "svd",
    "svdvals",
    "view",
]
