"""Plans, the statuses that they report, and what a repeated call costs."""

import pickle

import numpy as np
import pytest
from harness import gaussian, positive_definite, well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, fetch

import solverbind as sb
from solverbind.batching import problem


def test_a_plan_says_what_will_run(device):
    plan = sb.plan(sb.svd, np.ones((4, 5, 3), "float32"), device=device, driver="gesvd")
    assert (str(plan.device), plan.driver) == (device, "gesvd") and plan.workspace_bytes > 0
    for text in (repr(plan), plan._repr_html_()):
        assert "svd(float32[4, 5, 3])" in text and device in text and "gesvd" in text
    with pytest.raises(AttributeError):
        plan.driver = "native"


def test_a_plan_publishes_the_arrays_that_out_takes(device, rng):
    a, b = gaussian(rng, (4, 5, 3), "complex64"), gaussian(rng, 5, "float32")
    plan = sb.plan(sb.lstsq, a, b, device=device)
    assert "complex64[4, 3], float32[4, 1], int32[4], float32[4, 3]" in repr(plan)
    out = [np.empty(x.shape, x.dtype) for x in plan.outputs]
    plan(a, b, out=out)
    for got, want in zip(out, plan(a, b), strict=True):
        assert_array_equal(got, want, strict=True)


def test_a_plan_is_made_once():
    assert sb.plan(sb.qr, np.ones((3, 3)), "r") is sb.plan(sb.qr, np.zeros((3, 3)), mode="r")


def test_a_plan_takes_other_strides_and_refuses_other_shapes(device, rng):
    a = well_conditioned(rng, (3, 4, 4))
    plan = sb.plan(sb.inv, a, device=device)
    assert_allclose(plan(a.mT), np.linalg.inv(a.mT), atol=1e-14)
    for wrong in ([a[:2]], [a.astype("float32")], [a, a], []):
        with pytest.raises(ValueError, match="this plan is for"):
            plan(*wrong)


def test_out_info_workspace_and_handle(device, rng):
    a = well_conditioned(rng, (2, 2, 4, 4))
    a[0, 1], a[1, 0, 2, 2] = 0, np.inf
    source, out = Resident(a, device), Resident(np.zeros_like(a), device)
    info = Resident(np.full((2, 2), -1, "int32"), device)
    plan = sb.plan(sb.inv, source.view, errors="nan", device=device)
    with sb.Handle(device) as handle:
        work = sb.Workspace(handle, plan.workspace_bytes)
        result = plan(source.view, out=out.view, info=info.view, workspace=work, handle=handle)
    assert result is out.view
    assert info.get().tolist() == [[0, sb.Status.SINGULAR], [sb.Status.NON_FINITE, 0]]
    assert_array_equal(np.isnan(out.get()).all((2, 3)), info.get() != 0)
    assert_allclose(out.get()[1, 1], np.linalg.inv(a[1, 1]), atol=1e-14)


def test_a_wrong_out_is_refused():
    a = np.eye(3)
    plan = sb.plan(sb.qr, a)
    q = np.empty((3, 3))
    for out, message in [
        (q, "2 arrays"),
        ((q, np.empty((3, 2))), r"float64\[3, 3\]"),
        ((q, np.empty((3, 3)).T), "row-major"),
        ((q, a), "overlaps"),
        ((q, q), "overlaps"),
    ]:
        with pytest.raises(ValueError, match=message):
            plan(a, out=out)


@pytest.mark.parametrize("driver", ["vendor", "native"])
def test_waits_and_allocations(sim, rng, driver):
    a = well_conditioned(rng, (3, 8, 8))
    source, out, work = (Resident(x, "rocm:0") for x in (a, a, np.zeros(2**16)))
    for errors, waits in [("raise", 1), ("nan", 0)]:
        plan = sb.plan(sb.inv, source.view, errors=errors, driver=driver)
        for _ in ("warm-up", "counted"):
            before = sim.counters()
            plan(source.view, out=out.view, workspace=work.view)
            used = sim.counters() - before
        assert (used.allocations, used.host_waits) == (0, waits)


