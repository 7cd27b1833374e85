"""Waits between streams, frees that do not wait, and work beside a graph capture."""

import contextlib
import gc
import types

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose
from resident import Resident

import solverbind as sb
from solverbind.runtime import Device, allocation, open_gpu, threads

GPU = "rocm:0"
A = well_conditioned(np.random.default_rng(0), (3, 34, 34))


@pytest.fixture
def runtime(sim):
    return open_gpu(Device.parse(GPU))


class Producer:
    """A library with a stream of its own, whose arrays have the CUDA array interface."""

    def __init__(self, runtime):
        self.runtime, self._kept = runtime, []
        with runtime:
            self.stream = runtime.create_stream()

    def array(self, values, *protocols):
        memory = Resident(np.full_like(values, 7), GPU).memory
        interface = {"shape": values.shape, "typestr": values.dtype.str, "stream": self.stream}
        array = types.SimpleNamespace(memory=memory)
        array.__cuda_array_interface__ = interface | {"data": (memory.pointer, False)}
        memory.shape, memory.dtype = values.shape, values.dtype
        for name in protocols:
            setattr(array, name, getattr(memory, name))
        self.write(array, values)
        self._kept.append(array)
        return array

    def write(self, array, values):
        with self.runtime:
            self.runtime.copy(array.memory.pointer, values.ctypes.data, values.nbytes, self.stream)

    def read(self, array):
        values = np.empty(array.memory.shape, array.memory.dtype)
        with self.runtime:
            self.runtime.copy(values.ctypes.data, array.memory.pointer, values.nbytes, self.stream)
        return values

    def finish(self):
        with self.runtime:
            self.runtime.wait(self.stream)


def input_overwritten_after_the_call(runtime, protocols=()):
    producer = Producer(runtime)
    array = producer.array(A, *protocols)
    result = sb.qr(array, mode="r", driver="native")
    producer.write(array, np.full_like(A, np.nan))
    producer.finish()
    assert_allclose(abs(result.numpy()), abs(np.linalg.qr(A, mode="r")), atol=1e-12)


def input_with_both_protocols(runtime):
    input_overwritten_after_the_call(runtime, ("__dlpack__", "__dlpack_device__"))


def output_read_on_its_own_stream(runtime):
    producer, source = Producer(runtime), Resident(A, GPU)
    out, info = producer.array(0 * A), producer.array(np.ones(3, "int32"))
    sb.plan(sb.inv, source.view, errors="nan")(source.view, out=out, info=info)
    assert_allclose(producer.read(out), np.linalg.inv(A), atol=1e-12)
    assert not producer.read(info).any()


def handle_on_a_third_stream(runtime):
    producer = Producer(runtime)
    a, c = (producer.array(x) for x in (np.full((1, 1), 3.0), np.zeros((1, 1))))
    with sb.Handle(GPU, stream=Producer(runtime).stream) as handle:
        handle.gemm(a, a, c)
        assert producer.read(c) == 9


def map_of_mixed_shapes(runtime):
    producer = Producer(runtime)
    arrays = [producer.array(A[0, :n, :n].copy()) for n in (2, 3)]
    results = sb.map(sb.det, arrays)
    producer.write(arrays[0], np.zeros((2, 2)))
    producer.finish()
    wanted = [np.linalg.det(A[0, :n, :n]) for n in (2, 3)]
    assert_allclose([result.numpy() for result in results], wanted)


def vendor_loop_over_side_streams(runtime):
    source = Resident(A, GPU)
    q, r = sb.qr(source.view, driver="vendor")
    assert_allclose(q.numpy() @ r.numpy(), A, atol=1e-12)


def plan_on_the_stream_of_a_handle(runtime):
    source = Resident(A, GPU)
    inverse = sb.inv(source.view, errors="nan")
    with sb.Handle(GPU, stream=Producer(runtime).stream) as handle:
        result = sb.plan(sb.inv, inverse, errors="nan")(inverse, handle=handle)
        assert_allclose(result.numpy(), A, atol=1e-12)


SCENARIOS = [
    input_overwritten_after_the_call,
    input_with_both_protocols,
    output_read_on_its_own_stream,
    handle_on_a_third_stream,
    map_of_mixed_shapes,
    vendor_loop_over_side_streams,
    plan_on_the_stream_of_a_handle,
]


