"""What the tests of `accelerate` share."""

import pytest
from machine import REAL_GPU

import solverbind as sb

# PyTorch, JAX and CuPy cannot use the simulator.
PLACES = ["cpu", pytest.param("cuda", marks=pytest.mark.real_gpu)]
PLACE = "cuda" if REAL_GPU else "cpu"


def everything(library):
    """Small cases would be left to the library, and so would test nothing of ours."""
    return sb.accelerate(library, cpu=True, every_size=True)


def taken(calls):
    return {row.call for row in calls if row.ran_by == "solverbind"}


def reasons(calls):
    return {row.why for row in calls if row.ran_by != "solverbind"}
