"""LAPACK's routines with one signature on CUDA, ROCm and the host.

A back end is a module of functions that record a routine on a tape. `Handle` checks the caller's
arrays and replays such a tape; the drivers above record the same functions on their own.
"""

from solverbind.handle.base import routines
from solverbind.handle.handle import Handle
from solverbind.handle.workspace import Workspace

__all__ = ["Handle", "Workspace", "routines"]
