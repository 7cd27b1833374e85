"""Hermitian eigenproblems: Jacobi rotations for tiny orders, and three stages for the rest."""
