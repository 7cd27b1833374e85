"""Matrices on which fast methods go wrong."""

import numpy as np
from harness import H, gaussian, orthonormal


def extremes(a, dtype):
    """Copies whose squares overflow and underflow."""
    scale = 2.0 ** int(0.7 * np.finfo(dtype).maxexp)
    return [a * scale, a / scale]


def planted(rng, m, n, values, dtype):
    exact = np.promote_types(dtype, "float64")
    k = len(values)
    return (orthonormal(rng, (m, k), exact) * values) @ H(orthonormal(rng, (n, k), exact))


def hard_matrices(rng, m, n, dtype):
    k, eps = min(m, n), np.finfo(dtype).eps
    g = gaussian(rng, (m, n), dtype)
    repeated_column = g.copy()
    repeated_column[:, -1] = g[:, 0]
    members = [
        g,
        np.zeros((m, n)),
        np.eye(m, n),
        np.ones((m, n)),
        np.roll(np.eye(m, n), 1, axis=0),  # cyclic: stalls unshifted and plainly shifted QR
        np.eye(m, n) + np.eye(m, n, 1),  # defective
        repeated_column,
        planted(rng, m, n, np.geomspace(1, eps, k), dtype),
        planted(rng, m, n, np.where(np.arange(k) < k / 2, 2.0, 1.0), dtype),
        planted(rng, m, n, np.where(np.arange(k) < k / 3, 1.0, 0.0), dtype),
        g * np.geomspace(1, eps, m)[:, None],
        *extremes(g, dtype),
    ]
    return np.stack(members).astype(dtype)


def invertible_matrices(rng, n, dtype):
    g = gaussian(rng, (n, n), dtype)
    ill = planted(rng, n, n, np.geomspace(1, 1000 * np.finfo(dtype).eps, n), dtype)
    return np.stack([g, np.eye(n)[::-1], ill, *extremes(g, dtype)]).astype(dtype)
