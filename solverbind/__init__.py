"""Dense linear algebra on stacks of matrices, for NVIDIA and AMD GPUs."""

# SciPy imports this module, which Python refuses to do once the main thread has ended.
import concurrent.futures.thread  # noqa: F401
import importlib.util
from typing import TYPE_CHECKING

__version__ = "0.2.0.dev0"


def load_ipython_extension(shell: object) -> None:
    importlib.import_module("solverbind.acceleration.ipython").load(shell)


def unload_ipython_extension(shell: object) -> None:
    importlib.import_module("solverbind.acceleration.ipython").unload(shell)


if TYPE_CHECKING:
    from solverbind.api import *  # noqa: F403
else:
    # The layers load on first use of a name, so that a program pays nothing for importing us.
    def __getattr__(name: str) -> object:
        if name == "__all__":
            return __dir__()
        is_module = name.isidentifier() and importlib.util.find_spec(f"{__name__}.{name}")
        if name.startswith("_") or is_module or name not in __dir__():
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return globals().setdefault(name, getattr(importlib.import_module("solverbind.api"), name))

    def __dir__() -> list[str]:
        return [x for x in vars(importlib.import_module("solverbind.api")) if not x.startswith("_")]
