"""getrf of a matrix of any shape by one block, and laswp in the columns beside a panel."""

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.lu.tiles import PACKET_BYTES, panel_bytes, panel_constants
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

MAX_ROWS = 2**16  # A row's position has 16 bits in the pivot search.
MAX_THREADS = 512  # This leaves each thread 128 registers.
# In float32 a lane can hold two rows, so one warp takes this order, and needs no barrier.
MAX_ONE_WARP_ORDER = 64
REGISTER_BYTES = 256  # how much of a panel one thread holds in registers
MAX_WIDTH = {"f": 32, "c": 16}  # by dtype kind: a wider complex panel takes 3 s to compile
MIN_WIDTH = 4
PIVOT_STATE_BYTES = 640  # for `PivotState` in lu_block.cu
LASWP_THREADS = 256


def factor(
    commands: CommandList,
    a: Stack,
    lu: Stack,
    pivots: Stack,
    info: InfoArray,
    scale_exponents: Stack | None = None,
) -> None:
    """Factors `a` into `lu` and `pivots`, and sets every status.

    With `scale_exponents`, which has one entry a member, a member near overflow is scaled down.
    """
    _launch(commands, a, lu, pivots, 0, info, scale_exponents)


def sub_panel_width(commands: CommandList, lu: Stack) -> int:
    """How many columns of this height the kernel eliminates at a time."""
    fitting = REGISTER_BYTES // (_slots(lu) * lu.dtype.itemsize)
    width = max(min(fitting, MAX_WIDTH[lu.dtype.kind]), MIN_WIDTH)
    capacity = commands.limits.shared_bytes - PIVOT_STATE_BYTES
    while width > MIN_WIDTH and panel_bytes(lu.rows, width, lu.dtype) > capacity:
        width //= 2
    return width


def factor_panel(commands: CommandList, lu: Stack, pivots: Stack, first: int, width: int) -> None:
    """Factors, in place, `width` columns from the diagonal entry `first` down."""
    panel = lu.part[:, first:, first : first + width]
    _launch(commands, None, panel, pivots.part[:, first:], first, InfoArray(None))


def laswp(commands: CommandList, lu: Stack, pivots: Stack, first: int, width: int) -> None:
    """Applies the row interchanges of a factored panel to all the other columns."""
    padded_width = max(next_power_of_two(width), WARP)
    commands.launch(
        kernel("lu/lu_laswp.cu", lu.dtype, PANEL=padded_width, THREADS=LASWP_THREADS),
        *(lu, pivots, lu.columns, first, min(width, lu.rows - first), width),
        blocks=lu.batch * ceil_div(lu.columns - width, WARP),
        threads=LASWP_THREADS,
        shared_bytes=4 * padded_width * pivots.dtype.itemsize,
    )


def _slots(lu: Stack) -> int:
    """How many rows of a panel each thread holds."""
    if lu.dtype == "float32" and max(lu.rows, lu.columns) <= MAX_ONE_WARP_ORDER:
        return 2
    return next_power_of_two(ceil_div(lu.rows, MAX_THREADS))


def _launch(
    commands: CommandList,
    a: Stack | None,
    lu: Stack,
    pivots: Stack,
    offset: int,
    info: InfoArray,
    scale_exponents: Stack | None = None,
) -> None:
    assert lu.rows <= MAX_ROWS and (lu.strides[2] == 1 or lu.columns == 1)
    slots, width = _slots(lu), sub_panel_width(commands, lu)
    threads = round_up(ceil_div(lu.rows, slots), WARP)
    size = panel_bytes(lu.rows, width, lu.dtype)
    on_chip = PIVOT_STATE_BYTES + size <= commands.limits.shared_bytes
    source = kernel(
        "lu/lu_block.cu",
        lu.dtype,
        SLOTS=slots,
        ON_CHIP=on_chip,
        ONE_WARP=threads == WARP,
        SKIP_EMPTY_WARPS=a is not None,
        MAX_THREADS=MAX_THREADS,
        PIVOT_STATE_BYTES=PIVOT_STATE_BYTES,
        **panel_constants(width, lu.dtype),
    )
    with commands.frame():
        entries, panel_offset = size // lu.dtype.itemsize, PIVOT_STATE_BYTES // PACKET_BYTES
        spilled = None if on_chip else commands.scratch((lu.batch, entries, 1), lu.dtype)
        commands.launch(
            source,
            *(a, lu, pivots, spilled, lu.rows, lu.columns),
            *(offset, panel_offset, scale_exponents, info),
            blocks=lu.batch,
            threads=threads,
            shared_bytes=PIVOT_STATE_BYTES + size * on_chip,
        )
