"""Our kernels give LAPACK's pivots and `info`, and spread NaN and Inf as BLAS does."""

import numpy as np
import pytest
from harness import gaussian, positive_definite
from numpy.testing import assert_allclose, assert_array_equal
from scipy.linalg import lapack

from solverbind.ops.lapack import Gels, Getrf, Getri, Getrs, Orgqr, Potrf, Potrs, Trsm
from solverbind.planning import Call


@pytest.fixture
def run(gpu):
    keywords = {"device": gpu, "driver": "native", "errors": "nan"}
    return lambda operation, *arrays: Call(operation, arrays, keywords).outputs()


def with_zero_lines(rng, n):
    a = positive_definite(rng, (4, n, n))
    for member, index in enumerate([0, n // 2, n - 1]):
        a[member, index] = a[member, :, index] = 0
    return a, [1, n // 2 + 1, n, 0]


@pytest.mark.parametrize("n", [3, 20, 200])
def test_potrf_keeps_the_leading_minor(rng, run, n):
    a, indices = with_zero_lines(rng, n)
    a[1, n // 2, n // 2] = -1
    lower, info = run(Potrf(upper=False), a)
    assert info.tolist() == indices
    for member, factor, k in zip(a, lower, [0, n // 2, n - 1, n], strict=True):
        assert_allclose(factor[:k, :k], np.linalg.cholesky(member[:k, :k]), atol=1e-12)


@pytest.mark.parametrize("n", [3, 20, 40, 64])
def test_lu_reports_the_first_zero_pivot(rng, run, n):
    a, indices = with_zero_lines(rng, n)
    inverse, info = run(Getri(), a)
    assert info.tolist() == run(Getrf(), a)[2].tolist() == indices
    assert_allclose(inverse[3], np.linalg.inv(a[3]), atol=1e-12)


@pytest.mark.parametrize("nrhs", [1, 7])
def test_solves_from_lapacks_factors(rng, run, nrhs):
    a, b = gaussian(rng, (40, 40)), gaussian(rng, (40, nrhs))
    lu, pivots, value = run(Getrf("det"), a)
    assert_array_equal(pivots, lapack.dgetrf(a)[1] + 1)
    assert_allclose(value, np.linalg.det(a))
    for transpose, matrix in enumerate([a, a.T]):
        assert_allclose(matrix @ run(Getrs(bool(transpose)), lu, pivots, b)[0], b, atol=1e-10)
    assert_allclose(a @ a.T @ run(Potrs(True), np.linalg.cholesky(a @ a.T), b)[0], b, atol=1e-7)
    assert run(Getrs(), lu, pivots * 1000, b)[0].shape == b.shape


@pytest.mark.parametrize("nrhs", [1, 7])
def test_trsm_divides_as_ieee_does(rng, run, nrhs):
    a, b = np.tril(positive_definite(rng, (3, 40, 40))), np.ones((3, 40, nrhs))
    a[0, 35, 35], a[1, 35, 35], b[2, 35] = 0, np.inf, -np.inf
    (x,) = run(Trsm(lower=True), a, b)
    assert_allclose(a[:, :35, :35] @ x[:, :35], b[:, :35])
    assert np.isinf(x[0, 35]).all() and not x[1, 35].any() and (x[2, 35] == -np.inf).all()


def test_orgqr_and_gels(rng, run):
    a, b = gaussian(rng, (20, 6)), gaussian(rng, (20, 2))
    reflectors, tau = np.linalg.qr(a, "raw")
    assert_allclose(run(Orgqr(20), reflectors.T, tau)[0], np.linalg.qr(a, "complete").Q, atol=1e-13)
    (padded, residuals), expected = run(Gels(), a, b), np.linalg.lstsq(a, b)
    assert_allclose(padded[:6], expected[0])
    assert_allclose(residuals, expected[1])
