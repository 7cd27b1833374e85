"""Puts our kernels and the vendor's routines in order."""

from solverbind.drivers.crossovers import native_pays
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType

# rocSOLVER has no batched orgqr, no geqp3 and no geev. For the rest it is the default on AMD's
# GPUs, where our kernels have not been timed.
UNBATCHED_ON_ROCM = ("qr", "pivoted qr", "eig")


def ranked(
    runtime: Runtime,
    family: str,
    shape: tuple[int, int, int],
    dtype: DType,
    native: Driver,
    vendor: list[Driver],
) -> list[Driver]:
    """`shape` is the batch, the rows and the columns."""
    kind = runtime.device.kind
    if kind == "cpu":
        return vendor
    first = native_pays(family, *shape, dtype) and (kind == "cuda" or family in UNBATCHED_ON_ROCM)
    return [native, *vendor] if first else [*vendor, native]
