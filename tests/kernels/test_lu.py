"""The native LU: every tier and mode, awkward pivots, strides, and members that fail."""

from operator import itemgetter

import numpy as np
import pytest
import scipy.linalg
from hard import invertible_matrices
from harness import DTYPES, assert_small, gaussian, norm, well_conditioned, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, column_major, fetch

import solverbind as sb
from solverbind.kernels.lu import block, small

real_gpu = pytest.mark.real_gpu
TIERS = pytest.mark.parametrize("n", [3, 32, 39, 49])


@pytest.fixture
def with_gemm(threshold):
    threshold("lu_block_size_few", 0)


def assert_solves(a, x, b):
    assert x.dtype == a.dtype
    assert_small(wide(a) @ wide(x) - b, norm(wide(a)) * norm(wide(x)), a)


def check_solve_and_inv(rng, a, native, nrhs_values=(1, 9)):
    for columns in nrhs_values:
        b = gaussian(rng, (*a.shape[:-1], columns), a.dtype)
        assert_solves(a, sb.solve(a, b, **native), b)
    assert_solves(a, sb.inv(a, **native), np.eye(a.shape[-1]))


def check_slogdet(a, native):
    (sign, logarithm), exact = sb.slogdet(a, **native), np.linalg.slogdet(wide(a))
    tolerance = 10 * a.shape[-1] * np.finfo(a.dtype).eps
    assert_allclose(sign, exact.sign, atol=tolerance)
    assert_allclose(logarithm, exact.logabsdet, atol=tolerance, rtol=tolerance)


def check_factors(a, native):
    lu, pivots = sb.lu_factor(a, **native)
    for member, factors, rows in zip(a, lu, pivots, strict=True):
        expected, expected_rows, _ = scipy.linalg.get_lapack_funcs("getrf", (a,))(member)
        assert_array_equal(rows, expected_rows)
        assert_allclose(factors, expected, atol=1e-9)


@pytest.mark.parametrize(
    ("n", "dtype"),
    [
        (1, "float32"),
        (3, "float64"),
        (9, "complex64"),
        (32, "float64"),
        (33, "complex128"),
        (20, "complex64"),
        (18, "complex128"),
        (32, "complex128"),
        (47, "complex64"),
        (49, "complex128"),
        (35, "float64"),
        (36, "float32"),
        (37, "float32"),
        (49, "float32"),
    ],
)
def test_solves_and_inverts(rng, native, n, dtype):
    check_solve_and_inv(rng, invertible_matrices(rng, n, dtype), native)


@real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    "n", [8, 9, 16, 17, 32, 33, 36, 37, 40, 41, 48, 49, 64, 65, 128, 129, 256, 257, 513, 1025]
)
def test_both_sides_of_each_boundary(rng, native, n, dtype):
    check_solve_and_inv(rng, invertible_matrices(rng, n, dtype), native, nrhs_values=(4, 5))


@pytest.mark.parametrize(
    ("n", "dtype"), [(3, "float32"), (8, "float64"), (7, "complex128"), (19, "float32")]
)
def test_batches_that_fill_the_chip(rng, native, tune, n, dtype):
    tune(small, "WARPS_TO_FILL", 0)
    check_solve_and_inv(
        rng, np.tile(invertible_matrices(rng, n, dtype), (27, 1, 1)), native, nrhs_values=(1,)
    )
    check_slogdet(well_conditioned(rng, (37, n, n), dtype)[:, rng.permutation(n)], native)


def test_products_between_panels(rng, native, with_gemm):
    check_solve_and_inv(rng, invertible_matrices(rng, 131, "float64"), native, nrhs_values=(1,))


@pytest.mark.parametrize("nrhs", [2, small.MAX_NRHS, small.MAX_NRHS + 1, 700])
def test_any_number_of_right_hand_sides(rng, native, nrhs):
    a, b = gaussian(rng, (2, 9, 9), "complex64"), gaussian(rng, (2, 9, nrhs), "complex64")
    assert_solves(a, sb.solve(a, b, **native), b)


@pytest.mark.parametrize(
    "shape", [(32, 32), (36, 33), (5, 30), (31, 4), (45, 45), (49, 49), (70, 9), (9, 70)]
)
def test_factors_and_pivots_are_lapacks(rng, native, shape):
    a = gaussian(rng, (4, *shape))
    a[1] = scipy.linalg.hadamard(128)[rng.permutation(128)][: shape[0], : shape[1]]
    a[1, :, 3:] = 0  # ties, while the arithmetic is exact, and then zero pivots
    a[2] = np.eye(*shape)[::-1]
    check_factors(a, native)


