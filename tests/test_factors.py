"""Reusable factors, pivoted QR and generalized eigh, against SciPy member by member."""

import numpy as np
import pytest
import scipy.linalg
from hard import extremes, hard_matrices, invertible_matrices
from harness import (
    DTYPES,
    H,
    assert_orthonormal,
    assert_small,
    gaussian,
    norm,
    positive_definite,
    well_conditioned,
    wide,
)
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb

EVERY_DTYPE = pytest.mark.parametrize("dtype", DTYPES)
LARGE = pytest.param(150, marks=pytest.mark.real_gpu)
SIZES = pytest.mark.parametrize("n", [1, 6, 35, LARGE])
SHAPES = pytest.mark.parametrize(("m", "n"), [(1, 1), (6, 6), (35, 35), (40, 7), (7, 40)])
APPLY = [lambda a: a, lambda a: a.mT, H]


def assert_solves(a, x, b):
    assert x.dtype == a.dtype
    assert_small(wide(a) @ wide(x) - b, norm(wide(a)) * norm(wide(x)), a)


@EVERY_DTYPE
@SHAPES
def test_lu_factor(how, rng, m, n, dtype):
    a = hard_matrices(rng, m, n, dtype)
    lu, piv = sb.lu_factor(a, **how)
    k = min(m, n)
    assert_array_equal(piv[0], scipy.linalg.lu_factor(a[0])[1], strict=True)
    swapped = a.copy()
    for member, i in np.ndindex(piv.shape):
        swapped[member, [i, piv[member, i]]] = swapped[member, [piv[member, i], i]]
    lower, upper = np.tril(wide(lu), -1)[..., :k] + np.eye(m, k), np.triu(wide(lu))[..., :k, :]
    assert_small(lower @ upper - swapped, norm(wide(a)), a)


@EVERY_DTYPE
@SIZES
def test_lu_solve(how, rng, n, dtype):
    a = invertible_matrices(rng, n, dtype)
    b, factors = gaussian(rng, (len(a), n, 3), dtype), sb.lu_factor(a, **how)
    for trans, apply in enumerate(APPLY):
        assert_solves(apply(a), sb.lu_solve(factors, b, trans, **how), b)


def test_scipys_factors_serve_many_right_hand_sides(how, rng):
    a, b = gaussian(rng, (5, 5)), gaussian(rng, (3, 4, 5, 2))
    assert_solves(a, sb.lu_solve(scipy.linalg.lu_factor(a), b, **how), b)
    assert sb.lu_solve(scipy.linalg.lu_factor(a), b[0, 0, :, 0], **how).shape == (5,)


@pytest.mark.parametrize("bad", [-1, 4, 2**32 + 1, -(2**40)])
def test_a_pivot_out_of_range_is_reported(how, rng, bad):
    lu, piv = sb.lu_factor(well_conditioned(rng, (3, 4, 4)), **how)
    piv = piv.astype("int64")
    piv[1, 2] = bad
    with pytest.raises(sb.LinAlgError, match=r"pivot out of range at batch index \(1,\)"):
        sb.lu_solve((lu, piv), np.ones(4), **how)
    x = sb.lu_solve((lu, piv), np.ones(4), errors="nan", **how)
    assert np.isnan(x[1]).all() and np.isfinite(x[::2]).all()


@pytest.mark.parametrize("n", [4, 35])
def test_failed_members_of_lu_factor(how, rng, n):
    a = gaussian(rng, (3, n, n))
    a[1, 0, 3], a[2] = np.inf, 0
    lu, piv = sb.lu_factor(a, **how)
    assert np.isnan(lu[1]).all() and np.isfinite(lu[::2]).all() and (piv[1] == range(n)).all()
    with pytest.raises(sb.LinAlgError) as caught:
        sb.lu_solve((lu, piv), np.ones(n), **how)
    assert caught.value.info.tolist() == [0, sb.Status.NON_FINITE, sb.Status.SINGULAR]


@EVERY_DTYPE
@SIZES
@pytest.mark.parametrize("lower", [True, False])
def test_triangles(how, rng, n, dtype, lower):
    read = np.tri(n, dtype=bool) if lower else np.tri(n, dtype=bool).T
    g = well_conditioned(rng, (n, n), dtype)
    t, b = np.stack([g, *extremes(g, dtype)]) * read, gaussian(rng, (3, n, 2), dtype)
    for trans, apply in enumerate(APPLY):
        x = sb.solve_triangular(np.where(read, t, np.nan), b, lower=lower, trans=trans, **how)
        assert_solves(apply(t), x, b)

    diagonal = np.eye(n, dtype=bool)
    strict = np.where(read & ~diagonal, g, np.nan)
    x = sb.solve_triangular(strict, b, lower=lower, trans="C", unit_diagonal=True, **how)
    assert_solves(H(np.where(diagonal, 1, t[0])), x, b)

    a = positive_definite(rng, (3, n, n), dtype)
    c = np.where(read, np.linalg.cholesky(a, upper=not lower), np.nan)
    assert_solves(a, sb.cho_solve((c, lower), b, **how), b)


