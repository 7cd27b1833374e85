"""The layout of rows in shared memory, as tile.cuh and panels.cuh expect it."""

from solverbind.kernels.sizes import ceil_div
from solverbind.tape import DType

PACKET_BYTES = 16
RUN = 8  # rows of a trailing product that a thread has under way
SIDES = 1


def odd_packets(size: int) -> int:
    """Bytes, padded so that lanes this far apart read packets from different banks."""
    return (ceil_div(size, PACKET_BYTES) | 1) * PACKET_BYTES


def pitch(width: int, dtype: DType) -> int:
    return odd_packets(width * dtype.itemsize) // dtype.itemsize


def divisor_bytes(dtype: DType) -> int:
    return 16 if dtype.char in "fF" else 32


def panel_bytes(rows: int, width: int, dtype: DType) -> int:
    return (max(rows, width) + RUN) * pitch(width, dtype) * dtype.itemsize


def panel_constants(width: int, dtype: DType) -> dict[str, int]:
    return {"WIDTH": width, "PITCH": pitch(width, dtype), "RUN": RUN, "SIDES": SIDES}
