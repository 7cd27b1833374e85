"""Properties on drawn shapes, dtypes, strides and families: few in CI, more on a real GPU."""

import numpy as np
import pytest
from hard import hard_matrices, invertible_matrices
from harness import DTYPES, H, gaussian, positive_definite
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from machine import REAL_GPU
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.residuals import residuals

pytestmark = pytest.mark.parametrize(
    "name", ["qr", "svd", "solve", "inv", "cholesky", "eigh", "eig"]
)
drawn = settings(
    max_examples=25 if REAL_GPU else 5,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)

SIZES = st.integers(1, 140 if REAL_GPU else 36)
# Each stores a stack in a larger or reordered array, and gives the cut that finds it there.
LAYOUTS = [
    (lambda a: a, lambda x: x),
    (lambda a: a.mT.copy(), lambda x: x.mT),
    (lambda a: a[::-1, ::-1].copy(), lambda x: x[::-1, ::-1]),
    (lambda a: np.repeat(a, 2, -1), lambda x: x[..., 1::2]),
    (lambda a: np.pad(a, 1, constant_values=np.nan), lambda x: x[1:-1, 1:-1, 1:-1]),
    (lambda a: np.moveaxis(a, 0, -1).copy(), lambda x: np.moveaxis(x, -1, 0)),
]
CASES = {
    "m": SIZES,
    "n": SIZES,
    "dtype": st.sampled_from(DTYPES),
    "layout": st.sampled_from(LAYOUTS),
    "seed": st.integers(0, 2**16),
}


def draw(name, m, n, dtype, seed):
    rng = np.random.default_rng(seed)
    if name == "cholesky":
        return [positive_definite(rng, (3, n, n), dtype)]
    if name in ("solve", "inv"):
        a = invertible_matrices(rng, n, dtype)
        return [a, gaussian(rng, (len(a), n, m % 7 + 1), dtype)][: 1 + (name == "solve")]
    # Less the zero matrix, whose residual is 0 / 0, and the one on which balancing harms LAPACK.
    a = np.delete(hard_matrices(rng, m if name in ("qr", "svd") else n, n, dtype), [1, 10], 0)
    a = a[[0, *rng.choice(len(a), 3)]]
    return [a + H(a) if name == "eigh" else a]


def run(name, inputs, layout, how):
    store, cut = layout
    residents = [Resident(store(x), how["device"]) for x in inputs]
    result = fetch(getattr(sb, name)(*(x.window(cut) for x in residents), **how))
    return result if isinstance(result, tuple) else (result,)


@drawn
@given(**CASES)
def test_any_layout_is_accurate_and_repeats_to_the_bit(name, best, m, n, dtype, layout, seed):
    inputs = draw(name, m, n, dtype, seed)
    first = run(name, inputs, layout, best)
    assert max(residuals(name, inputs, first).values()) <= 10 * np.finfo(dtype).eps
    # This goes back to the pool, where the next call's results and scratch will find it.
    Resident(np.full(2**18, np.nan), best["device"])
    for again, part in zip(run(name, inputs, layout, best), first, strict=True):
        assert_array_equal(again, part)


@drawn
@given(**CASES)
def test_a_batch_equals_its_members_run_alone(name, best, m, n, dtype, layout, seed):
    inputs = draw(name, m, n, dtype, seed)
    # Member 0 is Gaussian. Its values, R and solutions are unique, and its vectors are not.
    unique = {"qr": 1, "svd": 1}.get(name, 0)
    together = run(name, inputs, layout, best)[unique][0]
    alone = run(name, [x[:1] for x in inputs], layout, best)[unique][0]
    if name == "eig":
        together, alone = np.sort(abs(together)), np.sort(abs(alone))
    condition = np.linalg.cond(inputs[0][0]) if name in ("qr", "solve", "inv") else 10
    bound = 10 * max(m, n) * np.finfo(dtype).eps * condition * abs(together).max()
    assert_allclose(alone, together, rtol=0, atol=bound)
