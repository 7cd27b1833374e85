"""Host arrays that go through a device in chunks."""

import threading

import numpy as np
import pytest
from harness import gaussian, well_conditioned
from machine import REAL_GPU
from numpy.testing import assert_allclose, assert_equal

import solverbind as sb
from solverbind.algorithms.lu import factoring
from solverbind.commands import CommandList
from solverbind.commands.replay import NO_CUES, Cues
from solverbind.planning import Problem, arranging, replayer, streamer
from solverbind.planning.rooms import Schedule
from solverbind.planning.stager import OnCopies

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
def test_short_and_long_recipes_use_the_room_that_they_have(gpu, rng, batch, n):
    a = gaussian(rng, (batch, n, n))
    limit = sb.plan(sb.svd, a[::2], device=gpu, driver="native").workspace_bytes
    plan = sb.plan(sb.svd, a, device=gpu, driver="native", memory_limit=limit)
    assert 0.7 * limit < plan.workspace_bytes <= limit
    u, s, vh = plan(a)
    assert_allclose(u * s[:, None] @ vh, a, atol=1e-12)


@pytest.mark.parametrize(("room_for", "at_work"), [(1, 1), (2, 2), (3, 3), (5, 3)])
def test_few_members_are_not_crowded_out_by_rooms_for_copies(gpu, rng, room_for, at_work):
    a = well_conditioned(rng, (30, 40, 40))
    options = {"device": gpu, "driver": "native"}
    limit = sb.plan(sb.inv, a[:room_for], memory_limit=2**30, **options).workspace_bytes + 256
    plan = sb.plan(sb.inv, a, memory_limit=limit, **options)
    assert plan.workspace_bytes <= limit and plan._engine._arrangement.at_work >= at_work
    assert_allclose(plan(a), np.linalg.inv(a), atol=1e-13)


