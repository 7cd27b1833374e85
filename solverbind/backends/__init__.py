"""LAPACK's routines on CUDA, ROCm and the host.

A backend is a module of functions, each of which records one routine in a command list.
"""

import importlib
from typing import Any

from solverbind.runtime import CPU, Device

MAX_SWEEPS = 100  # of the Jacobi routines, unless the caller says otherwise


def backend_for(device: Device) -> Any:
    return importlib.import_module(f"{__name__}.{'host' if device == CPU else device.kind}")
