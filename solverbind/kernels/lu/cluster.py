"""getrf of a tall panel on a cluster of blocks, for batches that leave multiprocessors idle."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, run_pitch
from solverbind.kernels.source import kernel

THREADS = 256
ROW_BYTES, THREAD_BYTES = 256, 512  # in a thread's registers: of one row, and of all its rows
MIN_WIDTH = 8


def panel_width(commands: CommandList, panel: Stack) -> int:
    """How many of the columns a cluster takes at once. It is 0 if one block is the better."""
    blocks, _, width = _shape(commands, panel)
    is_idle = commands.limits.has_idle_clusters(panel.batch * blocks)
    fits = (
        width >= MIN_WIDTH and _shared_bytes(panel, blocks, width) <= commands.limits.shared_bytes
    )
    return min(width, panel.columns) if is_idle and fits else 0


def factor_panel(commands: CommandList, panel: Stack, pivots: Stack, offset: int) -> None:
    """Factors in place. The pivots count from 1, in a matrix with `offset` more rows above."""
    blocks, slots, width = _shape(commands, panel)
    shared_bytes = _shared_bytes(panel, blocks, width)
    source = kernel(
        "lu/lu_cluster_panel.cu", panel.dtype, BLOCKS=blocks, THREADS=THREADS, SLOTS=slots,
        WIDTH=width, PITCH=run_pitch(width, panel.dtype.itemsize), SHARED_BYTES=shared_bytes,
    )  # fmt: skip
    commands.launch(
        *(source, panel, pivots, panel.rows, panel.columns, offset),
        blocks=panel.batch * blocks,
        threads=THREADS,
        shared_bytes=shared_bytes,
    )


def _shape(commands: CommandList, panel: Stack) -> tuple[int, int, int]:
    """The blocks of a cluster, the rows of a thread, and the columns."""
    parts = next_power_of_two(ceil_div(panel.rows, THREADS))
    blocks = min(parts, commands.limits.cluster_blocks)
    slots = parts // blocks
    return blocks, slots, min(ROW_BYTES, THREAD_BYTES // slots) // panel.dtype.itemsize


def _shared_bytes(panel: Stack, blocks: int, width: int) -> int:
    """The size of `SharedStorage` in lu_cluster_panel.cu."""
    size = panel.dtype.itemsize
    offers = 2 * (blocks + THREADS // WARP) * (width * size + 16)
    return offers + THREADS * run_pitch(width, size) * size + 16
