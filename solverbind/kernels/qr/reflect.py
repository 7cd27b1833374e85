"""Products with a run of reflectors, a strip of the result in the registers of each block."""

import enum

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.qr import tiles
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

THREADS = 256
THREAD_BYTES = 512  # half of a thread's registers
CHUNK_BYTES = 2**14
NARROW_HEIGHT = 512  # at which two double complex columns a thread spill, and take twice as long
STEP_LATENCY = 50  # in instructions


class Product(enum.IntEnum):
    TIMES_MATRIX = 0  # Qᴴ source, which also fails the members where that is not finite
    Q = 1  # its leading columns
    Y = 2  # of Q = I - Y Vᴴ


def reflect(
    commands: CommandList,
    product: Product,
    v: Stack,
    tau: Stack,
    target: Stack,
    info: InfoArray,
    source: Stack | None = None,
) -> None:
    """`v` is column-major, and `target` may be `source`."""
    (batch, m, n), dtype = target.shape, target.dtype
    tile = _strip(batch, m, n, dtype, commands.limits.multiprocessors)
    chunk = min(CHUNK_BYTES // (tile.height * dtype.itemsize), tile.height // 8)
    direct = tile.is_direct(source, target)
    constants = tiles.constants(tile, dtype, 2 * chunk, staged=not direct)
    constants["BLOCKS"] = 1  # a chunk waits in registers too
    commands.launch(
        kernel("qr/reflect.cu", dtype, **constants, DIRECT=direct, CHUNK=chunk, PRODUCT=product),
        *(batch, v, tau, v.columns, source, target, m, n, info),
        blocks=batch * ceil_div(n, tile.width),
        threads=THREADS,
        shared_bytes=(constants["TAU_OFFSET"] + 2 * chunk) * dtype.itemsize,
    )


def _strip(batch: int, m: int, n: int, dtype: DType, multiprocessors: int) -> tiles.Tile:
    """Wide strips take fewer instructions for a column, and narrow ones fill the chip."""
    height = max(next_power_of_two(m), WARP)
    narrow = dtype == "complex128" and height == NARROW_HEIGHT
    candidates = [
        tiles.Tile(down, THREADS // down, height // down, columns)
        for down in (2, 4, 8, 16, 32)
        for columns in (4, 2, 1)
        if height // down * columns * dtype.itemsize <= THREAD_BYTES // (1 + narrow)
    ]

    def duration(tile: tiles.Tile) -> float:
        waves = ceil_div(batch * ceil_div(n, tile.width), multiprocessors)
        shuffles = tile.columns * (tile.down.bit_length() - 1)
        return waves * (STEP_LATENCY + tile.rows * (2 * tile.columns + 1) + 3 * shuffles)

    return min(candidates, key=duration)
