"""The native QR: every route and mode against LAPACK, pivoting, strides, and members that fail."""

import numpy as np
import pytest
import scipy.linalg
from harness import DTYPES, assert_orthonormal, assert_small, gaussian, norm, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, column_major, fetch

import solverbind as sb
from solverbind.algorithms.qr import blocked
from solverbind.kernels.qr import in_strips, tiles

real_gpu = pytest.mark.real_gpu
MODES = ["reduced", "complete", "r", "raw"]

# A shape for each route once `small_registers` has shrunk the thresholds, and words from its name.
ROUTES = {
    (7, 5): "QR in registers",
    (5, 7): "QR in registers",
    (70, 50): "strips",
    (20, 150): "strips",
    (300, 9): "TSQR",
    (150, 40): "GEMM",
}


@pytest.fixture
def small_registers(tune, threshold):
    """Lets small matrices take the routes of large ones."""
    tune(tiles, "fits", lambda m, n, dtype: m <= 128 and m * n <= 2048)
    threshold("qr_strips_bytes_before_tsqr", 2048)
    tune(blocked, "BLOCK_WIDTH", 32)
    tune(blocked, "MIN_BLOCK_WIDTH", 32)
    tune(blocked, "TSQR_PANEL", 16)


def on_real_gpu(*shapes):
    return [pytest.param(shape, marks=real_gpu) for shape in shapes]


def parts(result):
    return result if isinstance(result, tuple) else (result,)


def awkward(rng, m, n, dtype):
    g, precision = gaussian(rng, (m, n), dtype), np.finfo(dtype)
    far_apart = 2.0 ** (rng.uniform(-0.7, 0.7, n) * precision.maxexp)
    graded = np.geomspace(1, precision.eps, m)[:, None]
    members = [g, np.zeros((m, n)), np.ones((m, n)), np.eye(m, n), g * graded, g * far_apart]
    return np.stack(members).astype(dtype)


def assert_factors(a, q, r):
    """Checks that q r reproduces each column of `a` relative to that column's magnitude."""
    assert q.dtype == r.dtype == a.dtype
    assert not np.tril(r, -1).any()
    sizes = np.maximum(np.abs(a).max(-2, keepdims=True), np.finfo(a.dtype).tiny)
    assert_small((wide(q) @ wide(r) - a) / sizes, norm(wide(a) / sizes), a)
    assert_orthonormal(q, a)


def assert_like_lapack(a, mode, native):
    results = zip(parts(sb.qr(a, mode, **native)), parts(np.linalg.qr(a, mode)), strict=True)
    for got, want in results:
        assert_allclose(got, want, atol=1e-10)


@pytest.mark.parametrize("mode", MODES)
@pytest.mark.parametrize("shape", ROUTES)
def test_every_route_has_lapacks_signs_and_reflectors(rng, native, small_registers, shape, mode):
    # LAPACK leaves a column alone where it is already zero below a real diagonal entry.
    a = np.stack([gaussian(rng, shape), np.triu(gaussian(rng, shape))])
    if mode == "reduced":
        assert ROUTES[shape] in repr(sb.plan(sb.qr, a, **native))
    assert_like_lapack(a, mode, native)


@pytest.mark.parametrize("shape", [(7, 5), (300, 9), *on_real_gpu((70, 50), (150, 40))])
def test_complex_reflectors(rng, native, small_registers, shape):
    assert_like_lapack(gaussian(rng, shape, "complex128"), "raw", native)


@pytest.mark.parametrize("shape", ROUTES)
def test_awkward_matrices(rng, native, small_registers, shape):
    a = awkward(rng, *shape, "float64")
    assert_factors(a, *sb.qr(a, **native))


@pytest.mark.parametrize("mode", ["reduced", "raw"])
@pytest.mark.parametrize("shape", [(1, 1), *ROUTES])
def test_a_non_finite_member_is_all_nan_and_alone(rng, native, small_registers, shape, mode):
    a = gaussian(rng, (3, *shape))
    clean = sb.qr(a, mode, **native)
    a[0, -1, -1], a[2, 0, 0] = np.nan, np.inf
    info = np.empty(3, np.int32)
    for got, want in zip(sb.plan(sb.qr, a, mode, **native)(a, info=info), clean, strict=True):
        assert np.isnan(got[::2]).all()
        assert_array_equal(got[1], want[1])
    assert info.tolist() == [sb.Status.NON_FINITE, 0, sb.Status.NON_FINITE]


@pytest.mark.parametrize("shape", [(7, 5), (70, 50), (300, 9)])
def test_strides_change_no_bit(rng, gpu, small_registers, shape):
    a = gaussian(rng, (2, *shape))
    spread = np.repeat(a[::-1, ::-1], 2, axis=-1)
    residents = [Resident(x, gpu) for x in (a, column_major(a), spread)]
    views = [
        residents[0].view,
        residents[1].view,
        residents[2].window(lambda x: x[::-1, ::-1, 1::2]),
    ]
    first, *others = (fetch(sb.qr(view, driver="native")) for view in views)
    for other in others:
        for got, want in zip(other, first, strict=True):
            assert_array_equal(got, want)


