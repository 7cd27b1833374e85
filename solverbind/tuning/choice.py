"""Puts our kernels and the vendor's routines in order."""

from typing import TypeVar

import numpy as np

from solverbind.commands import DType
from solverbind.runtime import Gpu, Runtime
from solverbind.tuning.crossovers import built_in_table, native_pays
from solverbind.tuning.tuned import tuned_table

Driver = TypeVar("Driver")

# The vendor's routines for these are less accurate than LAPACK, or unsafe, however fast they are.
# rocSOLVER's batched potrf has a race that gives wrong factors with `info` = 0.
FAULTY = {"cuda": ("svd", "eig", "pivoted qr"), "rocm": ("cholesky",)}
# rocSOLVER has no batched orgqr, no geqp3 and no geev. For the rest it is the default on AMD's
# GPUs, where our kernels have not been timed.
UNBATCHED_ON_ROCM = ("qr", "pivoted qr", "eig")
# On NVIDIA's GPUs, only larger matrices may go to a vendor's routine, which a graph cannot capture.
MAX_ALWAYS_NATIVE = 128


def ranked(
    runtime: Runtime,
    family: str,
    shape: tuple[int, int, int],
    dtype: DType,
    native: Driver,
    vendor: list[Driver],
) -> list[Driver]:
    """`shape` is the batch, the rows and the columns."""
    if not isinstance(runtime, Gpu):
        return vendor
    batch, size = shape[0], min(shape[1:])
    first = _native_comes_first(runtime, family, batch, size, dtype)
    return [native, *vendor] if first else [*vendor, native]


def vendor_rounds(runtime: Runtime, dtype: DType) -> bool:
    """Whether cuSOLVER works in TF32, which `NVIDIA_TF32_OVERRIDE` asks and no call can undo."""
    return isinstance(runtime, Gpu) and runtime.forces_tf32 and np.finfo(dtype).bits == 32


def _native_comes_first(gpu: Gpu, family: str, batch: int, size: int, dtype: DType) -> bool:
    if vendor_rounds(gpu, dtype):
        return True
    kind = gpu.device.kind
    tuned = tuned_table(gpu).get(family, {}).get(dtype.name)
    if tuned and (size <= max(tuned) or tuned[max(tuned)] is None):
        return native_pays(tuned, batch, size)
    if family in FAULTY[kind]:
        return True
    if kind == "rocm" and family not in UNBATCHED_ON_ROCM:
        return False
    measured = built_in_table().get(family, {}).get(dtype.name)
    return not measured or (native_pays(measured, batch, size) and size <= max(measured))
