"""Sizes in shared memory, as divisor.cuh and panels.cuh expect them."""

from solverbind.commands import DType
from solverbind.kernels.sizes import run_pitch

PACKET_BYTES = 16
RUN = 8  # how many rows of the trailing update a thread works on at once


def divisor_bytes(dtype: DType) -> int:
    return 16 if dtype.char in "fF" else 32


def panel_bytes(rows: int, width: int, dtype: DType) -> int:
    return (max(rows, width) + RUN) * run_pitch(width, dtype.itemsize) * dtype.itemsize


def panel_constants(width: int, dtype: DType) -> dict[str, int]:
    return {"WIDTH": width, "PITCH": run_pitch(width, dtype.itemsize), "RUN": RUN}