@pytest.mark.parametrize(
    ("m", "n", "dtype"),
    [(3, 3, "float32"), (8, 8, "complex64"), (15, 17, "float32"), (32, 32, "float32")],
)
def test_the_small_teams_of_large_batches(rng, native, tune, m, n, dtype):
    tune(tiles, "MIN_ENTRIES", 10**6)
    a = np.concatenate([awkward(rng, m, n, dtype), gaussian(rng, (4200 // (m * n), m, n), dtype)])
    assert_factors(a, *sb.qr(a, **native))


def assert_pivots_like_lapack(a, native, mode="reduced"):
    q, r, order = sb.qr(a, mode, pivoting=True, **native)
    assert_factors(np.take_along_axis(a, order[:, None, :], axis=-1), q, r)
    sizes = np.abs(np.diagonal(r, axis1=-2, axis2=-1))
    rounding = 100 * np.finfo(a.dtype).eps * sizes[:, :-1]
    assert (np.diff(sizes) <= rounding).all()
    _, lapack_r, lapack_order = scipy.linalg.qr(wide(a[0]), mode="economic", pivoting=True)
    if a.dtype.char in "dD":
        assert_array_equal(order[0], lapack_order)
        assert_allclose(r[0, : len(lapack_r)], lapack_r, atol=1e-10)


@pytest.mark.parametrize("shape", [(7, 5), (5, 7), (40, 40), (70, 50), (20, 150), (300, 9)])
def test_pivoting(rng, native, small_registers, shape):
    assert_pivots_like_lapack(awkward(rng, *shape, "float64"), native)


@pytest.mark.parametrize("shape", [(7, 5), (70, 50)])
def test_pivoting_with_a_complete_complex_q(rng, native, small_registers, shape):
    assert_pivots_like_lapack(gaussian(rng, (1, *shape), "complex128"), native, "complete")


@pytest.mark.parametrize("shape", [(7, 5), (70, 50), (300, 9)])
def test_a_non_finite_member_is_not_permuted(rng, native, small_registers, shape):
    a = gaussian(rng, (2, *shape))
    a[1, -1, 2] = np.inf
    q, r, order = sb.qr(a, pivoting=True, **native)
    assert np.isnan(q[1]).all()
    assert np.isnan(r[1]).all()
    assert_array_equal(order[1], np.arange(shape[1]))
    assert_factors(a[:1, :, order[0]], q[:1], r[:1])


def largest(fits):
    return max(size for size in range(1, 4097) if fits(size))


@real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("beyond", [0, 1])
@pytest.mark.parametrize("edge", ["square", "tall", "wide", "strips"])
def test_both_sides_of_each_capacity(rng, native, edge, beyond, dtype):
    dtype = np.dtype(dtype)
    shapes = {
        "square": lambda size: (size, size),
        "tall": lambda size: (size, 32),
        "wide": lambda size: (24, size),
        "strips": lambda size: (size, 200),
    }[edge]
    if edge == "strips":
        size = largest(lambda size: in_strips.fits(size, dtype))
    else:
        size = largest(lambda size: tiles.fits(*shapes(size), dtype))
    a = awkward(rng, *shapes(size + beyond), dtype)
    assert_factors(a, *sb.qr(a, **native))
    if edge == "square":
        assert_pivots_like_lapack(a, native)


@real_gpu
@pytest.mark.parametrize(
    ("batch", "n"), [(40_001, 3), (9001, 16), (2001, 32), (301, 64), (140, 256)]
)
def test_batches_that_fill_the_chip(rng, native, batch, n):
    assert_like_lapack(gaussian(rng, (batch, n, n)), "reduced", native)


@real_gpu
@pytest.mark.parametrize("mode", ["reduced", "raw"])
@pytest.mark.parametrize("shape", [(1, 70_001, 64), (3, 9000, 20), (2, 5000, 150)])
def test_very_tall_matrices(rng, native, shape, mode):
    assert_like_lapack(gaussian(rng, shape), mode, native)


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
@pytest.mark.parametrize(("m", "n"), [(30, 30), (64, 40), (140, 140)])
def test_the_pivoted_diagonal_falls_all_the_way(rng, native, m, n, dtype):
    steep = gaussian(rng, (m, n)) * np.geomspace(1, 1e-30, m)[:, None]
    a = np.stack([np.ones((m, n)), np.arange(m * n).reshape(m, n), steep]).astype(dtype)
    sizes = abs(sb.qr(a, "r", pivoting=True, **native)[0].diagonal(0, 1, 2))
    assert (sizes[:, 1:] <= 1.0001 * sizes[:, :-1]).all() and (sizes[2, : n // 2] > 0).all()