@pytest.fixture
def nothing_in_the_background(monkeypatch):
    """Another thread's wait would run the work in a right order."""
    waiting = []
    monkeypatch.setattr("solverbind.arrays.foreign.run_in_background", waiting.append)
    yield
    for task in waiting:
        with contextlib.suppress(sb.VendorError):
            task()


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_streams_are_ordered(runtime, nothing_in_the_background, scenario):
    scenario(runtime)


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_simulator_sees_a_missing_wait(sim, runtime, nothing_in_the_background, scenario):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "order", lambda earlier, later: None)
        with pytest.raises((AssertionError, sb.VendorError)):
            scenario(runtime)
    gc.collect()
    with contextlib.suppress(RuntimeError):  # The late work may use memory that has been freed.
        sim.finish()


def things_to_free():
    source = Resident(np.eye(8), GPU)
    shared, handle = sb.inv(source.view), sb.Handle(GPU)
    shared.__dlpack__(stream=-1)
    b = Resident(np.ones((8, 1)), GPU)
    handle.potrs(source.window(np.transpose), b.view)
    handle.synchronize()
    return [sb.inv(source.view), shared, sb.Workspace(handle, 2**10), handle]


def test_freeing_waits_for_nothing(sim, runtime):
    allocation.deferred_frees(runtime).flush()
    things = things_to_free()
    before = sim.counters()
    things.clear()
    gc.collect()
    assert (sim.counters() - before).host_waits == 0


def test_a_workspace_outlives_the_work_that_was_queued_in_it(sim, runtime):
    producer, a = Producer(runtime), Resident(A.mT.copy().mT, GPU)
    tau = Resident(np.zeros((3, 34)), GPU)
    with sb.Handle(GPU, stream=producer.stream) as handle:
        handle.geqrf(a.view, tau.view, work=sb.Workspace(handle, handle.geqrf_workspace(a.view)))
        Resident(A, GPU)
        handle.synchronize()
    assert_allclose(abs(np.triu(a.get())), abs(np.linalg.qr(A, mode="r")), atol=1e-12)


def test_deferred_frees_are_bounded(sim, runtime, monkeypatch):
    monkeypatch.setattr(allocation, "MAX_DEFERRED_BYTES", 2**22)
    before = sim.counters()
    with sb.Handle(GPU) as handle:
        for _ in range(50):
            sb.Workspace(handle, 2**20)
    threads.finish_background_tasks()
    assert (sim.counters() - before).live_bytes <= 2**22


def test_deferred_frees_make_room(sim, runtime, monkeypatch):
    monkeypatch.setattr(allocation, "MAX_DEFERRED_BYTES", 2**60)
    with sb.Handle(GPU) as handle:
        sb.Workspace(handle, 2**10)
        with sim.fail_next("allocation"):
            assert sb.Workspace(handle, 2**10).nbytes == 2**10


@contextlib.contextmanager
def capture(runtime, flags):
    """Raises at the end if the capture was spoilt."""
    from solverbind.runtime.hip import checked, hip

    with runtime:
        stream = checked(hip.hipStreamCreateWithFlags, flags)
        checked(
            hip.hipStreamBeginCapture, stream, hip.hipStreamCaptureMode.hipStreamCaptureModeGlobal
        )
        try:
            yield int(stream)
        finally:
            checked(hip.hipStreamEndCapture, stream)


@pytest.mark.parametrize("flags", [0, 1], ids=["blocking", "non-blocking"])
class TestBesideACapture:
    def test_freeing(self, runtime, flags):
        things = things_to_free()
        with capture(runtime, flags):
            things.clear()
            gc.collect()
            assert allocation.deferred_frees(runtime).flush()

    def test_taking_a_workspace(self, runtime, flags):
        with capture(runtime, flags) as stream, sb.Handle(GPU, stream=stream) as handle:
            assert sb.Workspace(handle, 2**10).pointer

    @pytest.mark.parametrize(
        ("batch", "options"), [(2, {}), (300, {}), (300, {"memory_limit": 2**22})]
    )
    def test_calls_on_host_arrays(self, runtime, flags, batch, options):
        a = np.resize(A, (batch, 34, 34))
        with capture(runtime, flags):
            q, r = sb.qr(a, device=GPU, driver="vendor", **options)
            determinants = sb.map(sb.det, a[:2], device=GPU)
        assert_allclose(q @ r, a, atol=1e-12)
        assert_allclose(determinants, np.linalg.det(a[:2]))
