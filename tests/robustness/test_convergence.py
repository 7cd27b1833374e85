"""The iterations converge on every member of the structured families: a million on a real GPU."""

import numpy as np
import pytest
from harness import DTYPES, LIMIT, wide
from machine import REAL_GPU
from structured import FAMILIES, draw

import solverbind as sb

# The members of each order, for each family and dtype.
MEMBERS = {
    3: 8000,
    4: 4000,
    6: 4000,
    8: 3000,
    12: 2000,
    20: 1000,
    32: 600,
    40: 300,
    64: 100,
    140: 12,
}
SIMULATED_MEMBERS = {3: 64, 8: 16, 20: 3}


@pytest.mark.parametrize("dtype", DTYPES if REAL_GPU else ["float32", "complex128"])
@pytest.mark.parametrize(("n", "batch"), (MEMBERS if REAL_GPU else SIMULATED_MEMBERS).items())
def test_values_alone(gpu, rng, n, batch, dtype):
    a = np.concatenate([draw(family, rng, (batch, n, n), dtype) for family in FAMILIES])
    how = {"device": gpu, "driver": "native"}

    def assert_agree(found, exact, scale):
        assert (abs(found - exact) <= LIMIT * n * np.finfo(dtype).eps * scale).all()

    def squares(x):
        return (abs(wide(x)) ** 2).reshape(len(a), -1).sum(1)

    assert_agree(squares(sb.svdvals(a, **how)), squares(a), squares(a))
    assert_agree(wide(sb.eigvals(a, **how)).sum(1), wide(a).trace(0, 1, 2), squares(a) ** 0.5)
    hermitian = a + a.conj().mT
    w = sb.eigvalsh(hermitian, **how)
    assert (np.diff(w) >= 0).all()
    assert_agree(squares(w), squares(hermitian), squares(hermitian))
