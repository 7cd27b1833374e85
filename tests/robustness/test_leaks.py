"""Mixed calls, failing ones and ever new shapes among them, leave nothing behind."""

import gc
import resource
from pathlib import Path

import numpy as np
import pytest
from machine import REAL_GPU

import solverbind as sb
from solverbind.backends import library_handles
from solverbind.planning import call
from solverbind.runtime import Device, open_gpu


def resident_bytes():
    return int(Path("/proc/self/statm").read_text().split()[1]) * resource.getpagesize()


def device_bytes_in_use(gpu):
    if not REAL_GPU:
        import simulator

        return simulator.counters().live_bytes
    driver = pytest.importorskip("cuda.bindings.driver")
    used = driver.CUmemPool_attribute.CU_MEMPOOL_ATTR_USED_MEM_CURRENT
    return int(driver.cuMemPoolGetAttribute(open_gpu(Device.parse(gpu))._pool, used)[1])


def test_memory_and_handles_stay_flat(gpu, monkeypatch):
    """100,000 calls on a real GPU, and a twentieth of that in the simulator."""
    shapes = [(batch, n, n) for batch in range(1, 251) for n in range(1, 5)]
    good = [np.tile(np.eye(n), (batch, 1, 1)) for batch, n, _ in shapes[:: 1 if REAL_GPU else 4]]
    call.clear_plans()
    monkeypatch.setattr(call, "MAX_PLANS", 16)
    few = good[:4]

    def round_of_calls():
        for a in good:
            sb.det(a, device=gpu, driver="vendor")
        for a in few * (1500 if REAL_GPU else 60):
            sb.qr(a, device=gpu, driver="native"), sb.cholesky(a, device="cpu")
            with pytest.raises(sb.LinAlgError):
                sb.inv(0 * a, device=gpu, driver="native")
            with pytest.raises(ValueError, match="rows"):
                sb.solve(a, np.ones(9), device=gpu)
        gc.collect()
        handles = len(library_handles.handle_pool(open_gpu(Device.parse(gpu))).idle)
        return len(gc.get_objects()), resident_bytes(), device_bytes_in_use(gpu), handles

    round_of_calls()
    first, *_, last = (round_of_calls() for _ in range(3))
    assert last[0] <= first[0] + 200 and last[1] <= first[1] + 2**23 and last[2:] == first[2:]
