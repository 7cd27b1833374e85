"""Options and drivers that the acceptance cases leave out, against NumPy."""

import doctest
import functools
import inspect

import numpy as np
import pytest
from harness import DTYPES, H, gaussian, positive_definite
from numpy.testing import assert_allclose

import solverbind as sb

SIZES = pytest.mark.parametrize("n", [1, 4, 20, 45])
FUNCTIONS = [name for name in sb.__all__ if hasattr(getattr(sb, name), "__wrapped__")]


@SIZES
@pytest.mark.parametrize("dtype", DTYPES)
def test_det_and_slogdet(how, rng, n, dtype):
    a = gaussian(rng, (5, n, n), dtype) / np.array(n**0.5, dtype)
    exact = a.astype("complex128")
    tolerance = 10 * n * np.finfo(dtype).eps * np.linalg.cond(exact).max()
    assert_allclose(sb.det(a, **how), np.linalg.det(exact), rtol=tolerance)
    scale = 2.0 ** int(0.7 * np.finfo(dtype).maxexp)
    for factor in (1, scale, 1 / scale):
        sign, logarithm = sb.slogdet(a * factor, **how)
        want = np.linalg.slogdet(exact)
        assert (sign.dtype, logarithm.dtype) == (a.dtype, a.real.dtype)
        assert_allclose(sign, want.sign, rtol=tolerance)
        assert_allclose(logarithm, want.logabsdet + n * np.log(factor), tolerance, tolerance)


@pytest.mark.parametrize(
    ("n", "dtype"), [(2, "f4"), (12, "c8"), (40, "f8"), (60, "f4"), (60, "c16"), (260, "f4")]
)
def test_slogdet_of_entries_near_the_largest_float(how, rng, n, dtype):
    a = gaussian(rng, (2, n, n), dtype)
    a = a / abs(a).max((1, 2), keepdims=True) if n > 2 else np.array([[[1, 1], [-1, 1]]] * 2, dtype)
    scales = np.array([1, 2.0 ** (np.finfo(dtype).maxexp - 1) * 1.99])
    sign, logarithm = sb.slogdet((a * scales[:, None, None]).astype(dtype), **how)
    want, tolerance = np.linalg.slogdet(a.astype("c16")), 1e5 * np.finfo(dtype).eps
    assert_allclose(sign, want.sign, atol=tolerance)
    assert_allclose(logarithm, want.logabsdet + n * np.log(scales), rtol=0, atol=tolerance)


def test_determinants_overflow_only_in_the_result(how):
    assert_allclose(sb.det(np.diag([1e300, 1e300, 1e-300, 1e-300]), **how), 1)
    assert sb.det(np.diag([1e300, -1e300]), **how) == -np.inf
    assert sb.slogdet(np.zeros((3, 3)), **how) == (0, -np.inf)
    assert np.isnan(sb.slogdet(np.diag([0, np.inf]), **how)).all()


@SIZES
def test_upper_triangles(how, rng, n):
    a = positive_definite(rng, (3, n, n), "complex128")
    upper = np.where(np.tri(n, dtype=bool).T, a, np.nan)
    upper.imag[:, range(n), range(n)] = 5
    factor = sb.cholesky(upper, upper=True, **how)
    assert_allclose(factor, np.linalg.cholesky(a, upper=True), atol=1e-13)
    w, v = sb.eigh(upper, "U", **how)
    assert_allclose((v * w[:, None]) @ H(v), a, atol=1e-12)


@SIZES
def test_hermitian_svd_reads_the_lower_triangle(how, rng, n):
    g = gaussian(rng, (2, n, n), "complex128")
    a = g + H(g)
    u, s, vh = sb.svd(np.where(np.tri(n, dtype=bool), a, np.nan), hermitian=True, **how)
    assert_allclose((u * s[:, None]) @ vh, a, atol=1e-12)
    assert_allclose(sb.svd(a, compute_uv=False, **how), s, atol=1e-12)


@SIZES
def test_raw_qr_scales_r_and_not_the_reflectors(how, rng, n):
    a = gaussian(rng, (2, n + 2, n)) * np.geomspace(1e-250, 1e250, n)
    for got, want in zip(sb.qr(a, "raw", **how), np.linalg.qr(a, "raw"), strict=True):
        assert_allclose(got, want, rtol=1e-9)


SOLVERS = {
    "solve": sb.solve,
    "lower": functools.partial(sb.solve_triangular, lower=True),
    "upper": functools.partial(sb.solve_triangular, lower=False),
    "cho_solve": lambda a, b, **how: sb.cho_solve((a, True), b, **how),
    "lu_solve": lambda a, b, **how: sb.lu_solve((a, np.arange(a.shape[-1])), b, 1, **how),
    "lstsq": lambda a, b, **how: sb.lstsq(a, b, **how)[0],
}


@pytest.mark.parametrize("name", SOLVERS)
@pytest.mark.parametrize(("n", "sides"), [(1, 1), (2, 1), (20, 3), (20, 9), (45, 2), (50, 40)])
def test_a_right_hand_side_that_is_not_finite_spoils_only_its_column(how, name, n, sides):
    a, b = np.tile(np.eye(n), (4, 1, 1)), np.ones((4, n, sides))
    b[1, 0, 0], b[2, -1, -1], b[3, n // 2, 0] = np.inf, np.nan, -np.inf
    want = np.where(np.isfinite(b).all(1, keepdims=True), b, np.nan)
    assert_allclose(SOLVERS[name](a, b, **how), want, rtol=1e-14)
    assert_allclose(SOLVERS[name](a[0], b, **how), want, rtol=1e-14)


@pytest.mark.parametrize(
    ("name", "driver"), [("svdvals", "gesvdj"), ("svdvals", "gesvd"), ("eigvalsh", "syevj")]
)
@pytest.mark.parametrize("n", [5, 40])
def test_routines_by_name(gpu, rng, name, driver, n):
    a = positive_definite(rng, (3, n, n))
    assert sb.plan(getattr(sb, name), a, device=gpu, driver=driver).driver == driver
    assert_allclose(getattr(sb, name)(a, device=gpu, driver=driver), getattr(np.linalg, name)(a))


@pytest.mark.parametrize("name", [name for name in FUNCTIONS if hasattr(np.linalg, name)])
def test_signatures_start_as_numpys(name):
    ours = inspect.signature(getattr(sb, name)).parameters
    for parameter in inspect.signature(getattr(np.linalg, name)).parameters.values():
        assert ours[parameter.name].kind == parameter.kind


@pytest.mark.parametrize("name", [*FUNCTIONS, "plan", "map", "compare", "precompile"])
def test_docstring_examples(name):
    parser, text = doctest.DocTestParser(), getattr(sb, name).__doc__
    outcome = doctest.DocTestRunner().run(
        parser.get_doctest(text, {"sb": sb, "np": np}, name, "", 0)
    )
    assert outcome.attempted and not outcome.failed


@pytest.mark.parametrize("n", [2, 30, 50])
@pytest.mark.parametrize("dtype", DTYPES)
def test_subnormal_pivots_do_not_overflow(how, n, dtype):
    a = np.eye(n, dtype=dtype) * (np.finfo(dtype).tiny / 16)
    assert_allclose(sb.solve(a, a[:, :2], **how), np.eye(n, 2))
    assert_allclose(sb.solve_triangular(a, a[:, :2], lower=True, **how), np.eye(n, 2))
