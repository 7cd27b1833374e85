"""The Hessenberg reduction of the staged route (gehrd and orghr)."""

from solverbind.commands import CommandList, Long, Stack
from solverbind.kernels.eig.shapes import QUAD
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

ROW_BYTES_PER_WARP = 128  # A matrix in shared memory gets a warp for this much of a row.
MAX_WARPS = 16
MIN_MULTIBLOCK_ROWS = 384  # From this order, each pass is worth a launch of its own.
MIN_BLOCKS_PER_MATRIX = 4  # With fewer, those launches cost more than they save.
MULTIBLOCK_STRIPS = 32
WORK_VECTORS = 4  # in `WorkVectors` of eig_hessenberg.cu, besides the partial sums

HELD_BYTES = 256  # of the rows that one thread holds in registers
ROW_THREADS = 128


def reduce_trailing(commands: CommandList, h: Stack, n: int) -> None:
    """Reduces A in place. Once `reflect_rows` has followed, `h` holds H = Zᴴ A Z."""
    batch, rows, size = h.batch, h.columns, h.dtype.itemsize
    tiles = ceil_div(rows * size, 16 * WARP)
    blocks = min(commands.limits.multiprocessors // batch, tiles * MULTIBLOCK_STRIPS // MAX_WARPS)
    multiblock = n >= MIN_MULTIBLOCK_ROWS and blocks >= MIN_BLOCKS_PER_MATRIX

    warps = min(next_power_of_two(ceil_div(n * size, ROW_BYTES_PER_WARP)), MAX_WARPS)
    shared_bytes = (_sums(warps) + rows * (h.rows + WORK_VECTORS + warps + tiles)) * size
    on_chip = not multiblock and shared_bytes <= commands.limits.shared_bytes
    if not on_chip:
        warps, shared_bytes = MAX_WARPS, _sums(MAX_WARPS) * size
    blocks, strips = (blocks, MULTIBLOCK_STRIPS) if multiblock else (1, warps)
    vectors_shape = (batch, WORK_VECTORS + strips + tiles, rows)
    vectors = None if on_chip else commands.scratch(vectors_shape, h.dtype)

    shape = {
        "THREADS": warps * WARP,
        "MAX_STRIPS": strips,
        "MULTIBLOCK": multiblock,
        "ON_CHIP": on_chip,
    }
    reduction = kernel("eig/eig_hessenberg.cu", h.dtype, **shape)
    phases = 2 * (n - 1)
    together = 1 if multiblock else phases
    for first in range(0, phases, together):
        commands.launch(
            *(reduction, h, n, vectors, blocks, first, first + together),
            blocks=batch * (blocks if first % 2 else 1),
            threads=warps * WARP,
            shared_bytes=shared_bytes,
        )


def _sums(warps: int) -> int:
    """The value of `SUMS` in eig_hessenberg.cu."""
    return round_up(2 * warps + 1, QUAD)


def reflect_rows(commands: CommandList, h: Stack, z: Stack | None, n: int) -> None:
    width = min(max(next_power_of_two(n) // 16, 8), WARP)
    quads = next_power_of_two(ceil_div(n, width * QUAD))
    rows = min(max(HELD_BYTES // (quads * QUAD * h.dtype.itemsize), 1), 4)
    lanes = h.batch * (2 if z else 1) * round_up(ceil_div(n, rows) * width, WARP)
    shape = {"THREADS": ROW_THREADS, "WIDTH": width, "QUADS": quads, "ROWS": rows}
    commands.launch(
        *(kernel("eig/eig_reflect_rows.cu", h.dtype, **shape), Long(h.batch), h, z, n),
        blocks=ceil_div(lanes, ROW_THREADS),
        threads=ROW_THREADS,
    )
