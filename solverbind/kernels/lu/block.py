"""LU of a matrix of any shape by one block, and the row exchanges beside a panel."""

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.lu.tiles import PACKET_BYTES, panel_bytes, panel_constants
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

MAX_ROWS = 2**16  # a position has 16 bits in the pivot search
MAX_THREADS = 512  # leaves each 128 registers
LARGEST_FOR_A_WARP = 64  # in float32, whose two rows fit a lane. One warp needs no barrier.
HELD_BYTES = 256  # of a panel in one thread's registers
WIDEST = {"f": 32, "c": 16}  # by kind: a wider complex panel takes 3 s to compile
NARROWEST = 4
BOOKKEEPING_BYTES = 640  # as lu_block.cu lays it out
EXCHANGE_THREADS = 256


def factor(
    commands: CommandList,
    a: Stack,
    lu: Stack,
    pivots: Stack,
    info: InfoArray,
    scale_exponents: Stack | None = None,
) -> None:
    """With `scale_exponents`
    , a member near overflow is scaled down, and they take its one shift."""
    _launch(commands, a, lu, pivots, 0, info, scale_exponents)


def sub_panel_width(commands: CommandList, lu: Stack) -> int:
    """How many columns of this height the kernel eliminates at a time."""
    held = HELD_BYTES // (_slots(lu) * lu.dtype.itemsize)
    width = max(min(held, WIDEST[lu.dtype.kind]), NARROWEST)
    room = commands.limits.shared_bytes - BOOKKEEPING_BYTES
    while width > NARROWEST and panel_bytes(lu.rows, width, lu.dtype) > room:
        width //= 2
    return width


def factor_panel(commands: CommandList, lu: Stack, pivots: Stack, first: int, width: int) -> None:
    """Factors, in place, `width` columns from the diagonal entry `first` down."""
    panel = lu.part[:, first:, first : first + width]
    _launch(commands, None, panel, pivots.part[:, first:], first, InfoArray(None))


def exchange_rows(commands: CommandList, lu: Stack, pivots: Stack, first: int, width: int) -> None:
    """Makes the exchanges of that panel in all the other columns."""
    listed = max(next_power_of_two(width), WARP)
    commands.launch(
        kernel("lu/lu_exchange.cu", lu.dtype, PANEL=listed, THREADS=EXCHANGE_THREADS),
        *(lu, pivots, lu.columns, first, min(width, lu.rows - first), width),
        blocks=lu.batch * ceil_div(lu.columns - width, WARP),
        threads=EXCHANGE_THREADS,
        shared_bytes=4 * listed * pivots.dtype.itemsize,
    )


def _slots(lu: Stack) -> int:
    if lu.dtype == "float32" and max(lu.rows, lu.columns) <= LARGEST_FOR_A_WARP:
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
    on_chip = BOOKKEEPING_BYTES + size <= commands.limits.shared_bytes
    source = kernel(
        "lu/lu_block.cu",
        lu.dtype,
        SLOTS=slots,
        ON_CHIP=on_chip,
        ONE_WARP=threads == WARP,
        RETIRING=a is not None,
        MAX_THREADS=MAX_THREADS,
        BOOKKEEPING_BYTES=BOOKKEEPING_BYTES,
        **panel_constants(width, lu.dtype),
    )
    with commands.frame():
        entries, reserved = size // lu.dtype.itemsize, BOOKKEEPING_BYTES // PACKET_BYTES
        spilled = None if on_chip else commands.scratch((lu.batch, entries, 1), lu.dtype)
        commands.launch(
            source,
            *(a, lu, pivots, spilled, lu.rows, lu.columns, offset, reserved, scale_exponents, info),
            blocks=lu.batch,
            threads=threads,
            shared_bytes=BOOKKEEPING_BYTES + size * on_chip,
        )
