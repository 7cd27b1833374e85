"""Householder QR, and products with its reflectors, on matrices that stay in registers."""
