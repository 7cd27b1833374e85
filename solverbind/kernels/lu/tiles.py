"""The layout of rows in shared memory, as tile.cuh and panels.cuh expect it."""

from solverbind.kernels.sizes import run_pitch
from solverbind.tape import DType

RUN = 8  # rows of a trailing product that a thread has under way
SIDES = 1


def divisor_bytes(dtype: DType) -> int:
    return 16 if dtype.char in "fF" else 32


def panel_bytes(rows: int, width: int, dtype: DType) -> int:
    return (max(rows, width) + RUN) * run_pitch(width, dtype.itemsize) * dtype.itemsize


def panel_constants(width: int, dtype: DType) -> dict[str, int]:
    return {"WIDTH": width, "PITCH": run_pitch(width, dtype.itemsize), "RUN": RUN, "SIDES": SIDES}
