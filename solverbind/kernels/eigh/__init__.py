"""Hermitian eigenproblems: Jacobi rotations for tiny orders, else sytrd, stedc and ormtr."""
