"""The functions that users call."""

from solverbind import ops
from solverbind.frameworks.dispatch import public

cho_solve = public(ops.cho_solve)
cholesky = public(ops.cholesky)
cond = public(ops.cond)
det = public(ops.det)
eig = public(ops.eig)
eigh = public(ops.eigh)
eigvals = public(ops.eigvals)
eigvalsh = public(ops.eigvalsh)
inv = public(ops.inv)
lstsq = public(ops.lstsq)
lu_factor = public(ops.lu_factor)
lu_solve = public(ops.lu_solve)
matrix_rank = public(ops.matrix_rank)
pinv = public(ops.pinv)
polar = public(ops.polar)
qr = public(ops.qr)
slogdet = public(ops.slogdet)
solve = public(ops.solve)
solve_triangular = public(ops.solve_triangular)
svd = public(ops.svd)
svdvals = public(ops.svdvals)