def test_failed_members_of_triangles(how):
    a = np.tile(np.eye(3), (3, 1, 1))
    a[0, 2, 0], a[2, 1, 1] = np.inf, 0
    for solve in (
        lambda **more: sb.solve_triangular(a, np.ones(3), lower=True, **how, **more),
        lambda **more: sb.cho_solve((a, True), np.ones(3), **how, **more),
    ):
        with pytest.raises(sb.LinAlgError, match=r"singular at batch index \(2,\)"):
            solve()
        assert_array_equal(solve(errors="nan"), [[np.nan] * 3, [1] * 3, [np.nan] * 3])


@EVERY_DTYPE
@SHAPES
def test_pivoted_qr(how, rng, m, n, dtype):
    a = hard_matrices(rng, m, n, dtype)
    for mode in ("reduced", "complete"):
        q, r, p = sb.qr(a, mode, pivoting=True, **how)
        assert p.dtype == "int32" and (np.sort(p) == range(n)).all() and not np.tril(r, -1).any()
        assert_small(wide(q) @ r - np.take_along_axis(a, p[:, None], -1), norm(wide(a)), a)
        assert_orthonormal(q, a)
    sizes = abs(np.diagonal(wide(r), axis1=1, axis2=2))
    assert (np.diff(sizes) <= 10 * max(m, n) * np.finfo(dtype).eps * sizes[:, :1]).all()
    alone, p = sb.qr(a[0], "r", pivoting=True, **how)
    want, order = scipy.linalg.qr(a[0], mode="economic", pivoting=True)[1:]
    assert_array_equal(p[: min(m, n)], order[: min(m, n)])
    assert_allclose(
        alone[:, np.argsort(p)], want[:, np.argsort(order)], atol=1e3 * np.finfo(dtype).eps
    )


def test_pivoted_qr_of_failed_and_empty_members(how, rng):
    a = gaussian(rng, (2, 5, 4))
    a[0, 1, 1] = np.nan
    q, r, p = sb.qr(a, pivoting=True, **how)
    assert np.isnan(q[0]).all() and np.isfinite(r[1]).all() and p[0].tolist() == [0, 1, 2, 3]
    assert sb.qr(np.zeros((2, 0, 3)), pivoting=True, **how)[2].tolist() == [[0, 1, 2]] * 2


@EVERY_DTYPE
@SIZES
@pytest.mark.parametrize("triangle", "LU")
def test_generalized_eigh(how, rng, n, dtype, triangle):
    g = hard_matrices(rng, n, n, dtype)
    a, b = g + H(g), positive_definite(rng, (n, n), dtype)
    read = np.tri(n, dtype=bool) if triangle == "L" else np.tri(n, dtype=bool).T
    arrays = {"a": np.where(read, a, np.nan), "b": np.where(read, b, np.nan)}
    w, v = map(wide, sb.eigh(**arrays, UPLO=triangle, **how))
    assert_small(wide(a) @ v - b @ v * w[:, None], norm(wide(a)) * norm(b) * norm(v), a)
    assert_small(H(v) @ b @ v - np.eye(n), norm(b), a)
    want = np.stack([scipy.linalg.eigvalsh(wide(each), wide(b)) for each in a])
    assert_small((sb.eigvalsh(**arrays, UPLO=triangle, **how) - want)[:, None], norm(wide(a)), a)


def test_an_indefinite_b_is_named(how, rng):
    a, b = positive_definite(rng, (2, 3, 4, 4))
    b[2] *= -1
    with pytest.raises(sb.LinAlgError, match=r"not positive definite at batch index \(2,\)"):
        sb.eigh(a, b=b, **how)
    for result in sb.eigh(a, b=b, errors="nan", **how):
        assert np.isnan(result[2]).all() and np.isfinite(result[:2]).all()


def test_lu_factor_of_more_rows_than_our_kernels_take(device, rng):
    a = gaussian(rng, (70_000, 2))
    assert_array_equal(sb.lu_factor(a, device=device)[1], scipy.linalg.lu_factor(a)[1])
