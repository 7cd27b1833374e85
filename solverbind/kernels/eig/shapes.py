"""The sizes of the kernels' structs."""

from solverbind.commands import CommandList, DType, Stack, complex_type, real_type
from solverbind.kernels.sizes import round_up

QUAD = 4  # these four follow state.cuh
EXTRA_ROWS = 8
STATE_BYTES = 16
SWEEP_BYTES = 12
DURATION = 32  # as in window.cuh
LINE_BYTES = 16  # of `Line` in balance.cuh


def step_bytes(dtype: DType) -> int:
    """Of `Step` in step.cuh."""
    return round_up(2 * dtype.itemsize + real_type(dtype).itemsize, 16)


def packed_bytes(n: int, dtype: DType) -> int:
    """Of `Packed` in block.cuh."""
    return n * (n + 3) // 2 * dtype.itemsize


def convoy_bytes(bulges: int, dtype: DType) -> int:
    """Of `Convoy` in window.cuh."""
    shifts = 2 * complex_type(dtype).itemsize
    return bulges * ((DURATION + 1) * step_bytes(dtype) + shifts) + 32


def train_bytes(bulges: int, dtype: DType) -> int:
    """Of `Train` in window.cuh."""
    window = DURATION + 3 * bulges
    values = 2 * bulges * complex_type(dtype).itemsize
    return convoy_bytes(bulges, dtype) + values + window * (window + 1) * dtype.itemsize


def records(commands: CommandList, batch: int, count: int, size: int) -> Stack:
    """Scratch for `count` structs of `size` bytes a member."""
    return commands.scratch((batch, count, 1), f"V{size}")
