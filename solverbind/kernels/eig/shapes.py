"""The sizes of the kernels' structs."""

from solverbind.kernels.sizes import round_up
from solverbind.tape import DType, real_type


def line_bytes(dtype: DType) -> int:
    """Of `Line` in balance.cuh."""
    real = real_type(dtype).itemsize
    return round_up(2 * real + 12, real)


def step_bytes(dtype: DType) -> int:
    """Of `Step` in step.cuh."""
    return round_up(2 * dtype.itemsize + real_type(dtype).itemsize, 16)


def packed_bytes(n: int, dtype: DType) -> int:
    """Of `Packed` in block.cuh."""
    return n * (n + 3) // 2 * dtype.itemsize
