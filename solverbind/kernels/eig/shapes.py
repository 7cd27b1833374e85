"""The sizes of the kernels' structs."""

from solverbind.commands import CommandList, DType, Stack, complex_type, real_type
from solverbind.kernels.sizes import round_up

QUAD = 4  # These four must agree with state.cuh.
EXTRA_ROWS = 8
STATE_BYTES = 16
SWEEP_BYTES = 12
WINDOW_STEPS = 32  # as in window.cuh
BALANCE_ENTRY_BYTES = 16  # the size of `BalanceEntry` in balance.cuh


def reflector3_bytes(dtype: DType) -> int:
    """The size of `Reflector3` in reflector3.cuh."""
    return round_up(2 * dtype.itemsize + real_type(dtype).itemsize, 16)


def packed_bytes(n: int, dtype: DType) -> int:
    """The size of a `Packed` matrix of order n, in small_block.cuh."""
    return n * (n + 3) // 2 * dtype.itemsize


def chain_state_bytes(bulges: int, dtype: DType) -> int:
    """The size of `ChainState` in window.cuh."""
    shifts = 2 * complex_type(dtype).itemsize
    return bulges * ((WINDOW_STEPS + 1) * reflector3_bytes(dtype) + shifts) + 32


def chain_bytes(bulges: int, dtype: DType) -> int:
    """The size of `Chain` in window.cuh."""
    window = WINDOW_STEPS + 3 * bulges
    values = 2 * bulges * complex_type(dtype).itemsize
    return chain_state_bytes(bulges, dtype) + values + window * (window + 1) * dtype.itemsize


def struct_scratch(commands: CommandList, batch: int, count: int, size: int) -> Stack:
    """Allocates scratch for `count` structs of `size` bytes per member."""
    return commands.scratch((batch, count, 1), f"V{size}")
