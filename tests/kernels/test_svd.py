"""The native SVD: every route and mode, null columns, strides, and members that fail."""

import numpy as np
import pytest
from hard import hard_matrices, planted
from harness import DTYPES, H, assert_orthonormal, assert_small, gaussian, norm, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.algorithms.svd import gram
from solverbind.algorithms.svd import native as routes
from solverbind.kernels.eigh import in_cluster, in_registers
from solverbind.kernels.svd import jacobi

real_gpu = pytest.mark.real_gpu
JACOBI_ROUTES = ["one kernel", "on chip"]


@pytest.fixture(params=[*JACOBI_ROUTES, "eigh"])
def route(request, threshold):
    """Makes small matrices take the routes of larger ones."""
    if request.param != "one kernel":
        threshold("svd_one_kernel_size", 0)
    if request.param == "eigh":
        threshold("svd_jacobi_sizes", dict.fromkeys("fdFD", 0))


def check(a, native, full=False):
    assert_factors(a, *sb.svd(a, full_matrices=full, **native))


def assert_factors(a, u, s, vh):
    k = s.shape[-1]
    assert (s >= 0).all() and (np.diff(s) <= 0).all()
    assert_small((wide(u[..., :k]) * s[..., None, :]) @ wide(vh[..., :k, :]) - a, norm(wide(a)), a)
    assert_orthonormal(u, a)
    assert_orthonormal(H(vh), a)


def check_values(a, native):
    s, expected = sb.svdvals(a, **native), np.linalg.svd(wide(a), compute_uv=False)
    assert (s >= 0).all() and (np.diff(s) <= 0).all()
    assert_small((s - expected)[..., None, :], expected[..., 0], a)


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
@pytest.mark.parametrize("shape", [(21, 21), (21, 15), (15, 21), (45, 9), (9, 45)], ids=str)
def test_a_factor_may_take_the_place_of_the_input(rng, native, route, shape, dtype):
    """`pinv` relies on this."""
    a = gaussian(rng, (3, *shape), dtype)
    x = wide(sb.pinv(a, **native))
    assert_small(a @ x @ a - a, norm(wide(a)) ** 2 * norm(x), a)


@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_each_route_on_hard_matrices(rng, native, route, dtype):
    a = hard_matrices(rng, 21, 21, dtype)
    check(a, native)
    check_values(a, native)


@pytest.mark.parametrize(
    ("route", "shape"),
    [("one kernel", (21, 25)), ("on chip", (21, 50)), ("eigh", (25, 21))],
    indirect=["route"],
)
def test_rectangles(rng, native, route, shape):
    a = hard_matrices(rng, *shape, "float32")[[0, 1, 9]]
    check(a, native)
    check(a, native, full=True)
    check_values(a, native)


@pytest.mark.parametrize(
    ("m", "n", "dtype"),
    [
        (1, 1, "complex64"),
        (2, 2, "float64"),
        (3, 3, "float32"),
        (4, 4, "complex64"),
        (5, 5, "float64"),
        (300, 2, "float32"),
        (65, 65, "float64"),
    ],
)
def test_layouts_for_long_batches(rng, native, tune, m, n, dtype):
    tune(jacobi, "WARPS_TO_FILL", 0)
    check(hard_matrices(rng, m, n, dtype)[[0, 1, 3, 7, 11]], native)


@real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("m", [4, 5, 24, 25, 32, 33, 48, 49, 64, 65, 80, 81, 128, 129, 513])
def test_both_sides_of_each_boundary(rng, native, m, dtype):
    check(hard_matrices(rng, m, m, dtype), native)


@pytest.mark.parametrize("reduced", ["on chip", "in memory", "by another driver"])
@pytest.mark.parametrize(("m", "n", "dtype"), [(75, 70, "float32"), (37, 45, "complex64")])
def test_gram_matrices_of_several_tiles(rng, native, tune, threshold, m, n, dtype, reduced):
    threshold("svd_avoids_double", False)
    threshold("svd_jacobi_sizes", dict.fromkeys("fF", 0))
    if reduced == "in memory":
        tune(in_cluster, "stages", lambda *_: [])
        tune(in_registers, "TEAMS", dict.fromkeys((8, 16), ((16, 8, 1),)))
    if reduced == "by another driver":
        tune(gram, "best_eigh", lambda *problem: None)
    a = hard_matrices(rng, m, n, dtype)[[0, 3]]
    check(a, native)
    check_values(a, native)


@real_gpu
@pytest.mark.parametrize("dtype", ["float32", "complex64"])
@pytest.mark.parametrize(("m", "n"), [(200, 300), (380, 256), (512, 512), (513, 513), (1100, 1030)])
def test_single_precision_vectors_of_matrices_with_equal_entries(rng, native, m, n, dtype):
    ones = np.ones((m, n))
    check(np.stack([ones, ones + np.eye(m, n), np.triu(ones)]).astype(dtype), native)


@pytest.mark.parametrize(
    ("function", "n"),
    [(sb.svd, 128), (sb.eig, 128), (sb.eig, 224), pytest.param(sb.svd, 1024, marks=real_gpu)],
)
def test_a_short_batch_in_single_precision_takes_little_scratch(native, threshold, function, n):
    threshold("svd_avoids_double", False)
    a = sb.view(256, (12, n, n), "float32", None, native["device"])
    assert sb.plan(function, a, driver="native").workspace_bytes < 2.3 * 12 * n * n * 4