@pytest.mark.parametrize("shape", [(35, 35), (36, 5), (5, 33)])
def test_complex_factors_in_shared_memory(rng, native, shape):
    a = gaussian(rng, (3, *shape), "complex128")
    a[1], a[2, :, 2] = np.eye(*shape)[::-1], 0
    check_factors(a, native)
    check_factors(column_major(a), native)


@pytest.mark.parametrize("shape", [(100, 70), (70, 140), (30, 100)])
def test_rectangles_with_products(rng, native, with_gemm, shape):
    check_factors(gaussian(rng, (2, *shape)), native)


@pytest.mark.parametrize("rows", [block.MAX_THREADS + 1, 5000])
def test_panels_taller_than_a_block(rng, native, rows):
    check_factors(gaussian(rng, (1, rows, 21)), native)


@pytest.mark.parametrize("lower", [True, False])
@pytest.mark.parametrize("plain", [True, False])
@pytest.mark.parametrize(("n", "nrhs"), [(6, 2), (40, 1), (40, 6), (140, 1), (70, 6)])
def test_every_form_of_triangle(rng, native, with_gemm, n, nrhs, lower, plain):
    a, b = (
        well_conditioned(rng, (3, n, n), "complex128"),
        gaussian(rng, (3, n, nrhs), "complex128"),
    )
    used = np.tri(n, k=plain - 1, dtype=bool)
    used = used if lower else used.T
    stored = np.where(used, a, np.nan)
    form = {"lower": lower}
    if not plain:
        stored = stored.conj().swapaxes(1, 2).copy()
        form = {"lower": not lower, "trans": 2, "unit_diagonal": True}
    x = sb.solve_triangular(stored, b, **form, **native)
    assert_solves(np.where(used, a, np.eye(n)), x, b)


@TIERS
def test_determinants(rng, native, n):
    a = well_conditioned(rng, (4, n, n))[:, rng.permutation(n)]
    check_slogdet(a * np.array([1, -1, 1e200, 1e-200])[:, None, None], native)
    a[1, :, 2], a[2, 0], a[3, 1, 1] = 0, a[2, 1], np.inf
    assert_allclose(sb.det(a, **native), [np.linalg.det(a[0]), 0, 0, np.nan], rtol=1e-12)


@TIERS
def test_strided_operands(rng, native, gpu, n):
    a, b = gaussian(rng, (3, 2 * n, 2 * n)), column_major(gaussian(rng, (3, n, 18)))
    for stored, cut in ((column_major(a[:, :n, :n]), np.s_[:]), (a, np.s_[::-1, ::-2, 1::2])):
        matrices, rhs = Resident(stored, gpu), Resident(b, gpu)
        for some in (np.s_[..., :1], np.s_[:, ::-1, ::2]):
            x = sb.solve(matrices.window(itemgetter(cut)), rhs.window(itemgetter(some)), **native)
            assert_solves(stored[cut], fetch(x), b[some])


@TIERS
@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_pivots_of_any_size(rng, native, n, dtype):
    precision = np.finfo(dtype)
    d = np.geomspace(precision.max / 2, precision.smallest_subnormal, n).astype(dtype)
    a = np.diag(d)[rng.permutation(n)]
    assert_array_equal(sb.solve(a, a.sum(1), **native), 1)


def check_failures(rng, native, n, dtype="float64"):
    a = well_conditioned(rng, (6, n, n), dtype)
    a[1, :, n - 1] = a[3, :, 0] = a[4, :, 1] = 0
    a[2, n - 1, 0], a[4, 0, n - 1] = np.nan, -np.inf
    ok, singular, non_finite = sb.Status(0), sb.Status.SINGULAR, sb.Status.NON_FINITE
    for nrhs in (None, 1, 3, 70):
        function, operands = sb.inv, [a]
        expected = [ok, singular, non_finite, singular, non_finite, ok]
        if nrhs:
            function, operands = sb.solve, [a, gaussian(rng, (6, n, nrhs), dtype)]
            operands[1][[0, 3], n - 1, -1] = np.inf
        with pytest.raises(sb.LinAlgError) as caught:
            function(*operands, **native)
        assert_array_equal(caught.value.info, expected)
        x, failed = function(*operands, errors="nan", **native), caught.value.info != ok
        assert np.isnan(x[failed]).all()
        if nrhs:
            assert np.isnan(x[0, :, -1]).all() and np.isfinite(x[0, :, :-1]).all()
        assert_solves(a[5], x[5], operands[1][5] if nrhs else np.eye(n))


@TIERS
def test_a_failure_stays_in_its_member(rng, native, n):
    check_failures(rng, native, n)


def test_a_complex_failure_stays_in_its_member(rng, native):
    check_failures(rng, native, 33, "complex128")


def test_a_failure_stays_in_its_member_through_products(rng, native, with_gemm):
    check_failures(rng, native, 130)
