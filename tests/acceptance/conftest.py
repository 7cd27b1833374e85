"""Leaves out the cases that do not apply.

LARGEST leaves out those with more rows or columns, which the simulator cannot afford. ACCELERATE
leaves out those that state a convention which the accelerated library does not have.
"""

import os

import pytest

from solverbind.runtime import Device

LARGEST = int(os.environ.get("LARGEST", 10**9))
TIERLESS = {"test_threads": 300, "test_more_right_hand_sides_than_a_grid_holds": 70}
ACCELERATED = os.environ.get("ARRAYS", "numpy") if os.environ.get("ACCELERATE") else None
# A part of a case's name, and the libraries that have another convention.
OTHER_CONVENTIONS = {
    "test_derivatives.py": "numpy torch jax cupy",  # The rules are the library's.
    "refuse_non_finite_input": "numpy torch jax cupy",
    "bad_right_hand_side": "torch",  # Its `solve_triangular` has other keywords.
    "ordinary_fit": "torch jax cupy",  # Their cut-offs grow with the number of rows.
    "column_that_depends_on_others": "numpy",  # Its cut-off is that of double precision.
    "singular_member_raises": "jax cupy",
    "only_the_named_triangle": "jax",  # It symmetrizes its input.
    "signs_in_every_mode[raw": "torch",
    "signs_in_every_mode[r-": "torch",  # It returns an empty Q too.
    "broadcasts_as_numpy_2": "torch cupy",
    "types_promote": "torch",
}


def size_of(item):
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    long_batch = parameters.get("batch", 0) // 1000
    shape = parameters.get("shape", ())[-2:]
    named = (parameters.get(key, 0) for key in ("m", "n"))
    return max(long_batch, *shape, *named, TIERLESS.get(item.originalname, 0))


def applies(item):
    differing = (names for part, names in OTHER_CONVENTIONS.items() if part in item.nodeid)
    return size_of(item) <= LARGEST and not any(ACCELERATED in x.split() for x in differing)


def pytest_collection_modifyitems(config, items):
    if "LARGEST" in os.environ or ACCELERATED:
        config.hook.pytest_deselected(items=[item for item in items if not applies(item)])
        items[:] = filter(applies, items)


@pytest.fixture(autouse=True)
def current_device_is_left_as_it_was():
    yield
    if Device.parse(os.environ.get("DEVICE", "cpu")).kind == "rocm":
        from rocm.bindings import hip

        assert hip.hipGetDevice()[1] == 0
