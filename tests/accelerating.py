"""What the tests of `accelerate` share."""

import pytest
from machine import REAL_GPU

from solverbind.tuning import acceleration

# PyTorch, JAX and CuPy cannot use the simulator.
PLACES = ["cpu", pytest.param("cuda", marks=pytest.mark.real_gpu)]
PLACE = "cuda" if REAL_GPU else "cpu"


def take_every_size(set_attribute):
    """Small cases would be left to the library, and so would test nothing of ours."""
    for rule in ("wins_on_a_gpu", "wins_on_the_host"):
        set_attribute(acceleration, rule, lambda *work: True)


def taken(calls):
    return {row.call for row in calls if row.ran_by == "solverbind"}


def reasons(calls):
    return {row.why for row in calls if row.ran_by != "solverbind"}
