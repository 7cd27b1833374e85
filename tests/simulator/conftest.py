import ctypes
import importlib.util

import pytest

collect_ignore_glob = [] if importlib.util.find_spec("rocm") else ["test_*.py"]


@pytest.fixture(autouse=True)
def default_settings(sim, monkeypatch):
    for setting in ("SIM_WAVEFRONT", "SIM_SHARED_BYTES", "SIM_ORDER"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.setenv("SIM_DEFER", "0")  # A kernel's fault is then the status of its own launch.


@pytest.fixture
def select_device():
    from rocm.bindings import hip

    yield hip.hipSetDevice
    hip.hipSetDevice(0)


@pytest.fixture
def handle():
    from simulator.harness import call

    created = ctypes.c_void_p()
    assert call("rocblas_create_handle", ctypes.byref(created)) == 0
    yield created
    assert call("rocblas_destroy_handle", created) == 0
