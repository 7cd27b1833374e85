"""The kernels that share one matrix among many blocks: on clusters, on a grid, or in a chain."""

import functools
from concurrent.futures import ThreadPoolExecutor

import hard
import numpy as np
import pytest
import scipy.linalg as sl
from harness import DTYPES, H, assert_small, gaussian, norm, positive_definite, wide
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb
from solverbind.algorithms import tridiagonalization
from solverbind.algorithms.qr import blocked
from solverbind.kernels.eigh import in_cluster, in_registers
from solverbind.kernels.lu import cluster
from solverbind.kernels.qr import tiles
from solverbind.runtime import Limits

both_kinds = pytest.mark.parametrize("dtype", ["float32", "complex128"])
real_gpu = pytest.mark.real_gpu


def assert_close(found, expected, like):
    size = 100 * max(like.shape[-2:]) * np.finfo(like.dtype).eps * abs(expected).max()
    assert_allclose(found, expected, rtol=0, atol=size)


def kernels(function, *arrays, **options):
    launches = sb.plan(function, *arrays, **options)._executor.commands.launches
    return {launch.kernel.entry_point for launch in launches}


@pytest.fixture
def clusters(tune, threshold):
    """Small matrices then take the routes of large ones, with one block for a simulated cluster."""
    tune(Limits, "has_idle_clusters", lambda limits, blocks: True)
    tune(cluster, "THREADS", 128)  # for a card with 64 KB of shared memory
    tune(blocked, "is_preferred", lambda *shape: True)
    tune(tiles, "fits", lambda *shape: False)
    threshold("lu_block_size", 64), threshold("lu_block_size_few", 64)
    threshold("wide_block_size", 100), threshold("lu_block_panel_bytes", 0)


@both_kinds
def test_hermitian_panels(rng, native, tune, dtype):
    tune(tridiagonalization, "prefers_panels", lambda *work: True)
    tune(tridiagonalization, "SLAB", 64)
    tune(in_cluster, "stages", lambda *_: [])
    tune(in_registers, "TEAMS", dict.fromkeys((4, 8, 16), ((16, 8, 1),)))
    g = hard.hard_matrices(rng, 139, 139, dtype)[[0, 3]]
    a = g + H(g)
    assert "reduce_panel" in kernels(sb.eigvalsh, a, **native)
    values = sb.eigvalsh(np.tril(a), **native)
    assert_small((values - np.linalg.eigvalsh(wide(a)))[:, None], norm(a), a)


@both_kinds
def test_lu_panels_have_lapacks_pivots(rng, native, clusters, dtype):
    a = gaussian(rng, (2, 130, 110), dtype)
    a[1, :, 70] = 0
    assert "lu_cluster_panel" in kernels(sb.lu_factor, a, **native)
    for member, lu, pivots in zip(a, *sb.lu_factor(a, **native), strict=True):
        expected, order, _ = sl.get_lapack_funcs("getrf", [member])(member)
        assert_array_equal(pivots, order)
        assert_close(lu, expected, a)


@both_kinds
def test_qr_panels_have_lapacks_reflectors(rng, native, clusters, dtype):
    a = hard.hard_matrices(rng, 120, 75, dtype)[[0, 2, 11]]
    assert "qr_cluster_panel" in kernels(sb.qr, a, **native)
    for mode in ("reduced", "raw"):
        for found, expected in zip(sb.qr(a, mode, **native), np.linalg.qr(a, mode), strict=True):
            for member in range(len(a)):
                assert_close(found[member], expected[member], a)


@both_kinds
@pytest.mark.parametrize("shape", [(40, 30), (9, 50)])
def test_pivoted_qr_on_several_blocks(rng, native, tune, shape, dtype):
    tune(tiles, "can_pivot", lambda *shape: False)
    a = gaussian(rng, shape, dtype)
    expected = sl.qr(a, mode="economic", pivoting=True)
    for found, each in zip(sb.qr(a, pivoting=True, **native), expected, strict=True):
        assert_close(found, each, a)


@both_kinds
@pytest.mark.parametrize("nrhs", [2, 33])
def test_long_triangular_solves(rng, native, nrhs, dtype):
    a, b = positive_definite(rng, (530, 530), dtype), gaussian(rng, (530, nrhs), dtype)
    for options in ({"lower": True}, {"lower": True, "trans": 2}):
        expected = sl.solve_triangular(a, b, **options)
        assert_close(sb.solve_triangular(a, b, **options, **native), expected, a)
    a[300, 300] = 0
    with pytest.raises(sb.LinAlgError, match="singular"):
        sb.solve_triangular(a, b, lower=True, **native)


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@real_gpu
@pytest.mark.parametrize(("n", "dtype"), [*((1500, x) for x in DTYPES), (4096, "f"), (4096, "d")])
def test_hard_matrices_one_at_a_time(rng, cupy, monkeypatch, n, dtype):
    def orthonormal(rng, shape, dtype):
        return cupy.linalg.qr(cupy.asarray(gaussian(rng, shape, dtype)))[0].get()

    def assert_orthonormal(q):
        assert_small(H(wide(q)) @ wide(q) - cupy.eye(n), 1, q)

    monkeypatch.setattr(hard, "orthonormal", orthonormal)
    for a in map(cupy.asarray, hard.hard_matrices(rng, n, n, dtype)):
        size, hermitian = norm(wide(a)), a + H(a)
        w, v = sb.eigh(hermitian)
        assert_small(wide(hermitian) @ wide(v) - wide(v) * w, norm(wide(hermitian)), a)
        u, s, vh = sb.svd(a)
        assert_small(wide(u) * s @ wide(vh) - a, size, a)
        (q, r), (pivoted_q, pivoted_r, order) = sb.qr(a), sb.qr(a, pivoting=True)
        assert_small(wide(q) @ wide(r) - a, size, a)
        assert_small(wide(pivoted_q) @ wide(pivoted_r) - a[:, order], size, a)
        for factor in (v, u, vh, q, pivoted_q):
            assert_orthonormal(factor)
    for a in map(cupy.asarray, hard.invertible_matrices(rng, n, dtype)):
        for b in (a[:, :1], a[::-1, :300]):
            x = wide(sb.solve(a, b))
            assert_small(wide(a) @ x - b, norm(wide(a)) * norm(x), a)


CALLS = {
    "eigh": sb.eigh,
    "qr": sb.qr,
    "pivoted qr": functools.partial(sb.qr, pivoting=True),
    "solve": lambda a, **options: [sb.solve(a, a[..., :1], **options)],
}


@real_gpu
@pytest.mark.parametrize("name", CALLS)
def test_bits_repeat_on_competing_streams_and_in_a_graph(rng, cupy, name):
    a, call = cupy.asarray(gaussian(rng, (2, 1100, 1100), "f")), CALLS[name]
    a[1, 700, 3] = np.nan
    expected = [x.get() for x in call(a, errors="nan")]
    assert np.isfinite(expected[0][0]).all() and np.isnan(expected[0][1]).all()

    def on_a_stream(_):
        with cupy.cuda.Stream(non_blocking=True):
            return [x.get() for x in [call(a, errors="nan") for _ in range(3)][-1]]

    results = list(ThreadPoolExecutor(4).map(on_a_stream, range(4)))
    with cupy.cuda.Stream(non_blocking=True) as stream:
        stream.begin_capture()
        captured = call(a, errors="nan")
        graph = stream.end_capture()
        graph.launch(), graph.launch()
        results.append([x.get() for x in captured])
    for result in results:
        for found, each in zip(result, expected, strict=True):
            assert_array_equal(found, each)