def test_columns_that_depend_on_earlier_ones(rng, native, route):
    """Unpivoted QR does not reveal these ranks, which costs a plain polar iteration six digits."""
    k = np.arange(21)
    nearly_repeated = gaussian(rng, (21, 21))
    nearly_repeated[:, 1] = nearly_repeated[:, 0] + 1e-10 * nearly_repeated[:, 1]
    smooth = [np.cos(np.outer(k, k) / 200), np.vander(k / 20), 1 / (1 + np.add.outer(k, k))]
    scaled = [gaussian(rng, (21, 21)) * sizes for sizes in (1e-8 ** (k % 2), 0.2 ** k[::-1])]
    check(np.stack([*smooth, *scaled, nearly_repeated, np.tril(nearly_repeated)]), native)


@pytest.mark.parametrize("dtype", ["float64", "complex128"])
def test_rows_and_columns_in_mixed_units_keep_their_small_values(rng, native, route, dtype):
    """LAPACK keeps them only if the rows and columns are sorted by falling magnitude."""
    g, units = gaussian(rng, (2, 30, 21), dtype), np.geomspace(1, 1e-10, 21)
    falling, order = (
        np.stack([g[0] * units, g[1] * np.geomspace(1, 1e-14, 30)[:, None]]),
        rng.permutation(21),
    )
    mixed = falling[:, rng.permutation(30)][..., order]
    check(mixed, native, full=True)
    assert_allclose(sb.svdvals(mixed[0], **native), np.linalg.svdvals(falling[0]), rtol=1e-12)
    assert_allclose(sb.svdvals(mixed[1], **native), np.linalg.svdvals(falling[1]), rtol=1e-11)


def test_null_columns_have_zero_values(rng, native, route):
    a = np.diag(np.arange(21, dtype="float32") % 3)
    assert_array_equal(sb.svd(a, **native).S[14:], 0)


def test_the_ends_of_the_range(rng, native, route):
    limits = np.finfo("float32")
    a = planted(rng, 21, 21, np.linspace(0.5, 0.9, 21), "float64")
    check(np.stack([a * float(limits.max), a * 100 * float(limits.tiny)]).astype("float32"), native)


def test_strides(rng, native, route):
    a = gaussian(rng, (2, 42, 21), "float32")
    resident = Resident(a, native["device"])
    for cut in (
        lambda x: x[:, ::-2],
        lambda x: x[::-1, :21].swapaxes(1, 2),
        lambda x: np.broadcast_to(x[:, :1], (2, 21, 21)),
    ):
        results = fetch(sb.svd(resident.window(cut), driver="native"))
        assert_factors(cut(a), *results)


@pytest.mark.parametrize("non_finite", [np.nan, np.inf])
def test_a_bad_member_fails_alone(rng, native, route, non_finite):
    a = gaussian(rng, (3, 21, 21), "float32")
    clean = sb.svd(a, **native)
    a[1, 20, 20] = non_finite
    with pytest.raises(sb.LinAlgError) as caught:
        sb.svd(a, **native)
    assert list(caught.value.info) == [0, sb.Status.NON_FINITE, 0]
    for result, expected in zip(sb.svd(a, errors="nan", **native), clean, strict=True):
        assert np.isnan(result[1]).all()
        assert_array_equal(result[::2], expected[::2])


def test_a_slow_member_leaves_those_in_its_warp_as_they_were(rng, native):
    a = gaussian(rng, (11, 5, 5))
    before = sb.svd(a, **native)
    a[4] = 1
    for result, expected in zip(sb.svd(a, **native), before, strict=True):
        assert_array_equal(np.delete(result, 4, 0), np.delete(expected, 4, 0))


@pytest.mark.parametrize("route", JACOBI_ROUTES, indirect=True)
def test_careful_sweeps_finish_what_fast_ones_do_not(rng, native, route, tune):
    tune(jacobi, "FAST_SWEEPS", 1)
    check(hard_matrices(rng, 21, 21, "float32"), native)


@pytest.mark.parametrize("route", JACOBI_ROUTES, indirect=True)
def test_running_out_of_sweeps_is_reported(rng, native, route, tune):
    tune(jacobi, "MAX_SWEEPS", 2)
    a = np.stack([gaussian(rng, (21, 21)), 3 * np.eye(21)]).astype("float32")
    with pytest.raises(sb.LinAlgError) as caught:
        sb.svd(a, **native)
    assert list(caught.value.info) == [sb.Status.UNCONVERGED, 0]
    u, s, vh = sb.svd(a, errors="nan", **native)
    assert all(np.isnan(x[0]).all() for x in (u, s, vh))
    assert_allclose(s[1], 3, rtol=1e-6)


@real_gpu
def test_two_million_members(rng, native):
    check(gaussian(rng, (2_000_000, 3, 3), "float32"), native)


@real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("m", "n"), [(201, 201), (330, 140), (140, 330)])
def test_values_through_the_vendors_reduction(rng, gpu, tune, m, n, dtype):
    tune(routes, "is_too_large_for_values", lambda *shape: True)
    a = hard_matrices(rng, m, n, dtype)
    assert sb.plan(sb.svdvals, a, device=gpu).driver == "gebrd"
    check_values(a, {"device": gpu})
    a[2, 5, 5] = np.nan
    assert np.flatnonzero(np.isnan(sb.svdvals(a, device=gpu, errors="nan")).all(1)).tolist() == [2]


@pytest.mark.parametrize("n", [5, 37])
def test_the_largest_entry_sets_the_scale_wherever_it_is(rng, native, route, n):
    a, places = 1e-30 * gaussian(rng, (n, n, n), "float32"), np.arange(n)
    a[places, places[::-1], places] = largest = 1e30
    assert_allclose(sb.svdvals(a, **native)[:, 0], largest, rtol=1e-6)
