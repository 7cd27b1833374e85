"""The native Cholesky: every tier, both triangles, strides, and members that fail."""

import numpy as np
import pytest
from harness import DTYPES, H, assert_small, norm, positive_definite, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.kernels import cholesky

# These orders take a thread, a few lanes, a block, and several panels.
TIERS = pytest.mark.parametrize("n", [3, 14, 37, 75])


@pytest.fixture
def narrow_panels(tune):
    tune(cholesky, "THREAD_GRIDS", dict.fromkeys((4, 8, 16), ((1, 4), (4, 8), (8, 5))))
    tune(cholesky, "WIDE_PANELS", dict.fromkeys((4, 8, 16), (8, 4, 2)))


def check(rng, how, batch, n, dtype, upper=False):
    a = positive_definite(rng, (batch, n, n), dtype)
    stored = np.where(np.tri(n, dtype=bool), a, np.nan)
    if stored.dtype.kind == "c":
        stored.imag[:, range(n), range(n)] = np.inf
    factor = sb.cholesky(H(stored) if upper else stored, upper=upper, **how)
    lower = wide(H(factor) if upper else factor)
    assert factor.dtype == dtype and not np.triu(lower, 1).any()
    diagonal = np.diagonal(lower, axis1=1, axis2=2)
    assert (diagonal.real > 0).all() and not diagonal.imag.any()
    assert_small(lower @ H(lower) - a, norm(wide(a)), a)


@pytest.mark.parametrize("n", [1, 4, 5, 8, 9, 32, 33, 128, 129])
def test_both_sides_of_each_tier(rng, native, n):
    check(rng, native, 3 + 400 // n**2, n, "float32")


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    "n", [2, 3, 4, 5, 8, 9, 24, 25, 32, 33, 48, 49, 96, 97, 128, 129, 192, 193, 257, 700]
)
def test_every_tier_in_every_dtype(rng, native, n, dtype):
    check(rng, native, 2 + 2**21 // (n + 8) ** 2, n, dtype)
    check(rng, native, 1, n, dtype, upper=True)


@TIERS
def test_the_upper_factor_of_complex_matrices(rng, native, narrow_panels, n):
    check(rng, native, 3, n, "complex64", upper=True)


@pytest.mark.parametrize("upper", [False, True])
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [1, 20, 21, 300])
def test_the_cpu_reads_one_triangle_and_a_real_diagonal(rng, n, dtype, upper):
    check(rng, {"device": "cpu"}, 3, n, dtype, upper)


@TIERS
def test_strided_input(rng, gpu, narrow_panels, n):
    a = positive_definite(rng, (3, 2 * n, 2 * n), "complex64")
    resident = Resident(a, gpu)
    for cut in (lambda x: x[::-1, ::-2, ::-2], lambda x: x[:, 1 : n + 1, 1 : n + 1].mT):
        factor = fetch(sb.cholesky(resident.window(cut), driver="native"))
        assert_allclose(factor, np.linalg.cholesky(cut(a)), atol=1e-5)


@TIERS
def test_pivots_of_any_size(native, narrow_panels, n):
    precision = np.finfo("float64")
    d = np.geomspace(precision.max / 2, precision.smallest_subnormal, n)
    assert_allclose(sb.cholesky(np.diag(d), **native), np.diag(np.sqrt(d)), rtol=1e-15)


@TIERS
def test_each_failure_is_named_and_stays_in_its_member(rng, native, narrow_panels, n):
    a = positive_definite(rng, (9, n, n))
    expected = sb.cholesky(a, **native)
    a[1, 0, 0] = a[5, 0, 0] = -1
    a[2, -1] = 0
    a[3, -1, 0] = 1e300  # overflows on the way
    a[5, -1, -2], a[6, -1, -1], a[7, 1, 0] = np.nan, np.inf, -np.inf
    with pytest.raises(sb.LinAlgError) as caught:
        sb.cholesky(a, **native)
    indefinite, non_finite = [sb.Status.INDEFINITE] * 3, [sb.Status.NON_FINITE] * 3
    assert_array_equal(caught.value.info, [0, *indefinite, 0, *non_finite, 0])
    expected[caught.value.info != 0] = np.nan
    assert_array_equal(sb.cholesky(a, errors="nan", **native), expected)