def test_a_last_chunk_with_more_scratch_also_keeps_the_limit(gpu, rng, tune):
    a, assemble = well_conditioned(rng, (300, 8, 8)), replayer.assemble
    members = sb.plan(sb.inv, a, device=gpu, memory_limit=LIMIT)._engine._arrangement.members
    a = a[: 8 * members + 1]

    def greedy_for_one(commands, problem, *rest):
        commands.scratch((problem.batch == 1, LIMIT // 4), "uint8")
        return assemble(commands, problem, *rest)

    tune(replayer, "assemble", greedy_for_one)
    plan = sb.plan(sb.inv, a, device=gpu, memory_limit=LIMIT)
    assert plan.workspace_bytes <= LIMIT and plan._engine._arrangement.members < members
    assert_allclose(plan(a), np.linalg.inv(a), atol=1e-13)


@pytest.mark.parametrize("schedule", [x.schedule for x in arranging.ON_A_GPU], ids=str)
def test_lanes_leave_each_others_scratch_and_statuses_alone(gpu, rng, schedule, tune):
    tune(arranging, "ON_A_GPU", [arranging.Choice(schedule)])
    n = 200 if REAL_GPU else 50  # so that the work is still under way when the next is queued
    a = well_conditioned(rng, (64, n, n))
    failed, info = np.arange(len(a)) % 7 == 3, np.empty(len(a), "int32")
    a[failed] = 0
    plan = sb.plan(sb.inv, a, errors="nan", device=gpu, driver="native", memory_limit=a.nbytes // 2)
    assert plan._engine._arrangement.schedule == schedule
    assert_allclose(plan(a, info=info)[~failed], np.linalg.inv(a[~failed]), atol=1e-13)
    assert ((info == sb.Status.SINGULAR) == failed).all()


@pytest.mark.parametrize("driver", ["native", "vendor"])
@pytest.mark.parametrize("schedule", [None, Schedule(2, 1, 2, 2)], ids=["as chosen", "abreast"])
@pytest.mark.parametrize(("name", "inputs"), [("solve", 2), ("lstsq", 2), ("svd", 1), ("eig", 1)])
def test_rooms_are_used_only_in_their_turn(gpu, rng, tune, name, inputs, schedule, driver):
    arrays = [well_conditioned(rng, (6, 50, 50)) for _ in range(inputs)]
    options = {"device": gpu, "driver": driver, "memory_limit": 2**21}
    if schedule:
        tune(arranging, "ON_A_GPU", [arranging.Choice(schedule)])
        tune(streamer, "preferred_members", lambda *_: 2)
        options["memory_limit"] = 2**28
    plan = sb.plan(getattr(sb, name), *arrays, **options)
    expected, replay, upload, spoiled = plan(*arrays), CommandList.replay, OnCopies._upload, []
    zeros, lane = np.zeros_like(arrays[0][0]), threading.local()

    def upload_and_note(*arguments):
        lane.inputs = upload(*arguments)
        return lane.inputs.copy()

    def replay_and_spoil(commands, operands, workspace, stream, mailbox, session, cues=NO_CUES):
        def spoil(addresses, size):
            for address in addresses:
                commands.runtime.copy(address, zeros.ctypes.data, size, stream)
                spoiled.append(address)

        def after_inputs():
            spoil(lane.inputs, zeros.nbytes)
            cues.after_inputs()

        def before_results():
            cues.before_results()
            spoil(operands[inputs:], zeros.itemsize)

        replay(
            commands,
            operands,
            workspace,
            stream,
            mailbox,
            session,
            Cues(after_inputs, before_results),
        )

    tune(OnCopies, "_upload", upload_and_note)
    tune(CommandList, "replay", replay_and_spoil)
    assert_equal(tuple(plan(*arrays)), tuple(expected))
    assert spoiled


@pytest.mark.parametrize("shape", [(24, 1), (1, 24), ()])
def test_inputs_that_are_read_late_leave_their_room_early(gpu, rng, tune, shape):
    tune(arranging, "ON_A_GPU", [arranging.Choice(Schedule(4, 2, 3, 2))])
    tune(streamer, "preferred_members", lambda *_: 5)
    a, b = gaussian(rng, (*shape, 30, 9)), gaussian(rng, (24, 1, 30, 2))
    plan = sb.plan(sb.lstsq, a, b, device=gpu, driver="native", memory_limit=2 * LIMIT)
    chunk = plan._engine._arrangement.first
    assert chunk.commands.abreast > 1 and list(chunk._late_offsets) == [0, 1]
    x, residuals, _, _ = plan(a, b)
    assert_allclose(x, np.linalg.pinv(a) @ b, atol=1e-13)
    assert_allclose(residuals, ((b - a @ x) ** 2).sum(-2), atol=1e-12)


def test_a_late_input_takes_no_more_room_where_one_member_barely_fits(gpu, rng):
    a, options = gaussian(rng, (3, 30, 9)), {"device": gpu, "driver": "native"}
    one = sb.plan(sb.lstsq, a[:2], a[:2], progress=True, **options)._engine._arrangement.first
    limit = one.sizes.inputs + one.sizes.results + one.commands.workspace_bytes
    x = sb.lstsq(a, a, memory_limit=limit, **options)[0]
    assert_allclose(x, np.broadcast_to(np.eye(9), x.shape), atol=1e-13)


@pytest.mark.parametrize("n", [61, 131], ids=["a block", "products"])
@pytest.mark.parametrize("name", ["solve", "det"])
def test_lu_works_in_the_room_for_inputs(gpu, rng, tune, name, n):
    tune(factoring, "LARGEST_FOR_FEW", 64)
    a, b = well_conditioned(rng, (20, n, n)), [gaussian(rng, (20, n, 1))] * (name == "solve")
    expected, a[7, -1, -1] = getattr(np.linalg, name)(a, *b), np.inf
    expected[7], before = np.nan, a.copy()
    options = {"device": gpu, "driver": "native", "errors": "nan"}
    plan = sb.plan(getattr(sb, name), a, *b, memory_limit=a.nbytes // 2, **options)
    sizes = plan._engine._arrangement.sizes
    assert 10 * sizes.scratch < sizes.inputs
    assert_allclose(plan(a, *b), expected, rtol=1e-11, atol=1e-13)
    assert_equal(a, before)


@pytest.mark.parametrize("shared", [(1, 60, 60), (8, 1, 60), (8, 60, 1)])
def test_a_broadcast_input_is_not_worked_in(gpu, rng, tune, shared):
    tune(arranging, "ON_A_GPU", [arranging.Choice(Schedule(3, 3, 3, 3))])
    tune(streamer, "preferred_members", lambda *_: 3)
    a = np.broadcast_to(well_conditioned(rng, (8, 60, 60))[*map(slice, shared)], (8, 60, 60))
    plan = sb.plan(sb.det, a, device=gpu, driver="native", memory_limit=2**30)
    assert not plan._engine._arrangement.first.commands.expendable
    assert_allclose(plan(a), np.linalg.det(a), rtol=1e-11, atol=1e-100)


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
