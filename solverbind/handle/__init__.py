"""The public `Handle` and `Workspace`: LAPACK's routines on the caller's own arrays."""

from solverbind.handle.handle import Handle
from solverbind.handle.workspace import Workspace

__all__ = ["Handle", "Workspace"]
