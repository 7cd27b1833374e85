"""What is installed, which devices were found, and how to get what is missing."""

import importlib.metadata
import platform
from collections.abc import Iterator

from solverbind import _symbols
from solverbind.errors import MissingLibraryError
from solverbind.runtime import CPU, VENDORS, Gpu, count_devices, gpus, open_device
from solverbind.table import Table

PACKAGES = ("solverbind", "numpy", "scipy", "cuda-bindings", "hip-python")
LIBRARIES = {"cuda": _symbols.CUDA_LIBRARIES, "rocm": _symbols.ROCM_LIBRARIES}
NO_DEVICE = {
    "cuda": "no GPU found: it needs NVIDIA's driver, release 580 or later (525 for CUDA 12)",
    "rocm": "no GPU found: it needs ROCm 6.3 or later, in /opt/rocm or under ROCM_PATH",
}


def show_config() -> Table:
    """The packages, devices and vendor libraries that were found, as a table."""
    facts = {"python": f"{platform.python_version()} on {platform.platform()}"}
    for package in PACKAGES:
        try:
            facts[package] = importlib.metadata.version(package)
        except importlib.metadata.PackageNotFoundError:
            facts[package] = "not installed"
    for kind in VENDORS:
        facts |= _vendor_facts(kind)
    for device in (CPU, *gpus()):
        runtime = open_device(device)
        facts[str(device)] = f"{runtime.name}, {runtime.memory_bytes / 2**30:.0f} GiB"
        if isinstance(runtime, Gpu):
            facts[str(device)] += f", {runtime.architecture}, driver {runtime.driver_version}"
    return Table(list(facts.items()))


def _vendor_facts(kind: str) -> Iterator[tuple[str, str]]:
    try:
        count = count_devices(kind)
    except MissingLibraryError as error:
        yield kind, str(error)
        return
    yield kind, f"{count} found" if count else NO_DEVICE[kind]
    for library in LIBRARIES[kind] if count else ():
        try:
            yield library, _symbols.version(library)
        except MissingLibraryError as error:
            yield library, str(error)
