"""The native Hermitian eigensolver: every tier, hard spectra, strides, and members that fail."""

import numpy as np
import pytest
from hard import hard_matrices
from harness import DTYPES, H, assert_orthonormal, assert_small, gaussian, norm, wide
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.kernels.eigh import (
    back_transformation,
    in_cluster,
    in_memory,
    in_registers,
    tridiagonal,
)
from solverbind.runtime import Device, open_device

# These take one thread, a few lanes, and all stages, reducing in global memory or on a cluster.
TIERS = pytest.mark.parametrize(
    ("n", "small_chip"),
    [(3, "memory"), (14, "memory"), (75, "memory"), (75, "cluster")],
    indirect=["small_chip"],
)


@pytest.fixture
def small_chip(request, tune):
    if getattr(request, "param", "memory") == "memory":
        tune(in_cluster, "stages", lambda *_: [])
    tune(in_registers, "TEAMS", dict.fromkeys((4, 8, 16), ((16, 8, 1),)))
    tune(back_transformation, "MAX_ORDER", dict.fromkeys((4, 8, 16), 32))
    tune(tridiagonal, "MAX_LEAF_ORDER", dict.fromkeys((4, 8), 32))


@pytest.fixture
def limit(gpu, tune):
    runtime = open_device(Device.parse(gpu))
    return lambda **limits: tune(runtime, "limits", runtime.limits._replace(**limits))


def launches(entry_point, a, native):
    commands = sb.plan(sb.eigh, a, **native)._executor.commands
    return [launch for launch in commands.launches if launch.kernel.entry_point == entry_point]


def hermitian(a):
    return a + H(a)


def assert_decomposes(a, w, v):
    assert v.dtype == a.dtype and w.dtype == a.real.dtype and (np.diff(w) >= 0).all()
    assert_small(wide(a) @ wide(v) - wide(v) * w[..., None, :], norm(wide(a)), a)
    assert_orthonormal(v, a)


def check(a, native):
    w, v = sb.eigh(a, **native)
    assert_decomposes(a, w, v)
    return w


