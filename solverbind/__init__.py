"""Dense linear algebra on stacks of matrices, for NVIDIA and AMD GPUs."""

# SciPy imports this module, which Python refuses to do once the main thread has ended.
import concurrent.futures.thread  # noqa: F401
import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solverbind.arrays import DeviceArray, view
    from solverbind.errors import LinAlgError, MissingLibraryError, Status, VendorError
    from solverbind.frameworks.comparison import compare
    from solverbind.frameworks.configuration import show_config
    from solverbind.frameworks.dispatch import map, plan
    from solverbind.frameworks.functions import (
        cho_solve,
        cholesky,
        cond,
        det,
        eig,
        eigh,
        eigvals,
        eigvalsh,
        inv,
        lstsq,
        lu_factor,
        lu_solve,
        matrix_rank,
        pinv,
        polar,
        qr,
        slogdet,
        solve,
        solve_triangular,
        svd,
        svdvals,
    )
    from solverbind.handle import Handle, Workspace
    from solverbind.planning import Plan

__all__ = [
    "DeviceArray",
    "Handle",
    "LinAlgError",
    "MissingLibraryError",
    "Plan",
    "Status",
    "VendorError",
    "Workspace",
    "cho_solve",
    "cholesky",
    "compare",
    "cond",
    "det",
    "eig",
    "eigh",
    "eigvals",
    "eigvalsh",
    "inv",
    "lstsq",
    "lu_factor",
    "lu_solve",
    "map",
    "matrix_rank",
    "pinv",
    "plan",
    "polar",
    "qr",
    "show_config",
    "slogdet",
    "solve",
    "solve_triangular",
    "svd",
    "svdvals",
    "view",
]

# The layers load on first use of a name, so that a program which imports us pays nothing for it.
_HOMES = (
    *("errors", "arrays", "handle", "planning", "frameworks.functions"),
    *("frameworks.dispatch", "frameworks.comparison", "frameworks.configuration"),
)

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            module = importlib.import_module(f"{__name__}.{home}")
            if hasattr(module, name):
                return globals().setdefault(name, getattr(module, name))
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__
