"""LU with partial pivoting and triangular solves, as far as they need no matrix product."""
