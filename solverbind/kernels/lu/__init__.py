"""The kernels for LU with partial pivoting (getrf, laswp) and triangular solves (trsm)."""
