"""After any fault there is a clear error, nothing leaks, and the next call works."""

import contextlib
import gc
import itertools
import signal
import stat
import sys

import numpy as np
import pytest
from harness import well_conditioned
from numpy.testing import assert_allclose

import solverbind as sb
from solverbind.batching import Executor
from solverbind.runtime import Device, open_gpu
from solverbind.runtime.allocation import deferred_frees

CHUNKED = {"device": "rocm:0", "memory_limit": 100_000, "driver": "vendor"}
ONE_KERNEL = """
import sys
import numpy as np
import solverbind as sb
print(sb.inv(2 * np.eye(1), device=sys.argv[1], driver="native").item())
"""


@pytest.fixture
def a(rng):
    return well_conditioned(rng, (600, 6, 6))


@pytest.mark.parametrize(
    ("fault", "after", "error", "message"),
    [
        ("allocation", 0, MemoryError, "out of memory"),
        ("launch", 20, sb.VendorError, "hipModuleLaunchKernel"),
        ("rocsolver", 9, sb.VendorError, r"rocsolver_dgetr._strided_batched returned rocblas_"),
    ],
)
def test_a_fault_in_the_middle_of_a_batch(sim, a, fault, after, error, message):
    sb.inv(a, **CHUNKED)
    gc.collect()
    deferred_frees(open_gpu(Device("rocm"))).flush()  # or the allocation is tried again
    before = sim.counters()
    with sim.fail_next(fault, after=after), pytest.raises(error, match=message):
        sb.inv(a, **CHUNKED)
    gc.collect()
    assert sim.counters().live_bytes <= before.live_bytes + 4096 * 4  # a flag for each new lane
    assert_allclose(sb.inv(a, **CHUNKED), np.linalg.inv(a), atol=1e-13)


@pytest.fixture
def interruptible():
    """A shell's background job starts with Ctrl-C ignored."""
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, previous)


def test_ctrl_c_in_the_middle_of_a_batch(device, a, monkeypatch, interruptible):
    run, chunks = Executor.run, []

    def interrupted(*arguments, **keywords):
        chunks.append(None)
        if len(chunks) == 5:
            signal.raise_signal(signal.SIGINT)
        return run(*arguments, **keywords)

    how = CHUNKED | {"device": device, "memory_limit": 30_000}
    with monkeypatch.context() as patches, pytest.raises(KeyboardInterrupt):
        patches.setattr(Executor, "run", interrupted)
        sb.inv(a, **how)
    assert_allclose(sb.inv(a, **how), np.linalg.inv(a), atol=1e-13)


def test_ctrl_c_anywhere_in_a_chunk_leaves_no_worker_waiting(gpu, a):
    plan = sb.plan(sb.inv, a, device=gpu, driver="native", memory_limit=100_000)

    def interrupt_at(count):
        events = itertools.count()

        def trace(frame, event, argument):
            inside = frame.f_code.co_name in ("work", "take_chunk", "_run_chunk", "download")
            # Python looks for signals on entering a function, and on leaving a built-in one.
            if inside and event in ("call", "c_return") and next(events) == count:
                raise KeyboardInterrupt

        return trace

    for count in range(30):
        sys.setprofile(interrupt_at(count))
        with contextlib.suppress(KeyboardInterrupt):
            plan(a)
        sys.setprofile(None)
        assert_allclose(plan(a), np.linalg.inv(a), atol=1e-13)


@pytest.mark.real_gpu
def test_out_of_memory_on_a_real_gpu(gpu):
    with sb.Handle(gpu) as handle, pytest.raises(MemoryError, match="out of memory"):
        sb.Workspace(handle, 2**42)
    assert sb.det(np.eye(3), device=gpu) == 1


def test_a_damaged_or_unusable_cache_costs_only_a_compile(gpu, fresh_python, tmp_path):
    def run(folder):
        assert fresh_python(ONE_KERNEL, gpu, SOLVERBIND_CACHE=folder) == "0.5"

    run(cache := tmp_path / "absent" / "cache")
    (entry,) = cache.glob("lu_*")
    assert stat.S_IMODE(cache.stat().st_mode) == 0o700
    assert stat.S_IMODE(entry.stat().st_mode) == 0o600

    whole, written = entry.read_bytes(), entry.stat().st_mtime_ns
    run(cache)
    assert entry.stat().st_mtime_ns == written

    entry.write_bytes(whole[:-100] + b"\xff" * 100)
    run(cache)
    assert entry.read_bytes()[-100:] == whole[-100:]
    run(entry / "under a file")  # which even root cannot write


@pytest.mark.parametrize(("package", "device"), [("cuda", "cuda:0"), ("rocm", "rocm:0")])
def test_a_missing_package_gets_the_install_command(fresh_python, package, device):
    code = f"""
import sys
sys.modules["{package}"] = None
import solverbind as sb
try:
    sb.inv(sb.view(256, (2, 2), "float32", None, "{device}"))
except sb.MissingLibraryError as error:
    print(error)
"""
    assert f'pip install ".[{package}]"' in fresh_python(code)