def hard_tridiagonals(rng, n, dtype):
    """Matrices that test the secular equation: close and equal eigenvalues, weights of any size."""
    eps, i = np.finfo(dtype).eps, np.arange(n)
    bands = [(abs(i - n // 2), np.ones(n)), (np.zeros(n), np.sqrt(i * (n - i)))]
    bands += [(abs(i % 5 - 2), np.where(i % 5, 1, glue)) for glue in (0, 10 * eps, eps**0.5)]
    bands += [(np.ones(n), np.full(n, size * eps)) for size in (0.4, 1, 30)]
    for offset in (0, 0, 1, 1):
        diagonal, below = rng.standard_normal((2, n)) * eps ** rng.random((2, n))
        bands.append((diagonal + offset, below))
    return np.stack([hermitian(np.diag(d / 2) + np.diag(e[1:], 1)) for d, e in bands]).astype(dtype)


@pytest.mark.parametrize("n", [1, 8, 9, 16, 17, 32, 33])
def test_both_sides_of_each_tier(rng, native, n):
    check(hermitian(hard_matrices(rng, n, n, "float32")), native)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [2, 4, 5, 6, 7, 8, 9, 31, 64, 65, 96, 97, 128, 129, 256, 257, 520])
def test_every_tier_in_every_dtype(rng, native, n, dtype):
    ordinary = gaussian(rng, (2**20 // (n + 8) ** 2, n, n), dtype)
    a = hermitian(np.concatenate([hard_matrices(rng, n, n, dtype), ordinary]))
    a = np.concatenate([a, hard_tridiagonals(rng, n, dtype)])
    w = check(a, native)
    assert_small((sb.eigvalsh(a, **native) - w)[:, None], norm(wide(a)), a)


@pytest.mark.parametrize("fast_steps", [tridiagonal.FAST_STEPS, 0], ids=["cubic", "bisection"])
def test_hard_secular_equations(rng, native, tune, fast_steps):
    tune(tridiagonal, "FAST_STEPS", fast_steps)
    check(hard_tridiagonals(rng, 30, "float32"), native)


@pytest.mark.parametrize("dtype", ["float32", "float64"])
def test_tridiagonals_whose_entries_span_the_whole_range(rng, native, small_chip, dtype):
    spans = rng.uniform(0, 1.2 * np.finfo(dtype).maxexp, (60, 1, 1))
    bands = rng.choice([-1, 1], (60, 2, 40)) * 2 ** (-spans * rng.random((60, 2, 40)))
    bands[::3, 0] = rng.integers(-1, 2, (20, 40))
    a = np.stack([hermitian(np.diag(d / 2) + np.diag(e[1:], 1)) for d, e in bands])
    check(a.astype(dtype), native)


@pytest.mark.parametrize("triangle", ["L", "U"])
@pytest.mark.parametrize(("n", "dtype"), [(24, "float32"), (75, "complex64")])
def test_a_graded_covariance_is_whitened(rng, best, small_chip, n, dtype, triangle):
    """LAPACK's QR iteration errs by up to 3e-4 here, and its divide and conquer by over 1."""
    x = gaussian(rng, (4, 4 * n, n), dtype) * np.geomspace(1, 1e-6, n)
    if triangle == "U":
        x[::2] = x[::2, :, ::-1]
    a = (H(x) @ x).astype(dtype)
    assert_allclose(sb.eigvalsh(a, triangle, **best), np.linalg.svdvals(x)[:, ::-1] ** 2, 2e-3)
    if best["device"] != "cpu":
        w, v = map(wide, sb.eigh(a, triangle, **best))
        white = x @ v / np.sqrt(w[:, None])
        assert (abs(H(white) @ white - np.eye(n)) <= 2e-3).all()


def test_hard_merges_above_the_leaves(rng, native, small_chip):
    check(hard_tridiagonals(rng, 75, "float64")[::2], native)


@pytest.mark.parametrize("n", [200, pytest.param(520, marks=pytest.mark.real_gpu)])
def test_reflectors_with_equal_entries_leave_the_vectors_orthogonal(native, n):
    weights = [(2, 0), (1, 1), (0.3, 0.7), (-1, n)]
    _, v = sb.eigh(np.stack([x * np.ones((n, n)) + y * np.eye(n) for x, y in weights]), **native)
    assert (norm(v.mT @ v - np.eye(n)) < 2.5 * n * np.finfo(v.dtype).eps).all()


@TIERS
def test_only_the_named_triangle_is_read(rng, native, small_chip, n):
    a = hermitian(gaussian(rng, (2, n, n), "complex64"))
    lower = np.where(np.tri(n, dtype=bool), a, np.nan)
    lower.imag[:, range(n), range(n)] = np.inf
    assert_decomposes(a, *sb.eigh(H(lower), "U", **native))
    assert_allclose(sb.eigvalsh(lower, **native), np.linalg.eigvalsh(wide(a)), atol=1e-6 * n)


@TIERS
def test_strided_input(rng, gpu, small_chip, n):
    a = hermitian(gaussian(rng, (2, 2 * n, 2 * n), "complex64"))
    resident = Resident(a, gpu)
    for cut in (lambda x: x[::-1, ::-2, ::-2], lambda x: x[:1, 1 : n + 1, 1 : n + 1].mT):
        assert_decomposes(cut(a), *fetch(tuple(sb.eigh(resident.window(cut), driver="native"))))


@TIERS
def test_a_diagonal_matrix_is_solved_exactly(rng, native, small_chip, n):
    d = np.geomspace(1e-100, 1e100, n)
    order = rng.permutation(n)
    w, v = sb.eigh(np.stack([np.diag(d[order]), np.eye(n)]), **native)
    assert_array_equal(w, [d, np.ones(n)])
    assert_array_equal(v, [np.eye(n)[order], np.eye(n)])


@TIERS
def test_a_member_that_is_not_finite_fails_alone(rng, native, small_chip, n):
    a = hermitian(gaussian(rng, (4, n, n)))
    expected = sb.eigh(a, **native)
    a[1, -1, 0], a[2, -1, -1] = np.nan, -np.inf
    with pytest.raises(sb.LinAlgError) as caught:
        sb.eigh(a, **native)
    assert_array_equal(caught.value.info, [0, sb.Status.NON_FINITE, sb.Status.NON_FINITE, 0])
    for got, want in zip(sb.eigh(a, errors="nan", **native), expected, strict=True):
        want[1:3] = np.nan
        assert_array_equal(got, want)


@pytest.mark.parametrize("small_chip", ["cluster"], indirect=True)
@pytest.mark.parametrize(("n", "dtype"), [(24, "float64"), (64, "complex64"), (97, "float32")])
def test_a_cluster_keeps_its_top_rows_in_shared_memory(rng, native, small_chip, tune, n, dtype):
    tune(in_cluster, "TILE_BYTES", 64)
    a = hermitian(hard_matrices(rng, n, n, dtype))[::2]
    assert launches("reduce_in_cluster", a, native)
    check(a, native)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [136, 192, 193, 264, 321, 448, 512, 513, 641, 833])
def test_every_order_of_cluster_for_few_and_many_members(rng, native, n, dtype):
    a = hermitian(
        np.concatenate([hard_matrices(rng, n, n, dtype), gaussian(rng, (2, n, n), dtype)])
    )
    w = check(a, native)
    check(a[-2:], native)
    for values in sb.eigvalsh(np.stack([a] * 3), **native):
        assert_small((values - w)[:, None], norm(wide(a)), a)


@pytest.mark.real_gpu
@pytest.mark.parametrize(("n", "dtype"), [(950, "float64"), (900, "float32"), (650, "complex128")])
@pytest.mark.parametrize("batch", [1, 12, 17, 24, 140])
def test_every_way_to_share_the_reduction_in_memory(rng, native, n, dtype, batch):
    a = hermitian(gaussian(rng, (n, n), dtype))
    values = sb.eigvalsh(np.stack([a] * batch), **native)
    assert_small((values - np.linalg.eigvalsh(wide(a)))[:, None], norm(wide(a)), a)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(("n", "shared_bytes"), [(257, 166_912), (520, 101_376)])
@pytest.mark.parametrize("cluster_blocks", [1, 2])
def test_cards_with_less_on_chip(rng, native, limit, n, shared_bytes, cluster_blocks, dtype):
    actual = open_device(Device.parse(native["device"])).limits
    limit(
        shared_bytes=min(shared_bytes, actual.shared_bytes),
        cluster_blocks=min(cluster_blocks, actual.cluster_blocks),
    )
    check(hermitian(hard_matrices(rng, n, n, dtype)), native)


@pytest.mark.parametrize("n", [75, 130])
def test_blocks_share_a_merge(rng, native, small_chip, tune, n):
    tune(tridiagonal, "MIN_TO_SHARE", 50)
    tune(tridiagonal, "THREADS_PER_PART", 32)
    a = hard_tridiagonals(rng, n, "float32")[[0, 4]]
    assert len(launches("merge_pieces", a, native)) > tridiagonal.PHASES
    check(a, native)


def test_blocks_share_a_matrix_whose_vectors_outgrow_shared_memory(
    rng, native, small_chip, tune, limit
):
    limit(shared_bytes=2048, cooperative=False)
    tune(in_memory, "LAUNCH_ROUNDS", 0.5)
    tune(in_memory, "BLOCK_SHAPES", {8: (64, 4)})
    a = hermitian(gaussian(rng, (2, 75, 75), "complex64"))
    assert_decomposes(a, *sb.eigh(a, "U", **native))


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("triangle", ["L", "U"])
def test_the_vendors_reduction_before_our_solver(rng, gpu, threshold, dtype, triangle):
    threshold("syevd_size", 100)
    a, how = hermitian(hard_matrices(rng, 301, 301, dtype)), {"device": gpu, "driver": "sytrd"}
    w, v = sb.eigh(a, triangle, **how)
    assert_decomposes(a, w, v)
    a[2, 5, 5] = np.inf
    values = sb.eigvalsh(a, triangle, errors="nan", **how)
    assert np.isnan(values[2]).all() and np.isnan(sb.eigh(a, errors="nan", **how)[1][2]).all()
    assert_small((values - w)[3:, None], norm(wide(a[3:])), a)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", ["float32", "complex128"])
def test_one_large_matrix(rng, gpu, dtype):
    g = gaussian(rng, (1500, 1500), dtype)
    grades = np.geomspace(1, np.finfo(dtype).eps, len(g), dtype=g.real.dtype)
    for a in (g, np.ones_like(g), g * grades * grades[:, None]):
        check(hermitian(a), {"device": gpu})