def test_the_error_names_the_routine_the_causes_and_the_members(device, rng):
    a = positive_definite(rng, (2, 8, 3, 3))
    a[1] *= -1
    a[0, 5, 1, 0] = np.nan
    with pytest.raises(sb.LinAlgError) as caught:
        sb.cholesky(a, device=device)
    error = pickle.loads(pickle.dumps(caught.value))
    assert str(error) == (
        "cholesky: the matrix holds NaN or Inf at batch index (0, 5); the matrix is not positive "
        "definite at batch index (1, 0), (1, 1), (1, 2), (1, 3), (1, 4) and 3 more"
    )
    assert error.info.tolist() == [[0, 0, 0, 0, 0, 1, 0, 0], [sb.Status.INDEFINITE] * 8]


@pytest.mark.parametrize(
    "shapes", [((5, 5), (6, 5, 2)), ((3, 1, 5, 5), (4, 5, 1)), ((4, 5, 5), (3, 1, 5, 2))]
)
def test_members_that_share_a_matrix_fail_alone(device, rng, shapes):
    a, b = well_conditioned(rng, shapes[0]), gaussian(rng, shapes[1])
    want = np.linalg.solve(a, b)
    b[1, ..., 0, 0] = np.inf
    want[np.broadcast_to(np.isinf(b).any(-2, keepdims=True), want.shape)] = np.nan
    assert_allclose(sb.solve(a, b, device=device), want, atol=1e-14)

    a[..., 2] = 0
    with pytest.raises(sb.LinAlgError, match="singular") as caught:
        sb.solve(a, b, device=device)
    assert_array_equal(caught.value.info, np.full(want.shape[:-2], sb.Status.SINGULAR))


def test_a_shared_matrix_is_never_copied_for_each_side(device):
    a, b = np.eye(200), np.ones((1000, 200, 1))
    assert sb.plan(sb.solve, a, b, device=device).workspace_bytes < 4 * (a.nbytes + b.nbytes)


def test_a_long_batch_goes_in_chunks(device, rng, monkeypatch):
    monkeypatch.setattr(problem, "DIRECT_SCRATCH", problem.ScratchBound(0, 100_000))
    a = well_conditioned(rng, (101, 13, 13))
    a[97] = 0
    source = Resident(a, device)
    options = {"errors": "nan", "driver": "vendor", "device": device}
    assert sb.plan(sb.inv, source.view, **options).workspace_bytes <= 100_000
    result = fetch(sb.inv(source.view, **options))
    assert np.isnan(result[97]).all()
    assert_allclose(np.delete(result, 97, 0), np.linalg.inv(np.delete(a, 97, 0)), atol=1e-14)


def test_host_arrays_go_to_the_gpu_only_where_the_copy_pays(gpu):
    assert str(sb.plan(sb.svd, np.ones((3, 3))).device) == "cpu"
    assert str(sb.plan(sb.svd, np.ones((4096, 32, 32))).device) == gpu
    assert str(sb.plan(sb.eig, np.ones((16, 16))).device) == "cpu"
    assert str(sb.plan(sb.eig, np.ones((32, 32))).device) == gpu
    assert str(sb.plan(sb.cholesky, np.empty((16, 1024, 1024))).device) == gpu


def test_a_short_call_allocates_only_its_result_and_inherits_no_status(sim, rng):
    a = well_conditioned(rng, (9, 4, 4))
    spoilt = [Resident(a * (np.arange(9) != i)[:, None, None], "rocm:0") for i in (2, 7)]
    sb.inv(spoilt[0].view, driver="native", errors="nan")
    before = sim.counters()
    with pytest.raises(sb.LinAlgError) as caught:
        sb.inv(spoilt[1].view, driver="native")
    assert np.flatnonzero(caught.value.info).tolist() == [7]
    assert (sim.counters() - before).calls["hipMallocFromPoolAsync"] == 1
