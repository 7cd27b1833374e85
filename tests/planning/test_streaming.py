"""Host arrays that go through a device in chunks."""

import numpy as np
import pytest
from harness import gaussian, well_conditioned
from machine import REAL_GPU
from numpy.testing import assert_allclose, assert_equal

import solverbind as sb
from solverbind.batching import Problem, executor

LIMIT = 60_000


@pytest.mark.parametrize(
    ("a", "b"),
    [((301, 6, 6), (301, 6, 2)), ((7, 1, 6, 6), (90, 6, 1)), ((50, 2, 3, 6, 6), (6,))],
)
def test_chunks_give_the_result_of_one_call(device, rng, a, b):
    a, b = well_conditioned(rng, a)[..., ::-1, :], gaussian(rng, b)
    plan = sb.plan(sb.solve, a, b, device=device, memory_limit=LIMIT)
    assert plan.workspace_bytes <= LIMIT and "in chunks" in repr(plan)
    assert_allclose(plan(a, b), np.linalg.solve(a, b), atol=1e-13)


@pytest.mark.parametrize(("batch", "n"), [(88, 8), (22, 70)])
def test_chunks_use_most_of_the_limit(gpu, rng, batch, n):
    a = gaussian(rng, (batch, n, n))
    limit = sb.plan(sb.svd, a[::2], device=gpu, driver="native").workspace_bytes
    plan = sb.plan(sb.svd, a, device=gpu, driver="native", memory_limit=limit)
    assert 0.7 * limit < plan.workspace_bytes <= limit
    u, s, vh = plan(a)
    assert_allclose(u * s[:, None] @ vh, a, atol=1e-12)


@pytest.mark.parametrize(("members", "workers"), [(1, 1), (2, 2), (3, 3), (7, 3)])
def test_a_tight_limit_leaves_fewer_workers(gpu, rng, members, workers):
    a = well_conditioned(rng, (30, 40, 40))
    options = {"device": gpu, "driver": "native"}
    limit = members * sb.plan(sb.inv, a[:1], memory_limit=2**30, **options).workspace_bytes
    plan = sb.plan(sb.inv, a, memory_limit=limit, **options)
    assert plan.workspace_bytes <= limit and plan._executor.workers == workers
    assert_allclose(plan(a), np.linalg.inv(a), atol=1e-13)


def test_a_last_chunk_with_more_scratch_also_keeps_the_limit(gpu, rng, tune):
    a, assemble = well_conditioned(rng, (300, 8, 8)), executor.assemble
    members = sb.plan(sb.inv, a, device=gpu, memory_limit=LIMIT)._executor.members
    a = a[: 8 * members + 1]

    def greedy_for_one(commands, problem, *rest):
        commands.scratch((problem.batch == 1, LIMIT // 3), "uint8")
        return assemble(commands, problem, *rest)

    tune(executor, "assemble", greedy_for_one)
    plan = sb.plan(sb.inv, a, device=gpu, memory_limit=LIMIT)
    assert plan.workspace_bytes <= LIMIT and plan._executor.members != members
    assert_allclose(plan(a), np.linalg.inv(a), atol=1e-13)


@pytest.mark.parametrize("driver", ["native", "vendor"])
def test_workers_leave_each_others_scratch_and_statuses_alone(gpu, rng, driver):
    n = 200 if REAL_GPU else 50  # so that the work is still under way when the next is queued
    a = well_conditioned(rng, (64, n, n))
    failed, info = np.arange(len(a)) % 7 == 3, np.empty(len(a), "int32")
    a[failed] = 0
    plan = sb.plan(sb.inv, a, errors="nan", device=gpu, driver=driver, memory_limit=a.nbytes)
    assert plan._executor.workers == 3
    assert_allclose(plan(a, info=info)[~failed], np.linalg.inv(a[~failed]), atol=1e-13)
    assert ((info == sb.Status.SINGULAR) == failed).all()


@pytest.mark.parametrize("shape", [(24, 1), (1, 24), ()])
def test_inputs_that_broadcast_against_each_other(gpu, rng, shape):
    a, b = gaussian(rng, (*shape, 30, 9)), gaussian(rng, (24, 1, 30, 2))
    x, residuals, _, _ = sb.lstsq(a, b, device=gpu, driver="native", memory_limit=2 * LIMIT)
    assert_allclose(x, np.linalg.pinv(a) @ b, atol=1e-13)
    assert_allclose(residuals, ((b - a @ x) ** 2).sum(-2), atol=1e-12)


def test_statuses_are_not_read_unless_a_member_fails(device, rng, tune):
    a, info = well_conditioned(rng, (400, 6, 6)), np.full(400, 9, "int32")
    tune(Problem, "raise_failures", lambda *_: pytest.fail("they were read"))
    result = sb.plan(sb.inv, a, device=device, memory_limit=LIMIT)(a, info=info)
    assert_allclose(result, np.linalg.inv(a), atol=1e-13)
    assert not info.any()


@pytest.mark.parametrize("driver", ["native", "host"])
@pytest.mark.parametrize("member", [0, 201, 399])
def test_one_failure_in_any_chunk_is_found(gpu, rng, driver, member):
    a, info = gaussian(rng, (400, 6, 6)), np.full(400, 9, "int32")
    a[member, 2, 3] = np.nan
    sb.plan(sb.qr, a, pivoting=True, device=gpu, driver=driver, memory_limit=LIMIT)(a, info=info)
    assert_equal(info, sb.Status.NON_FINITE * (np.arange(400) == member))


def test_a_memory_map_streams_within_the_limit(sim, rng, tmp_path):
    np.save(tmp_path / "a.npy", gaussian(rng, (900, 8, 5)))
    a = np.load(tmp_path / "a.npy", mmap_mode="r")
    plan = sb.plan(sb.qr, a, device="rocm:0", memory_limit=LIMIT)
    before = sim.counters()
    q, r = plan(a)
    assert (sim.counters() - before).calls["hipMallocFromPoolAsync"] == 1
    assert 4 * plan.workspace_bytes < a.nbytes
    assert_allclose(q @ r, a, atol=1e-13)


def test_failures_keep_their_indices(device, rng):
    a = well_conditioned(rng, (4, 100, 6, 6))
    a[0, 3] = a[3, 97] = 0
    with pytest.raises(sb.LinAlgError, match=r"\(0, 3\), \(3, 97\)$"):
        sb.inv(a, device=device, memory_limit=LIMIT)
    info = np.empty((4, 100), "int32")
    result = sb.plan(sb.inv, a, errors="nan", device=device, memory_limit=LIMIT)(a, info=info)
    assert (np.isnan(result).all((2, 3)) == (info == sb.Status.SINGULAR)).all() and info.sum() == 4


@pytest.mark.parametrize("shape", [(100, 100), (3, 100, 100)])
@pytest.mark.parametrize("limit", [0, LIMIT])
def test_a_member_that_cannot_fit_is_refused(device, shape, limit):
    with pytest.raises(MemoryError, match=f"limit is {limit}$"):
        sb.inv(np.ones(shape), device=device, memory_limit=limit)


def test_a_progress_bar_on_request(device, rng, capsys):
    pytest.importorskip("tqdm")
    sb.det(gaussian(rng, (500, 6, 6)), device=device, memory_limit=LIMIT, progress=True)
    assert "500/500" in capsys.readouterr().err
