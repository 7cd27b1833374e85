"""Where one route overtakes another. Every threshold that chooses a driver is here."""

import functools
import json
import math
from pathlib import Path
from typing import NamedTuple

from solverbind.runtime.threads import count_cores
from solverbind.runtime.transfer import count_threads
from solverbind.tape import DType

# Written by `python -m benchmarks.crossovers`.
TABLE = Path(__file__).with_name("crossovers.json")


class Cost(NamedTuple):
    """Nanoseconds in float32, fitted to `python -m benchmarks --placement` on Hopper."""

    per_entry: float  # of LAPACK on one core
    per_entry_and_row: float
    gpu_per_row: float  # the latency of one matrix
    copies: int  # matrices that cross the bus for each member


COSTS = {
    "cholesky": Cost(7.3, 0.004, 200, 2),
    "lu": Cost(12, 0.02, 900, 1),
    "inv": Cost(35, 0.05, 200, 2),
    "qr": Cost(20, 0.08, 500, 3),
    "eigh": Cost(75, 0.2, 2200, 2),
    "svd": Cost(120, 0.4, 3400, 3),
    "eig": Cost(280, 0.4, 6000, 3),
}
# On the host, and on a GPU.
DTYPE_FACTORS = {
    "float32": (1, 1),
    "float64": (1.25, 1.4),
    "complex64": (2.5, 2.5),
    "complex128": (4, 4),
}
HOST_PER_ROW = 200
THREAD_EFFICIENCY = 0.5
GPU_PER_CALL = 8000  # beyond what a call on the host costs
COPY_PER_BYTE = 0.18  # on one thread. It falls as the root of their number


def gpu_pays(family: str, batch: int, rows: int, columns: int, dtype: DType) -> bool:
    """For host arrays: whether a GPU is the faster, with the copies there and back."""
    cost, entries, order = COSTS[family], rows * columns, min(rows, columns)
    each = HOST_PER_ROW * order + entries * (cost.per_entry + cost.per_entry_and_row * order)
    threads = max(THREAD_EFFICIENCY * min(count_cores(), batch), 1)
    size, (on_host, on_gpu) = batch * entries * dtype.itemsize, DTYPE_FACTORS[dtype.name]
    copies = COPY_PER_BYTE * cost.copies * size / math.sqrt(count_threads(size))
    host = on_host * batch * each / threads
    return host > GPU_PER_CALL + on_gpu * cost.gpu_per_row * order + copies


def native_pays(family: str, batch: int, rows: int, columns: int, dtype: DType) -> bool:
    """Whether our kernels beat the vendor's best safe routine.

    For each size that was measured, the table has the least batch at which ours won, or null.
    """
    least_batches = _measured().get(family, {}).get(dtype.name)
    if least_batches is None:  # the vendors have no safe routine
        return True
    sizes = [int(size) for size in least_batches]
    size = min(rows, columns)
    nearest = min(sizes, key=lambda measured: abs(math.log(measured / max(size, 1))))
    least = least_batches[str(nearest)]
    return least is not None and batch >= least and size <= max(sizes)


@functools.cache
def _measured() -> dict[str, dict[str, dict[str, int | None]]]:
    table: dict[str, dict[str, dict[str, int | None]]] = json.loads(TABLE.read_bytes())
    return table
