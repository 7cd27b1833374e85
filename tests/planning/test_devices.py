"""Which GPU serves a call on host arrays."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import solverbind as sb
from solverbind.planning.plan import Plan
from solverbind.runtime import Device, open_gpu

A = 2 * np.eye(3)

ON_THE_SECOND_JAX_CPU = """
import jax, solverbind as sb
a = jax.device_put(jax.numpy.eye(2), second := jax.devices("cpu")[1])
print(sb.inv(a).device == second, sb.plan(sb.inv, a, device=second).device)
"""


@pytest.mark.parametrize("options", [{"device": "rocm"}, {"driver": "native"}])
def test_each_thread_gets_its_current_gpu(sim, options):
    def device_with(current):
        with open_gpu(Device("rocm", current)):
            return sb.plan(sb.inv, A, **options).device.ordinal, sb.Handle("rocm").device.ordinal

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(device_with, [1, 0, 1, 0])) == [(1, 1), (0, 0)] * 2


def test_a_named_gpu_and_a_plan_keep_their_place(sim):
    plan = sb.plan(sb.inv, A, device="rocm")
    on_first = sb.view(256, (3, 3), "float64", None, "rocm:0")
    with open_gpu(Device("rocm", 1)):
        assert sb.plan(sb.inv, A, device="rocm:0").device.ordinal == 0
        assert sb.plan(sb.inv, on_first, device="rocm").device.ordinal == 0
        assert plan(A.T)[0, 0] == 0.5 and plan.device.ordinal == 0


@pytest.mark.parametrize(("device", "used"), [("rocm", [0, 0, 1, 1]), ("rocm:1", [1] * 4)])
def test_dask_spreads_its_chunks(sim, monkeypatch, device, used):
    da = pytest.importorskip("dask.array")
    ordinals, execute = [], Plan._execute
    monkeypatch.setattr(
        Plan, "_execute", lambda plan, *x: ordinals.append(plan.device.ordinal) or execute(plan, *x)
    )
    lazy = sb.det(da.from_array(np.tile(A, (8, 1, 1)), chunks=(2, -1, -1)), device=device)
    assert np.allclose(lazy.compute(), 8) and sorted(ordinals) == used


def test_a_jax_result_stays_on_its_cpu(fresh_python):
    pytest.importorskip("jax")
    flags = "--xla_force_host_platform_device_count=2"
    assert fresh_python(ON_THE_SECOND_JAX_CPU, XLA_FLAGS=flags, JAX_PLATFORMS="cpu") == "True cpu"


@pytest.mark.real_gpu
def test_each_library_names_a_device_in_its_own_way(gpu):
    cupy, jax, torch = map(pytest.importorskip, ["cupy", "jax", "torch"])
    for device in (cupy.cuda.Device(0), jax.devices()[0], torch.device("cuda")):
        assert str(sb.plan(sb.inv, A, device=device).device) == str(sb.Handle(device).device) == gpu
        assert sb.inv(torch.tensor(A, requires_grad=True), device=device)[0, 0] == 0.5
