"""lstsq, pinv, matrix_rank, cond and polar, against NumPy and SciPy member by member."""

import numpy as np
import pytest
import scipy.linalg
from hard import hard_matrices
from harness import DTYPES, H, assert_orthonormal, assert_small, gaussian, norm, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb

EVERY_DTYPE = pytest.mark.parametrize("dtype", DTYPES)
LARGE = pytest.param(150, 140, marks=pytest.mark.real_gpu)
SHAPES = pytest.mark.parametrize(("m", "n"), [(1, 1), (6, 6), (35, 8), (8, 35), LARGE])


def clear_cutoff(a):
    """A relative cut-off near 1e-3 that no singular value of the batch lies close to."""
    s = np.linalg.svdvals(wide(a))
    relative = (s / np.maximum(s[:, :1], 1e-300)).ravel()
    candidates = np.geomspace(5e-4, 2e-3, 200)
    return candidates[abs(relative - candidates[:, None]).min(1).argmax()]


def assert_close(got, want, like, condition):
    assert got.shape == want.shape
    assert_small(got - want, condition * norm(want), like)


@EVERY_DTYPE
@SHAPES
def test_pinv_lstsq_and_rank(how, rng, m, n, dtype):
    a, b = hard_matrices(rng, m, n, dtype), gaussian(rng, (m, 2), dtype)
    rtol = clear_cutoff(a)
    want = np.linalg.pinv(wide(a), rtol)
    inverse = sb.pinv(a, rtol, **how)
    assert inverse.dtype == dtype
    assert_close(inverse, want, a, 1 / rtol)

    ranks = np.linalg.matrix_rank(wide(a), rtol=rtol)
    assert_array_equal(sb.matrix_rank(a, rtol=rtol, **how), ranks, strict=True)
    x, residuals, rank, s = sb.lstsq(a, b, rtol, **how)
    assert_array_equal(rank, ranks)
    assert_small(x - want @ b, norm(want) * norm(b) / rtol, a)
    assert_small((s - np.linalg.svdvals(wide(a)))[:, None], norm(wide(a)), a)
    squares = (abs(b - wide(a) @ want @ b) ** 2).sum(1)
    assert_small((residuals - squares)[:, None], norm(b) ** 2 / rtol, a)


@EVERY_DTYPE
def test_the_default_cutoff(how, rng, dtype):
    a = gaussian(rng, (4, 12, 2), dtype) @ gaussian(rng, (4, 2, 9), dtype)
    assert sb.matrix_rank(a, **how).tolist() == sb.lstsq(a, a, **how)[2].tolist() == [2] * 4
    assert_close(sb.pinv(a, **how), np.linalg.pinv(wide(a), 1e-4), a, 10)


@pytest.mark.parametrize("shape", [(5, 3), (3, 5), (3, 3), (0, 3), (3, 0)])
@pytest.mark.parametrize("sides", [(), (2,), (0,)])
@pytest.mark.parametrize("deficient", [False, True])
def test_lstsq_of_one_matrix_has_numpys_shapes(device, rng, shape, sides, deficient):
    a, b = gaussian(rng, shape), gaussian(rng, (shape[0], *sides))
    a[:, :deficient] = 0
    left, right = Resident(a, device), Resident(b, device)
    results = fetch(sb.lstsq(left.view, right.view, device=device))
    for got, want in zip(results, np.linalg.lstsq(a, b), strict=True):
        assert np.shape(got) == np.shape(want)
        assert_allclose(got, want, atol=1e-12)


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_tall_fit_keeps_nan_to_its_member_or_its_column(how, rng, dtype, bad):
    a, b = gaussian(rng, (3, 35, 8), dtype), gaussian(rng, (3, 35, 2), dtype)
    clean = sb.lstsq(a, b, **how)
    a[0, -1, -1] = b[1, -1, 0] = bad
    with pytest.raises(sb.LinAlgError) as caught:
        sb.lstsq(a, b, **how)
    assert caught.value.info.tolist() == [sb.Status.NON_FINITE, 0, 0]
    x, residuals, rank, s = clean
    x[0] = x[1, :, 0] = residuals[0] = residuals[1, 0] = s[0] = np.nan
    rank[0] = -1
    for got, want in zip(sb.lstsq(a, b, errors="nan", **how), clean, strict=True):
        assert_array_equal(got, want)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("m", "n"), [(35, 8), (6, 6)])
def test_a_deficient_fit_at_the_ends_of_the_range(how, rng, m, n, dtype):
    """Small integers stay exact as subnormals, and the norms of the largest columns overflow."""
    a, b = (rng.integers(-7, 8, (m, k)).astype(dtype) for k in (n, 2))
    a[:, 1] = a[:, 0]
    top, bottom = np.finfo(dtype).maxexp - 3, np.finfo(dtype).minexp - 10
    exponents = np.array([(top, top), (bottom, bottom), (top, 30), (-40, 40), (40, -40)])
    of_a, of_b = exponents.T[..., None, None]
    x, residuals, rank, _ = sb.lstsq(np.ldexp(a, of_a), np.ldexp(b, of_b), 1e-4, **how)
    want = np.linalg.lstsq(wide(a), b, 1e-4)[0]
    assert rank.tolist() == [n - 1] * 5
    assert_small(np.ldexp(x, of_a - of_b) - want, 10 * norm(want), a)
    squares = ((b - a @ want) ** 2).sum(0)
    assert_small(np.ldexp(residuals[2:, None], -2 * of_b[2:]) - squares, norm(b) ** 2, a)


