"""Which of our kernels and the vendor's routines a Handle runs, and what is special to ours."""

import numpy as np
import pytest
from harness import gaussian, positive_definite, well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Padded, Resident

import solverbind as sb
from solverbind.algorithms.driver import ScratchBound
from solverbind.handle import base, routes
from solverbind.tuning import choice

# The kernels for this shape and dtype are those of test_routines.py.
BATCH, N, DTYPE = 6, 6, "complex64"


@pytest.fixture(autouse=True)
def no_recording_passes_between_tests():
    base._record.cache_clear()
    yield
    base._record.cache_clear()


def zeros(device, dtype, *shape):
    return Resident(np.zeros((BATCH, *shape), dtype), device)


@pytest.mark.parametrize(
    ("driver", "least_batch", "ours"),
    [
        ("auto", BATCH, True),
        ("auto", BATCH + 1, False),
        ("native", None, True),
        ("vendor", 1, False),
    ],
)
def test_only_auto_follows_the_tuned_table(sim, gpu, rng, monkeypatch, driver, least_batch, ours):
    monkeypatch.setattr(choice, "tuned_table", lambda _: {"det": {DTYPE: {N: least_batch}}})
    a = Padded(well_conditioned(rng, (BATCH, N, N), DTYPE), gpu, 0)
    ipiv, info, before = zeros(gpu, "int32", N), zeros(gpu, "int32"), sim.counters()
    with sb.Handle(gpu, driver=driver) as handle:
        handle.getrf(a.view, ipiv.view, info.view)
        handle.synchronize()
    used = sim.counters() - before
    assert bool(used.kernels["lu_small_factor"]) == ours
    assert any("getrf" in name for name in used.calls) != ours


def test_potrf_reports_each_member_for_itself(gpu, rng):
    whole = positive_definite(rng, (BATCH, N, N), DTYPE)
    whole[1, 3, 3], whole[4, 2, 0] = -1, np.nan
    a, info = Padded(whole, gpu, 0), zeros(gpu, "int32")
    with sb.Handle(gpu, driver="native") as handle:
        handle.potrf(a.view, info.view)
    assert_array_equal(info.get(), [0, 4, 0, 0, 3, 0])
    assert_allclose(a.get()[1, :3, :3], np.linalg.cholesky(whole[1, :3, :3]), atol=1e-6)
    assert_allclose(a.get()[2:4], np.linalg.cholesky(whole[2:4]), atol=1e-6)


@pytest.mark.parametrize("name", ["gesvd", "syevd", "geev"])
def test_a_member_that_fails_an_iteration_has_a_positive_info(gpu, rng, name):
    whole = positive_definite(rng, (BATCH, N, N), DTYPE)
    whole[2, 1, 0] = np.inf
    a, u, vh = (Padded(whole, gpu, 0) for _ in range(3))
    values = zeros(gpu, DTYPE if name == "geev" else "float32", N)
    vectors = {"gesvd": [u.view, vh.view], "syevd": [], "geev": [u.view]}[name]
    info = Resident(np.full(BATCH, -7, "int32"), gpu)
    with sb.Handle(gpu, driver="native") as handle:
        getattr(handle, name)(a.view, values.view, *vectors, info.view)
    failed = np.arange(BATCH) == 2
    assert_array_equal(np.sign(info.get()), failed)
    assert_array_equal(np.isnan(values.get()).any(-1), failed)


def test_scratch_is_bounded_by_taking_the_batch_in_chunks(gpu, rng, monkeypatch):
    matrices = well_conditioned(rng, (60, N, N), DTYPE)
    rhs = gaussian(rng, (60, N, 3), DTYPE)
    a, b, limit = Padded(matrices, gpu, 1), Padded(rhs, gpu, 1), rhs.nbytes // 2
    route = routes._route
    monkeypatch.setattr(
        routes, "_route", lambda *x: route(*x)._replace(bound=ScratchBound(0, limit))
    )
    with sb.Handle(gpu, driver="native") as handle:
        size = handle.trsm_workspace(a.view, b.view, uplo="L")
        handle.trsm(a.view, b.view, uplo="L", alpha=2j, work=sb.Workspace(handle, size))
    assert size <= limit
    assert_allclose(np.tril(matrices) @ b.get(), 2j * rhs, atol=1e-5)
