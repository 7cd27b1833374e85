"""Host arrays that go through a device in chunks."""

import collections
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import gaussian, well_conditioned
from numpy.testing import assert_allclose

import solverbind as sb
from solverbind.runtime import transfer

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


def test_a_memory_map_streams_within_the_limit(sim, rng, tmp_path):
    np.save(tmp_path / "a.npy", gaussian(rng, (900, 8, 5)))
    a = np.load(tmp_path / "a.npy", mmap_mode="r")
    plan = sb.plan(sb.qr, a, device="rocm:0", memory_limit=LIMIT)
    before = sim.counters()
    q, r = plan(a)
    assert (sim.counters() - before).calls["hipMallocAsync"] == 1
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


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr(transfer, "PIECE_BYTES", 1000)
    monkeypatch.setattr(transfer, "count_cores", lambda: 3)
    monkeypatch.setattr(transfer, "_idle", collections.defaultdict(list))


@pytest.mark.parametrize("batch", [2, 3, 5, 6, 77])
@pytest.mark.parametrize("limit", [None, LIMIT])
def test_copies_in_pieces_fill_the_result_and_no_more(gpu, rng, small_pieces, batch, limit):
    a, room = well_conditioned(rng, (batch, 7, 7)), np.full(batch * 49 + 2, 5.0)
    sb.plan(sb.inv, a, device=gpu, memory_limit=limit)(a, out=room[1:-1].reshape(a.shape))
    assert_allclose(room, [5, *np.linalg.inv(a).flat, 5], atol=1e-14)


def test_pinned_memory_is_reused(sim, rng, small_pieces):
    a = well_conditioned(rng, (77, 7, 7))
    sb.inv(a[0], device="rocm:0")
    before = sim.counters()
    for _ in range(20):
        sb.inv(a, device="rocm:0")
    assert 0 < (sim.counters() - before).calls["hipHostMalloc"] <= 3


@pytest.mark.real_gpu
def test_long_copies_from_many_threads_keep_apart(gpu):
    """Each result is exact, so a piece that came early, late or from a neighbour would show."""

    def invert(seed):
        powers = 2.0 ** np.random.default_rng(seed).integers(-99, 99, (3_000_001, 1, 1))
        return all((sb.inv(powers, device=gpu) == 1 / powers).all() for _ in range(5))

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(invert, range(8)))
