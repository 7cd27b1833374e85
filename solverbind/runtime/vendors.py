"""What can be asked of a GPU vendor's runtime before one of its devices is opened."""

import functools
import importlib
from typing import Any

from solverbind.errors import MissingLibraryError

VENDORS = {"cuda": ("cuda", "CudaGpu"), "rocm": ("hip", "HipGpu")}  # a module here, and its class


@functools.cache
def vendor_module(kind: str) -> Any:
    """Raises `MissingLibraryError` without the vendor's Python package."""
    return importlib.import_module(f"solverbind.runtime.{VENDORS[kind][0]}")


def count_devices(kind: str) -> int:
    return int(vendor_module(kind).count_devices())


def current_ordinal(kind: str) -> int:
    """The device that the calling thread has made current, as with `torch.cuda.set_device`."""
    try:
        return int(vendor_module(kind).current_ordinal()) if count_devices(kind) > 1 else 0
    except MissingLibraryError:
        return 0
