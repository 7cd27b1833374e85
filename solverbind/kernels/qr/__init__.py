"""Kernels for Householder QR (geqrf, geqp3), and for products with its Q (orgqr, ormqr)."""
