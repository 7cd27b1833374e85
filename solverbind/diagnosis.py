"""Whether a device gives right answers."""

import math
import time
from typing import Any

import numpy as np

import solverbind as sb
from solverbind.residuals import residuals
from solverbind.runtime import CPU, Device

FUNCTIONS = ("qr", "svd", "solve", "inv", "cholesky", "eigh", "eig")
LIMIT = 10  # on a residual over n * eps


def sample(name: str, shape: tuple[int, int, int], dtype: str) -> list[Any]:
    """Gaussian arguments for that function."""
    parts = np.random.default_rng(0).standard_normal((2, *shape))
    a = (parts[0] + 1j * parts[1] if "complex" in dtype else parts[0]).astype(dtype)
    shift = (6 * math.sqrt(shape[-1]) + 6) * np.eye(shape[-1], dtype=dtype)  # past the 2-norm
    if name in ("cholesky", "eigh"):
        a = a + a.conj().mT + shift
    elif name == "slogdet":
        a = a + shift[::-1]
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
