"""The functions that users call."""

from solverbind import linalg
from solverbind.integrations.dispatch import public

cho_solve = public(linalg.cho_solve)
cholesky = public(linalg.cholesky)
cond = public(linalg.cond)
det = public(linalg.det)
eig = public(linalg.eig)
eigh = public(linalg.eigh)
eigvals = public(linalg.eigvals)
eigvalsh = public(linalg.eigvalsh)
inv = public(linalg.inv)
lstsq = public(linalg.lstsq)
lu_factor = public(linalg.lu_factor)
lu_solve = public(linalg.lu_solve)
matrix_rank = public(linalg.matrix_rank)
pinv = public(linalg.pinv)
polar = public(linalg.polar)
qr = public(linalg.qr)
slogdet = public(linalg.slogdet)
solve = public(linalg.solve)
solve_triangular = public(linalg.solve_triangular)
svd = public(linalg.svd)
svdvals = public(linalg.svdvals)