@pytest.mark.parametrize(("m", "n", "nrhs"), [(2, 1, 1), (300, 20, 3), (40, 20, 17)])
def test_lstsq_by_a_thread_by_a_block_and_by_products(best, rng, m, n, nrhs):
    a, b = gaussian(rng, (2, n, m)).mT * 1e200, gaussian(rng, (2, m, 2 * nrhs))[:, ::-1, ::2]
    for i, found in enumerate(zip(*sb.lstsq(a, b, **best), strict=True)):
        for got, want in zip(found, np.linalg.lstsq(a[i], b[i]), strict=True):
            assert_allclose(got, want, rtol=0, atol=1e-13 * np.max(abs(want)))


def test_a_tall_matrix_is_read_once(gpu, tune):
    tune(sb.Plan, "_load", lambda plan: None)
    a, b = (sb.view(256, (1000, 64, k), "float64", None, gpu) for k in (7, 1))
    launches = sb.plan(sb.lstsq, a, b, driver="native")._executor.commands.launches
    shapes = [getattr(x, "shape", None) for launch in launches for x in launch.arguments]
    assert shapes.count((1000, 64, 7)) == 1


def test_tolerances_for_each_member(how):
    a, each = np.diag([8.0, 2.0, 0.5]) * 1e200, np.array([0.01, 0.1, 0.5])
    assert sb.matrix_rank(a, rtol=each, **how).tolist() == [3, 2, 1]
    assert sb.matrix_rank(a, tol=each * 8e200, **how).tolist() == [3, 2, 1]
    assert_allclose(sb.pinv(a, each, **how), np.linalg.pinv(np.stack([a] * 3), each))


def test_hermitian_input_and_vectors(how):
    a = np.array([[2.0, np.nan], [1.0, -2.0]])
    assert_allclose(sb.pinv(a, hermitian=True, **how), np.linalg.inv([[2, 1], [1, -2]]))
    assert sb.matrix_rank(a, hermitian=True, **how) == 2
    assert [sb.matrix_rank(x, **how) for x in ([0, 0], [0, 3], 0, 2, np.zeros((0, 2)))] == [
        0,
        1,
        0,
        1,
        0,
    ]


def test_singular_values_that_overflow_leave_the_rank_right(how):
    a = np.full((4, 4), 3e38, "float32")
    assert sb.matrix_rank(a, **how) == 1


@pytest.mark.parametrize("p", [None, 2, -2, 1, -1, np.inf, -np.inf, "fro", "nuc"])
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("n", [5, 70])
def test_cond(how, rng, p, dtype, n):
    g = gaussian(rng, (n, n), dtype) + np.diag(np.linspace(n, 3 * n, n)).astype(dtype)
    a = np.stack([g, g * 1e25, g * 1e-25, 0 * g])
    result = sb.cond(a, p, **how)
    assert result.dtype == a.real.dtype and result[3] == np.inf
    assert_allclose(result[:3], np.linalg.cond(wide(g), p), rtol=100 * n * np.finfo(dtype).eps)


@EVERY_DTYPE
@SHAPES
@pytest.mark.parametrize("side", ["right", "left"])
def test_polar(how, rng, m, n, dtype, side):
    a = hard_matrices(rng, m, n, dtype)
    u, p = sb.polar(a, side, **how)
    assert_array_equal(p, H(p))
    assert_orthonormal(u if m >= n else H(u), a)
    assert_small((wide(u) @ p if side == "right" else wide(p) @ u) - a, norm(wide(a)), a)
    want = np.stack([scipy.linalg.polar(each, side)[1] for each in wide(a)])
    assert_small(p - want, norm(want), a)


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
def test_polars_positive_factor_has_no_negative_diagonal(how, rng, dtype):
    a = gaussian(rng, (20, 6, 6), dtype)
    a[..., 0] *= 1e-12
    assert (sb.polar(a, **how)[1].diagonal(0, 1, 2).real >= 0).all()


@pytest.mark.parametrize(
    "call",
    [
        sb.pinv,
        sb.matrix_rank,
        sb.cond,
        sb.polar,
        lambda a, **how: sb.cond(a, 1, **how),
        lambda a, **how: sb.lstsq(a, np.ones(4), **how),
    ],
)
def test_nan_fails_its_member_alone(how, rng, call):
    a = gaussian(rng, (3, 4, 4))
    a[1, 2, 2] = np.nan
    with pytest.raises(sb.LinAlgError, match=r"NaN or Inf at batch index \(1,\)"):
        call(a, **how)
    results = call(a, errors="nan", **how)
    for result in results if isinstance(results, tuple) else [results]:
        assert (result[1] == -1 if result.dtype.kind == "i" else np.isnan(result[1])).all()
        assert (abs(result[::2]) >= 0).all() and (result[::2] != -1).all()


def test_lstsq_refuses_mismatched_shapes_as_numpy_does():
    with pytest.raises(np.linalg.LinAlgError, match="needs b with 3 rows"):
        sb.lstsq(np.ones((3, 2)), np.ones(4))
