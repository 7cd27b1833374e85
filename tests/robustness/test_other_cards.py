"""Cards and installs other than Hopper with CUDA 13."""

import os
import shutil
import sys
import types

import numpy as np
import pytest
from harness import gaussian, orthonormal, positive_definite, well_conditioned
from numpy.testing import assert_allclose, assert_array_equal
from resident import Resident, column_major, fetch

import solverbind as sb
from solverbind.residuals import residuals
from solverbind.runtime import Device, open_gpu
from solverbind.tuning.thresholds import thresholds_for

WITHOUT_POOLS = """
import numpy as np, solverbind as sb
from resident import Resident
a = Resident(2 * np.eye(40), "rocm:0")
on_device = sb.inv(sb.inv(a.view, errors="nan"), driver="native").numpy()
on_host = sb.inv(np.tile(2 * np.eye(40), (400, 1, 1)), device="rocm:0")
print(on_device[0, 0], on_host[-1, 0, 0])
"""

BESIDE_ANOTHER_RUNTIME = """
import ctypes, re, sys
ctypes.CDLL(sys.argv[1] + "/libamdhip64.so")
import numpy as np, solverbind as sb
assert sb.inv([[2.0]], device="rocm:0") == 0.5
print(*set(re.findall(r"(/.*)/lib(?:amdhip64|hiprtc|roc)", open("/proc/self/maps").read())))
"""

WITH_TF32_FORCED = """
import numpy as np, solverbind as sb
from solverbind.diagnosis import sample
from solverbind.residuals import residuals
for name, n in [("svd", 300), ("qr", 700), ("eigh", 2100), ("inv", 4200), ("cholesky", 4200)]:
    arrays = sample(name, (1, n, n), "float32")
    result = getattr(sb, name)(*arrays, device="cuda:0")
    errors = residuals(name, arrays, result if isinstance(result, tuple) else [result])
    print(n * max(errors.values()) / np.finfo("float32").eps)
"""


@pytest.fixture
def runtime(gpu):
    return open_gpu(Device.parse(gpu))


@pytest.fixture
def with_limits(runtime, tune):
    return lambda **changes: tune(runtime, "limits", runtime.limits._replace(**changes))


def test_a_card_with_no_memory_pools(sim, fresh_python):
    tests = os.path.dirname(sim.__path__[0])  # noqa: PTH120
    path = os.pathsep.join([tests, *sys.path])
    assert fresh_python(WITHOUT_POOLS, SIM_MEMORY_POOLS=0, PYTHONPATH=path) == "2.0 0.5"


class TestACardThatTheCompilerDoesNotKnow:
    @pytest.fixture(autouse=True)
    def _refuse(self, runtime, tune):
        def refuse(architecture):
            raise sb.MissingLibraryError("it knows no card as old as this")

        tune(runtime, "describe_compiler", refuse)
        tune("solverbind.runtime.kernel_cache._loaded", {})

    def test_host_arrays_go_to_the_cpu_with_a_warning(self, rng, tune):
        tune("solverbind.planning.placement.gpu_pays", lambda work, interleaved: True)
        a = well_conditioned(rng, (3, 4, 4))
        with pytest.warns(RuntimeWarning, match="the CPU does: it knows no card"):
            assert_allclose(sb.inv(a), np.linalg.inv(a))

    def test_device_arrays_go_there_and_back(self, gpu, rng):
        a = well_conditioned(rng, (3, 4, 4))
        a[1] = 0
        resident = Resident(a, gpu)
        with pytest.warns(RuntimeWarning, match="it knows no card"):
            inverses = sb.inv(resident.window(lambda x: x[::-2].mT))
        assert_allclose(fetch(inverses), np.linalg.inv(a[::-2].mT))
        with pytest.warns(RuntimeWarning), pytest.raises(sb.LinAlgError, match=r"index \(1,\)"):
            sb.inv(resident.view)

    def test_a_named_route_says_why_it_cannot_serve(self, gpu):
        with pytest.raises(sb.MissingLibraryError, match="knows no card"):
            sb.inv(np.eye(2), device=gpu)


