"""Finds a GPU for the tests: a real one where there is one, and else the simulator."""

import functools
import os
import subprocess
import sys

import numpy as np
import pytest
from machine import REAL_GPU, SIMULATED

from solverbind.planning.call import clear_plans
from solverbind.runtime import Device, gpus, open_device
from solverbind.tuning.thresholds import thresholds_for

if SIMULATED:
    import simulator

    os.environ["ROCM_PATH"] = str(simulator.build())
    # Or large NumPy arrays would choose the simulator, as they would any GPU.
    os.environ.setdefault("DEVICE", "cpu")
    # A simulated gfx942's kernels must never reach the cache of a real one.
    os.environ["SOLVERBIND_CACHE"] = str(simulator.build() / "kernels")

# Each worker of pytest-xdist would take most of the GPU's memory.
os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")

# Any GPU then takes the routes of a consumer card.
if os.environ.get("SLOW_DOUBLES"):
    for each in gpus():
        thresholds_for(open_device(each)).svd_avoids_double = True


@pytest.fixture(autouse=True)
def no_fault_in_work_that_was_left_queued():
    yield
    if SIMULATED:
        simulator.finish()


@pytest.fixture
def rng():
    return np.random.default_rng(7)


@pytest.fixture(scope="session")
def gpu():
    if not gpus():
        pytest.skip("needs a GPU, or hip-python for the simulator")
    return str(gpus()[0])


@pytest.fixture(params=["cpu", "gpu"])
def device(request):
    return "cpu" if request.param == "cpu" else request.getfixturevalue("gpu")


@pytest.fixture(params=["cpu", "vendor", "native"])
def how(request):
    """The keywords for each back end in turn."""
    if request.param == "cpu":
        return {"device": "cpu"}
    return {"device": request.getfixturevalue("gpu"), "driver": request.param}


@pytest.fixture
def best(device):
    """The keywords for LAPACK, and for the drivers that an NVIDIA GPU gets by default."""
    return {"device": device, "driver": "native" if device != "cpu" and SIMULATED else "auto"}


@pytest.fixture
def tune(monkeypatch):
    """Changes a setting that plans depend on. No cached plan passes into or out of the test."""
    clear_plans()
    yield monkeypatch.setattr
    clear_plans()


@pytest.fixture
def threshold(gpu, tune):
    """Changes one of the GPU's `Thresholds`."""
    return functools.partial(tune, thresholds_for(open_device(Device.parse(gpu))))


@pytest.fixture
def fresh_python():
    """Runs code in a new interpreter, and gives what it prints."""

    def run(code, *arguments, **environment):
        result = subprocess.run(
            [sys.executable, "-P", "-c", code, *arguments],
            env=os.environ | {key: str(value) for key, value in environment.items()},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    return run


@pytest.fixture
def sim():
    if not SIMULATED:
        pytest.skip("needs the simulator")
    return simulator


def pytest_runtest_setup(item):
    if item.get_closest_marker("real_gpu") and not REAL_GPU:
        pytest.skip("needs a real GPU")
