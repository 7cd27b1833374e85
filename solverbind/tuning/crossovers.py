"""Where a GPU overtakes the host, and where our kernels overtake the vendor's routines."""

import functools
import json
import math
from collections.abc import ItemsView
from pathlib import Path
from typing import Any, NamedTuple

from solverbind.commands import DType
from solverbind.runtime.threads import count_cores
from solverbind.runtime.transfer import count_threads

# For each size that was measured, the least batch from which our kernels win, or None.
LeastBatches = dict[int, int | None]
Table = dict[str, dict[str, LeastBatches]]  # by family, and then by dtype

BUILT_IN = Path(__file__).with_name("crossovers.json")  # measured on Hopper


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
INTERLEAVED_SPEEDUP = 4  # the median over LAPACK's loop, for orders 3 to 80 on Zen 3
THREAD_EFFICIENCY = 0.5
GPU_PER_CALL = 8000  # beyond what a call on the host costs
COPY_PER_BYTE = 0.18  # on one thread. It falls as the root of their number


class Work(NamedTuple):
    """What the time of a call depends on."""

    family: str  # a key of COSTS
    batch: int
    rows: int
    columns: int
    dtype: DType


def serial_time(work: Work) -> float:
    """The nanoseconds that LAPACK takes on one core."""
    family, batch, rows, columns, dtype = work
    cost, entries, order = COSTS[family], rows * columns, min(rows, columns)
    each = HOST_PER_ROW * order + entries * (cost.per_entry + cost.per_entry_and_row * order)
    return DTYPE_FACTORS[dtype.name][0] * batch * each


def gpu_pays(work: Work, *, interleaved: bool = False) -> bool:
    """For host arrays: whether a GPU is the faster, with the copies there and back.

    `interleaved` says that the CPU would vectorise across members.
    """
    family, batch, rows, columns, dtype = work
    cost, entries, order = COSTS[family], rows * columns, min(rows, columns)
    threads = max(THREAD_EFFICIENCY * min(count_cores(), batch), 1)
    size, on_gpu = batch * entries * dtype.itemsize, DTYPE_FACTORS[dtype.name][1]
    copies = COPY_PER_BYTE * cost.copies * size / math.sqrt(count_threads(size))
    host = serial_time(work) / threads / (INTERLEAVED_SPEEDUP if interleaved else 1)
    return host > GPU_PER_CALL + on_gpu * cost.gpu_per_row * order + copies


def native_pays(least_batches: LeastBatches, batch: int, size: int) -> bool:
    """Whether our kernels beat the vendor's best safe routine, at the nearest size measured."""
    nearest = min(least_batches, key=lambda measured: abs(math.log(measured / max(size, 1))))
    least = least_batches[nearest]
    return least is not None and batch >= least


@functools.cache
def built_in_table() -> Table:
    return parse_table(BUILT_IN.read_bytes())


def parse_table(content: bytes) -> Table:
    """Raises `ValueError` for anything but what `format_table` writes."""
    return {
        family: {dtype: _parse_row(row) for dtype, row in _items(rows)}
        for family, rows in _items(json.loads(content))
    }


def _parse_row(row: object) -> LeastBatches:
    parsed = {int(size): least for size, least in _items(row)}
    for size, least in parsed.items():
        if not 0 < size < 2**31 or not (least is None or (type(least) is int and least > 0)):
            raise ValueError(f"size {size} has the batch count {least!r}")
    return parsed


def _items(mapping: object) -> ItemsView[str, Any]:
    if not isinstance(mapping, dict):
        raise ValueError(f"found {type(mapping).__name__} in place of a JSON object")
    return mapping.items()


def format_table(table: Table) -> str:
    """JSON, with a line for each family and dtype."""
    families = (
        f'  "{family}": {{\n'
        + ",\n".join(f'    "{dtype}": {json.dumps(row)}' for dtype, row in rows.items())
        + "\n  }"
        for family, rows in table.items()
    )
    return "{\n" + ",\n".join(families) + "\n}\n"
