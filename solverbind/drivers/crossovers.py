"""Where one route overtakes another. Every threshold that chooses a driver is here."""

import functools
import json
import math
from pathlib import Path

from solverbind.runtime.threads import count_cores
from solverbind.tape import DType

# Written by `python -m benchmarks.crossovers`.
TABLE = Path(__file__).with_name("crossovers.json")

# Host LAPACK on one core: seconds for a call, and for each of rows * columns * min(rows, columns).
HOST_SECONDS = {
    "cholesky": (1e-7, 2e-11),
    "lu": (2e-7, 4e-11),
    "inv": (4e-7, 1.2e-10),
    "qr": (8e-7, 2e-10),
    "eigh": (2e-6, 6e-10),
    "svd": (3e-6, 1.2e-9),
    "eig": (4e-6, 3e-9),
}
SMALL_MATRIX_ROWS = 100  # below this, LAPACK's time falls more slowly than the cube
COPY_SECONDS = 3e-4
COPY_BYTES_PER_SECOND = 5e9


def gpu_pays(family: str, batch: int, rows: int, columns: int, dtype: DType) -> bool:
    """Whether the host would take longer than copying the arrays to a GPU and back."""
    per_call, per_cube = HOST_SECONDS[family]
    cube = rows * columns * (min(rows, columns) + SMALL_MATRIX_ROWS) * dtype.itemsize / 8
    host = batch * (per_call + per_cube * cube) / max(min(count_cores(), batch), 1)
    copies = COPY_SECONDS + 3 * batch * rows * columns * dtype.itemsize / COPY_BYTES_PER_SECOND
    return host > 2 * copies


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
