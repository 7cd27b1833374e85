"""The CPU's driver for small matrices, which is vectorised across the members of a batch."""

from functools import partial

from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.commands import DType
from solverbind.kernels import interleaved
from solverbind.kernels.sizes import ceil_div, round_up
from solverbind.runtime import CPU, Runtime
from solverbind.runtime.threads import partition_batch
from solverbind.tuning.thresholds import Thresholds, thresholds_for

NAME = "interleaved"  # "native" stays the name of the kernels that need a GPU.

KERNELS: dict[str, tuple[str, Algorithm]] = {
    "cholesky": ("Cholesky", interleaved.cholesky),
    "lu_factor": ("LU with partial pivoting", interleaved.lu_factor),
    "det": ("LU with partial pivoting", interleaved.determinant),
    "solve": ("LU with partial pivoting, then substitution", interleaved.solve),
    "qr": ("Householder QR", interleaved.qr),
}


def with_interleaved(
    vendor: list[Driver],
    runtime: Runtime,
    kernel: str,
    shape: tuple[int, int, int],
    dtype: DType,
    **options: int,
) -> list[Driver]:
    """Adds the interleaved driver where it can serve, before or after the vendor's.

    `shape` is the batch, the rows, and the columns or the right-hand sides.
    `options` go to the kernel.
    """
    batch, size, thresholds = shape[0], max(shape[1:]), thresholds_for(runtime)
    if runtime.device != CPU or not interleaved.IS_SUPPORTED or size > thresholds.interleaved_size:
        return vendor
    method, algorithm = KERNELS[kernel]
    ours = Driver(NAME, f"{method}, vectorised across members", partial(algorithm, **options))
    return [ours, *vendor] if _is_faster(thresholds, batch, size, dtype) else [*vendor, ours]


def _is_faster(thresholds: Thresholds, batch: int, size: int, dtype: DType) -> bool:
    """An idle lane costs as much as a member, so the limit falls with the share of lanes in use."""
    lanes = interleaved.count_lanes(dtype)
    per_thread = max(len(partition_batch(batch, size**3)[-1]), 1)  # in the loop over LAPACK
    limit = thresholds.interleaved_size if per_thread >= lanes else thresholds.interleaved_size_few
    return size <= ceil_div(limit * per_thread, round_up(per_thread, lanes))
