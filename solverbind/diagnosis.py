"""What is installed, what is missing, and whether each device gives right answers."""

import importlib.metadata
import platform
import time
from collections.abc import Iterator
from typing import Any

import numpy as np

import solverbind as sb
from solverbind import _symbols
from solverbind.residuals import residuals
from solverbind.runtime import CPU, VENDORS, Device, Gpu, count_devices, gpus, open_device

PACKAGES = ("solverbind", "numpy", "scipy", "cuda-bindings", "cuda-core", "hip-python")
LIBRARIES = {"cuda": _symbols.CUDA_LIBRARIES, "rocm": _symbols.ROCM_LIBRARIES}
NO_DEVICE = {
    "cuda": "no GPU found: it needs NVIDIA's driver, release 580 or later",
    "rocm": "no GPU found: it needs ROCm 6.3 or later, in /opt/rocm or under ROCM_PATH",
}
FUNCTIONS = ("qr", "svd", "solve", "inv", "cholesky", "eigh", "eig")
LIMIT = 10  # on a residual over n * eps


def configuration() -> dict[str, str]:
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
    return facts


def _vendor_facts(kind: str) -> Iterator[tuple[str, str]]:
    try:
        count = count_devices(kind)
    except sb.MissingLibraryError as error:
        yield kind, str(error)
        return
    yield kind, f"{count} found" if count else NO_DEVICE[kind]
    for library in LIBRARIES[kind] if count else ():
        try:
            yield library, _symbols.version(library)
        except sb.MissingLibraryError as error:
            yield library, str(error)


def sample(name: str, shape: tuple[int, int, int], dtype: str) -> list[Any]:
    """Gaussian arguments for that function."""
    parts = np.random.default_rng(0).standard_normal((2, *shape))
    a = (parts[0] + 1j * parts[1] if "complex" in dtype else parts[0]).astype(dtype)
    if name in ("cholesky", "eigh"):
        a = a @ a.conj().mT + np.eye(shape[-1], dtype=dtype)
    return [a, a[..., ::-1, :1].copy()] if name == "solve" else [a]


def try_function(name: str, arrays: list[Any], **options: Any) -> tuple[str, bool]:
    """One line about a call, and whether its residuals are as small as LAPACK's."""
    function = getattr(sb, name)
    plan = sb.plan(function, *arrays, **options)
    plan(*arrays)
    start = time.perf_counter()
    result = plan(*arrays)
    ms = 1e3 * (time.perf_counter() - start)
    errors = residuals(name, arrays, result if isinstance(result, tuple) else [result])
    right = all(error <= LIMIT * np.finfo(arrays[0].dtype).eps for error in errors.values())
    shown = "  ".join(f"{key} {error:.1e}" for key, error in errors.items())
    return f"{name:9}{plan.device!s:8}{plan.driver:8}{ms:8.2f} ms  {shown}", right


def check_device(device: Device) -> bool:
    """Prints a line for each function and driver, and goes on after a failure."""
    passed = True
    for driver in ("vendor",) if device == CPU else ("vendor", "native"):
        for name in FUNCTIONS:
            for dtype, n in (("float32", 12), ("complex128", 40)):
                try:
                    arrays = sample(name, (4, n, n), dtype)
                    line, right = try_function(name, arrays, device=device, driver=driver)
                except Exception as error:  # whatever it is belongs in the report
                    line, right = f"{name:9}{device!s:8}{driver:8}{error!r}", False
                print("ok    " if right else "FAILED", f"{dtype:10}", line, flush=True)
                passed &= right
    return passed
