"""Dask arrays give lazy results that equal those of one call."""

import numpy as np
import pytest
from harness import gaussian, positive_definite
from numpy.testing import assert_allclose, assert_array_equal

import solverbind as sb

da = pytest.importorskip("dask.array")

CPU = {"device": "cpu"}


def parts(result):
    return result if isinstance(result, tuple) else (result,)


@pytest.fixture(scope="module")
def cluster():
    distributed = pytest.importorskip("distributed")
    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
    }
    with distributed.LocalCluster(**options) as local, distributed.Client(local) as client:
        yield client


@pytest.mark.parametrize(
    "name", ["qr", "svd", "slogdet", "eig", "eigvalsh", "matrix_rank", "polar"]
)
def test_two_processes_give_the_results_of_one_call(cluster, rng, name):
    a = positive_definite(rng, (5, 6, 4, 4), "float32")
    lazy = getattr(sb, name)(da.from_array(a, chunks=(2, 4, -1, -1)), **CPU)
    want = getattr(sb, name)(a, **CPU)
    assert not isinstance(want, tuple) or type(lazy) is type(want)
    for part, exact in zip(parts(lazy), parts(want), strict=True):
        assert isinstance(part, da.Array) and (part.shape, part.dtype) == (exact.shape, exact.dtype)
        assert_array_equal(part.compute(), exact, strict=True)


def test_a_failure_keeps_its_index_in_the_whole_array(cluster, rng):
    a = positive_definite(rng, (5, 6, 3, 3))
    a[3, 5] = 0
    with pytest.raises(sb.LinAlgError) as whole:
        sb.inv(a, **CPU)
    lazy = sb.inv(da.from_array(a, chunks=(2, 4, -1, -1)), **CPU)
    with pytest.raises(sb.LinAlgError, match=r"\(3, 5\)") as chunked:
        lazy.compute()
    assert str(chunked.value) == str(whole.value)
    assert_array_equal(chunked.value.info, whole.value.info)


@pytest.mark.parametrize("b_shape", [(3,), (6, 3, 2), (4, 1, 3, 1)])
def test_broadcasting_with_other_chunks_and_with_numpy(rng, b_shape):
    a, b = positive_definite(rng, (6, 3, 3)), gaussian(rng, b_shape)
    lazy = da.from_array(a, chunks=(4, -1, -1))
    for sides in (b, da.from_array(b, chunks=(3, -1, -1, -1)[: len(b_shape)])):
        result = sb.solve(lazy, sides, **CPU).compute(scheduler="sync")
        assert_allclose(result, np.linalg.solve(a, b), atol=1e-13)


def test_one_matrix():
    assert sb.det(2 * da.eye(3), **CPU).compute(scheduler="sync") == 8


def test_chunks_inside_a_matrix_get_the_rechunk_that_mends_them():
    a = da.ones((4, 6, 6), chunks=(2, 3, 6))
    with pytest.raises(ValueError, match=r"rechunk\(\{-2: -1, -1: -1\}\)"):
        sb.qr(a)
    assert sb.qr(a.rechunk({-2: -1, -1: -1})).R.numblocks == (2, 1, 1)
