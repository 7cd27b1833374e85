"""Copies between the host and a GPU, through pinned memory."""

import collections
import ctypes
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident

import solverbind as sb
from solverbind._ferry import carry_to_device, carry_to_host
from solverbind.runtime import open_gpu, transfer
from solverbind.runtime.base import Bus
from solverbind.runtime.device import Device

HALF = 8


class FakeBus:
    """Copies as early or as late as a real one may, and can fail at one call."""

    def __init__(self, late, failing_call=None):
        self.late, self.failing_call, self.calls, self.in_flight = late, failing_call, 0, []
        copy = ctypes.CFUNCTYPE(ctypes.c_int, *[ctypes.c_size_t] * 4)(self.copy)
        wait = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_size_t)(self.wait)
        self.functions = copy, copy, wait

    def carry(self, direction, source):
        bus = Bus(*(ctypes.cast(each, ctypes.c_void_p).value for each in self.functions))
        room, target = np.zeros(2 * HALF, "B"), np.zeros(len(source) + 1, "B")
        ferry = transfer.Ferry(room.ctypes.data, HALF, 0)
        return direction(bus, ferry, target.ctypes.data, source.ctypes.data, len(source)), target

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
        while self.in_flight:
            ctypes.memmove(*self.in_flight.pop(0))


@pytest.mark.parametrize("direction", [carry_to_device, carry_to_host])
@pytest.mark.parametrize("late", [False, True])
def test_a_half_is_not_touched_while_the_bus_has_it(direction, late):
    for size in range(5 * HALF):
        source, bus = np.arange(1, size + 1, dtype="B"), FakeBus(late)
        status, target = bus.carry(direction, source)
        assert (status, bus.in_flight) == (0, [])
        assert_array_equal(target, [*source, 0])


@pytest.mark.parametrize("direction", [carry_to_device, carry_to_host])
@pytest.mark.parametrize("failing_call", range(1, 8))
def test_a_fault_ends_the_copy_with_nothing_in_flight(direction, failing_call):
    bus = FakeBus(late=True, failing_call=failing_call)
    status, _ = bus.carry(direction, np.ones(3 * HALF, "B"))
    assert (status, bus.calls, bus.in_flight) == (7, failing_call, [])


@pytest.fixture
def small_pieces(monkeypatch):
    for name, size in {"SHORT_BYTES": 500, "HALF_BYTES": 300, "HAND_OVER_BYTES": 200}.items():
        monkeypatch.setattr(transfer, name, size)
    monkeypatch.setattr(transfer, "count_cores", lambda: 3)
    monkeypatch.setattr(transfer, "_idle", collections.defaultdict(list))


@pytest.mark.parametrize("batch", [2, 3, 5, 6, 77])
@pytest.mark.parametrize("limit", [None, 60_000])
def test_copies_in_pieces_fill_the_result_and_no_more(gpu, rng, small_pieces, batch, limit):
    a, room = well_conditioned(rng, (batch, 7, 7)), np.full(batch * 49 + 2, 5.0)
    sb.plan(sb.inv, a, device=gpu, memory_limit=limit)(a, out=room[1:-1].reshape(a.shape))
    assert_allclose(room, [5, *np.linalg.inv(a).flat, 5], atol=1e-14)


@pytest.mark.parametrize("size", [5, 5000])
def test_an_array_comes_back_from_any_device(device, rng, small_pieces, size):
    values = rng.integers(256, size=size, dtype="B")
    assert_array_equal(Resident(values, device).memory.numpy(), values)


def test_a_fault_is_raised_with_the_vendors_name_for_it(gpu, small_pieces):
    runtime, memory = open_gpu(Device.parse(gpu)), np.zeros(5000, "B")
    with runtime, pytest.raises(sb.VendorError, match=r"(?i)invalid_?value"):
        transfer.send(runtime, 0, memory.ctypes.data, memory.nbytes, 0)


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
