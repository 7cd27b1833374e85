"""Copies between the host and a GPU, through pinned memory."""

import collections
import ctypes
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident

import solverbind as sb
from solverbind.runtime import open_gpu, transfer
from solverbind.runtime._copy_pool import CopyKind, CopyPool
from solverbind.runtime.device import Device
from solverbind.staging.packed import PackedTransfer

HALF = 8


class FakeBus:
    """Copies as early or as late as a real one may, and can fail at one call."""

    def __init__(self, late, failing_call=None):
        self.late, self.failing_call, self.calls, self.in_flight = late, failing_call, 0, []
        self.landing = threading.Lock()
        copy = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_size_t] * 4)(self.copy)
        wait = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_size_t)(self.wait)
        self.functions = copy, copy, wait
        self.pool = CopyPool(tuple(ctypes.cast(x, ctypes.c_void_p).value for x in self.functions))

    def run(self, direction, source, parts=1, spawn=lambda missing: None):
        memory, self.target = np.zeros(2 * HALF, "B"), np.zeros(len(source) + 1, "B")
        pairs = zip(*(np.split(x, parts) for x in (self.target[:-1], source)), strict=True)
        copies = [(x.ctypes.data, y.ctypes.data, len(y)) for x, y in pairs]
        buffer = transfer.DoubleBuffer(memory.ctypes.data, HALF, 0)
        return self.pool.run(buffer, copies, direction, 1, spawn), self.target

    def spawn(self):
        """A helper that sleeps as soon as it is idle."""
        self.helpers_memory = np.zeros(2 * HALF, "B")
        buffer = transfer.DoubleBuffer(self.helpers_memory.ctypes.data, HALF, 0)
        threading.Thread(target=self.pool.serve, args=(buffer, 0), daemon=True).start()

    def status(self):
        self.calls += 1
        return 7 if self.calls == self.failing_call else 0

    def copy(self, target, source, size, stream):
        if status := self.status():
            return status
        self.in_flight.append((target, source, size))
        if not self.late:
            self.land()
        return 0

    def wait(self, stream):
        self.land()
        return self.status()

    def land(self):
        with self.landing:
            while self.in_flight:
                ctypes.memmove(*self.in_flight.pop(0))


def wait_until_filled(target, source):
    deadline = time.monotonic() + 30
    while (target[:-1] != source).any():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.mark.parametrize("direction", [CopyKind.TO_DEVICE, CopyKind.TO_HOST])
@pytest.mark.parametrize("late", [False, True])
def test_a_half_is_not_touched_while_the_bus_has_it(direction, late):
    for size in range(5 * HALF):
        source, bus = np.arange(1, size + 1, dtype="B"), FakeBus(late)
        status, target = bus.run(direction, source)
        assert (status, bus.in_flight) == (0, [])
        assert_array_equal(target, [*source, 0])


@pytest.mark.parametrize("direction", [CopyKind.TO_DEVICE, CopyKind.TO_HOST])
@pytest.mark.parametrize("failing_call", range(1, 8))
def test_a_fault_ends_the_copy_with_nothing_in_flight(direction, failing_call):
    bus = FakeBus(late=True, failing_call=failing_call)
    status, _ = bus.run(direction, np.ones(6 * HALF, "B"), parts=2)
    assert (status, bus.calls, bus.in_flight) == (7, failing_call, [])


@pytest.mark.parametrize("direction", [CopyKind.TO_DEVICE, CopyKind.TO_HOST])
def test_empty_copies_may_stand_anywhere(direction):
    source = np.arange(1, 31, dtype="B")
    status, target = FakeBus(late=True).run(direction, source, parts=[0, 0, 11, 11, 30])
    assert status == 0
    assert_array_equal(target, [*source, 0])


@pytest.mark.parametrize("first", [CopyKind.TO_DEVICE, CopyKind.TO_HOST])
@pytest.mark.parametrize("second", [CopyKind.TO_DEVICE, CopyKind.TO_HOST])
def test_a_helper_goes_from_one_job_to_the_next(first, second):
    bus, targets = FakeBus(late=True), []
    sources = np.arange(1, 61, dtype="B").reshape(2, 30)

    def post_the_second(missing):
        targets.append(bus.target)
        targets.append(bus.run(second, sources[1], spawn=serve_both)[1])

    def serve_both(missing):
        bus.spawn()
        wait_until_filled(targets[0], sources[0])
        wait_until_filled(bus.target, sources[1])

    assert bus.run(first, sources[0], spawn=post_the_second)[0] == 0
    assert len(targets) == 2


