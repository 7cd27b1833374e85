"""LARGEST leaves out the cases with more rows or columns, which the simulator cannot afford."""

import os

import pytest

from solverbind.runtime import Device

LARGEST = int(os.environ.get("LARGEST", 10**9))
TIERLESS = {"test_threads": 300, "test_more_right_hand_sides_than_a_grid_holds": 70}


def size_of(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    long_batch = parameters.get("batch", 0) // 1000
    shape = parameters.get("shape", ())[-2:]
    named = (parameters.get(key, 0) for key in ("m", "n"))
    return max(long_batch, *shape, *named, TIERLESS.get(item.originalname, 0))


def pytest_collection_modifyitems(config, items):
    if "LARGEST" in os.environ:
        config.hook.pytest_deselected(items=[item for item in items if size_of(item) > LARGEST])
        items[:] = [item for item in items if size_of(item) <= LARGEST]


@pytest.fixture(autouse=True)
def current_device_is_left_as_it_was():
    yield
    if Device.parse(os.environ.get("DEVICE", "cpu")).kind == "rocm":
        from rocm.bindings import hip

        assert hip.hipGetDevice()[1] == 0