@pytest.mark.real_gpu
def test_forced_tf32_costs_no_digits(fresh_python):
    plain, forced = (
        np.array(fresh_python(WITH_TF32_FORCED, NVIDIA_TF32_OVERRIDE=x).split(), float)
        for x in (0, 1)
    )
    assert (forced <= 4 * plain).all(), (plain, forced)


def test_forced_tf32_keeps_single_precision_from_the_vendor(gpu, runtime, tune):
    tune(runtime, "forces_tf32", True)
    tune(sb.Plan, "_load", lambda plan: None)
    for dtype, driver in [("float32", "native"), ("float64", "getrf")]:
        assert sb.plan(sb.det, sb.view(256, (4096, 4096), dtype, None, gpu)).driver == driver


@pytest.mark.parametrize("dtype", ["float32", "complex64"])
@pytest.mark.parametrize("shape", [(2, 66, 66), (1, 70, 150)])
def test_svd_on_a_consumer_card_uses_no_double(
    gpu, rng, runtime, with_limits, threshold, dtype, shape
):
    with_limits(double_slowdown=64)
    threshold("svd_avoids_double", thresholds_for.__wrapped__(runtime).svd_avoids_double)
    k = min(shape[1:])
    left, right = (orthonormal(rng, (shape[0], rows, k), dtype) for rows in shape[1:])
    values = np.logspace(0, -9, k, dtype="float32")
    a = left * values @ right.mT
    plan = sb.plan(sb.svd, a, device=gpu, driver="native")
    sources = [launch.kernel.source for launch in plan._executor.commands.launches]
    assert not any("= double;" in x or "= Complex<double>;" in x for x in sources)
    result, eps = plan(a), np.finfo(dtype).eps
    assert max(residuals("svd", [a], result).values()) < eps
    assert_allclose(result.S, np.broadcast_to(values, result.S.shape), rtol=0, atol=8 * eps)


def test_a_long_batch_reaches_the_vendor_in_parts(gpu, rng):
    a = well_conditioned(rng, (70_000, 1, 1), "float32")
    assert_allclose(sb.inv(a, device=gpu, driver="vendor"), 1 / a, rtol=1e-6)


@pytest.mark.parametrize("driver", ["native", "vendor"])
def test_no_launch_passes_the_limit_on_threads(gpu, rng, with_limits, driver):
    with_limits(launch_threads=2**10)
    a = rng.integers(-3, 3, (500, 6, 6))
    resident = Resident(a, gpu)
    plan = sb.plan(sb.det, resident.view, driver=driver)
    assert plan._executor.commands.max_threads <= 2**10
    assert_allclose(fetch(plan(resident.view)), np.linalg.det(a), atol=1e-9)


class TestAmd:
    def test_the_limits(self, sim, runtime):
        whole = int(os.environ.get("SIM_SHARED_BYTES", 2**16))
        assert runtime.limits.shared_bytes == whole - 256 and runtime.limits.launch_threads < 2**32

    def test_no_default_route_calls_potrf(self, sim, gpu, rng):
        a, before = positive_definite(rng, (3, 5, 5)), sim.counters()
        sb.cholesky(a, device=gpu), sb.eigh(a, b=a, device=gpu)
        assert not [name for name in (sim.counters() - before).calls if "potrf" in name]

    def test_ormqr_leaves_the_reflectors_alone(self, sim, gpu, rng):
        a = column_major(gaussian(rng, (2, 6, 4)))
        reflectors, tau, c = (Resident(x, gpu) for x in (a, np.zeros((2, 4)), a))
        with sb.Handle(gpu) as handle:
            handle.ormqr(reflectors.view, tau.view, c.view)
        assert_array_equal(reflectors.get(), a)

    def test_the_runtime_that_is_loaded_is_used(self, sim, fresh_python, tmp_path):
        bundled = shutil.copytree(sim.build() / "lib", tmp_path / "torch lib")
        assert fresh_python(BESIDE_ANOTHER_RUNTIME, str(bundled)) == str(bundled)

    def test_pytorch_calls_its_gpus_cuda(self, sim, monkeypatch):
        monkeypatch.setitem(sys.modules, "torch.version", types.SimpleNamespace(hip="7.2"))
        assert str(sb.plan(sb.det, np.eye(2), device="cuda:1").device) == "rocm:1"
        assert str(sb.Handle("cuda").device) == "rocm:0"
