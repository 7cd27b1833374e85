"""Ordinary matrices with structure, on which a small residual can hide a wrong answer.

Each family takes a generator, a shape (batch, m, n) and a dtype, and gives a stack.
"""

import numpy as np
from harness import H, gaussian


def grades(n, dtype):
    """Scales that fall from 1 to a little above the dtype's precision."""
    return np.geomspace(1, float(np.finfo(dtype).eps) ** 0.75, n)


def repeated_rows(rng, shape, dtype):
    batch, m, _ = shape
    kept = rng.integers(0, rng.integers(1, m + 1, (batch, 1)), (batch, m))
    return np.take_along_axis(gaussian(rng, shape, dtype), kept[..., None], 1)


def repeated_columns(rng, shape, dtype):
    batch, m, n = shape
    return repeated_rows(rng, (batch, n, m), dtype).mT


def sparse_integers(rng, shape, dtype):
    density = rng.uniform(1, 5, (shape[0], 1, 1)) / shape[-1]
    return np.round(2 * gaussian(rng, shape, dtype)) * (rng.random(shape) < density)


def graded_rows(rng, shape, dtype):
    return gaussian(rng, shape, dtype) * grades(shape[1], dtype)[:, None]


def graded_columns(rng, shape, dtype):
    return gaussian(rng, shape, dtype) * grades(shape[2], dtype)


def rising_columns(rng, shape, dtype):
    return graded_columns(rng, shape, dtype)[..., ::-1]


def two_units(rng, shape, dtype):
    n = shape[-1]
    return gaussian(rng, shape, dtype) * np.where(np.arange(n) < n / 2, 1, grades(2, dtype)[1])


def companion(rng, shape, dtype):
    """Of polynomials whose roots fall in size, as far as the coefficients stay in range."""
    batch, m, n = shape
    if m < n:
        return companion(rng, (batch, n, m), dtype).mT
    least = max(float(np.finfo(dtype).tiny) ** (1.5 / n), float(np.finfo(dtype).eps), 0.1**n)
    roots = np.geomspace(1, least, n) * (1 + gaussian(rng, (batch, n), dtype) / 10)
    coefficients = np.zeros((batch, n + 1), roots.dtype)
    coefficients[:, 0] = 1
    for root in (roots * (-1) ** np.arange(n)).T:
        coefficients[:, 1:] -= root[:, None] * coefficients[:, :-1]
    a = np.zeros(shape, roots.dtype)
    a[:, :n] = np.eye(n, k=-1)
    a[:, 0] = -coefficients[:, 1:]
    return a


def block_diagonal(rng, shape, dtype):
    """Three blocks, each in a unit of its own."""
    batch, m, n = shape
    rows, columns = (3 * np.arange(size) // size for size in (m, n))
    units = rng.permuted(np.tile(grades(3, dtype), (batch, 1)), axis=1)
    return gaussian(rng, shape, dtype) * (rows[:, None] == columns) * units[:, None, columns]


def diagonal(rng, shape, dtype):
    batch, m, n = shape
    units = rng.permuted(np.tile(grades(n, dtype) ** 1.5, (batch, 1)), axis=1)
    return np.eye(m, n) * (units * gaussian(rng, units.shape, dtype))[:, None]


def markov(rng, shape, dtype):
    """Row-stochastic, with a few likely transitions and many rare ones."""
    rates = rng.random(shape) ** rng.choice([1, 10, 40], (shape[0], 1, 1))
    return rates / rates.sum(-1, keepdims=True)


FAMILIES = {
    family.__name__: family
    for family in (
        *(repeated_rows, repeated_columns, sparse_integers, graded_rows, graded_columns),
        *(rising_columns, two_units, companion, block_diagonal, diagonal, markov),
    )
}


def draw(family, rng, shape, dtype):
    return np.ascontiguousarray(FAMILIES[family](rng, shape, dtype), dtype)


def draw_hermitian(family, rng, batch, n, dtype):
    """The covariance of the family's columns, and the same with indefinite weights."""
    x = FAMILIES[family](rng, (batch, 2 * n, n), dtype)
    signs = np.where(np.arange(batch)[:, None] % 2, rng.choice([-1, 1], (batch, 2 * n)), 1)
    a = (H(x) * signs[:, None].astype(float)) @ x
    return ((a + H(a)) / 2).astype(dtype)