def test_a_helper_sleeps_once_it_is_idle_and_misses_no_job():
    bus, source, counts = FakeBus(late=False), np.arange(60, dtype="B"), []

    def leave_it_all_to_the_helper(missing):
        counts.append(missing)
        wait_until_filled(bus.target, source)

    for _ in range(2):
        assert bus.run(CopyKind.TO_HOST, source, 4, counts.append)[0] == 0
    assert counts == [1, 1]
    bus.spawn()
    for pause in [0, 0, 0, 0.01] * 25:
        time.sleep(pause)
        assert bus.run(CopyKind.TO_HOST, source, 4, leave_it_all_to_the_helper)[0] == 0
    assert set(counts) == {0, 1}


def test_an_interrupt_leaves_no_piece_in_the_queue():
    def interrupt(missing):
        raise KeyboardInterrupt

    bus, source = FakeBus(late=True), np.arange(60, dtype="B")
    with pytest.raises(KeyboardInterrupt):
        bus.run(CopyKind.TO_HOST, source, 4, interrupt)
    assert_array_equal(bus.target, [*source, 0])


@pytest.fixture
def small_pieces(tune):
    sizes = {"SHORT_BYTES": 500, "HALF_BYTES": 300, "MIN_BYTES_PER_THREAD": 200}
    for name, size in sizes.items():
        tune(transfer, name, size)
    tune(transfer, "count_cores", lambda: 3)
    tune(transfer, "_idle", collections.defaultdict(list))
    tune(transfer, "_pools", {})


@pytest.mark.parametrize("batch", [2, 3, 5, 6, 77])
@pytest.mark.parametrize("limit", [None, 60_000])
def test_copies_in_pieces_fill_the_result_and_no_more(gpu, rng, small_pieces, batch, limit):
    a, memory = well_conditioned(rng, (batch, 7, 7)), np.full(batch * 49 + 2, 5.0)
    sb.plan(sb.inv, a, device=gpu, memory_limit=limit)(a, out=memory[1:-1].reshape(a.shape))
    assert_allclose(memory, [5, *np.linalg.inv(a).flat, 5], atol=1e-14)


@pytest.mark.parametrize("size", [5, 5000])
def test_an_array_comes_back_from_any_device(device, rng, small_pieces, size):
    values = rng.integers(256, size=size, dtype="B")
    assert_array_equal(Resident(values, device).memory.numpy(), values)


def test_a_fault_is_raised_with_the_vendors_name_for_it(gpu, small_pieces):
    runtime, memory = open_gpu(Device.parse(gpu)), np.zeros(5000, "B")
    with runtime, pytest.raises(sb.VendorError, match=r"(?i)invalid_?value"):
        transfer.send(runtime, [transfer.Copy(0, memory.ctypes.data, memory.nbytes)], 0)


def test_pinned_memory_is_reused(sim, rng, small_pieces):
    a = well_conditioned(rng, (77, 7, 7))
    sb.inv(a[0], device="rocm:0")
    before = sim.counters()
    for _ in range(20):
        sb.inv(a, device="rocm:0")
    assert 0 < (sim.counters() - before).calls["hipHostMalloc"] <= 3


def test_a_short_call_allocates_nothing_and_asks_for_no_copy(sim, rng):
    a = well_conditioned(rng, (3, 7, 7))
    sb.qr(a, device="rocm:0", driver="native")
    before = sim.counters()
    q, r = sb.qr(a, device="rocm:0", driver="native")
    calls = (sim.counters() - before).calls
    assert not [name for name in calls if "Malloc" in name or "Memcpy" in name]
    assert_allclose(q @ r, a, atol=1e-14)


@pytest.mark.parametrize(("batch", "short"), [(32, True), (33, False)])
def test_both_sides_of_what_is_packed(gpu, rng, small_pieces, tune, batch, short):
    tune(transfer, "HALF_BYTES", 1024)
    a = well_conditioned(rng, (batch, 2, 2))
    plan = sb.plan(sb.inv, a, device=gpu)
    assert isinstance(plan._executor, PackedTransfer) == short
    assert_allclose(plan(a), np.linalg.inv(a), atol=1e-14)


@pytest.mark.parametrize("batch", [1, 77])
def test_copies_from_many_threads_keep_apart(gpu, small_pieces, batch):
    def invert(seed):
        powers = 2.0 ** np.random.default_rng(seed).integers(-99, 99, (batch, 1, 1)) * np.eye(3)
        return all((sb.inv(powers, device=gpu) * powers == np.eye(3)).all() for _ in range(20))

    with ThreadPoolExecutor(4) as pool:
        assert all(pool.map(invert, range(4)))


@pytest.mark.real_gpu
def test_long_copies_from_many_threads_keep_apart(gpu):
    """Each result is exact, so a piece that came early, late or from a neighbour would show."""

    def invert(seed):
        powers = 2.0 ** np.random.default_rng(seed).integers(-99, 99, (3_000_001, 1, 1))
        return all((sb.inv(powers, device=gpu) == 1 / powers).all() for _ in range(5))

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(invert, range(8)))
