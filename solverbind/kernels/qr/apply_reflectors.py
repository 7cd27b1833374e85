"""Applies or accumulates reflectors (ormqr, orgqr). Each block holds a strip of the result."""

import enum

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.qr import tiles
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

THREADS = 256
THREAD_BYTES = 512  # half of a thread's registers
CHUNK_BYTES = 2**14
# At this height, two complex128 columns a thread spill, and take twice as long.
SPILLING_HEIGHT = 512
STEP_LATENCY = 50  # in instructions


class Applied(enum.IntEnum):
    QH_TIMES_SOURCE = 0  # Qᴴ source (ormqr), which also fails the members where that is not finite
    Q = 1  # Q's leading columns (orgqr)
    W = 2  # the W of the WY form Q = I - W Vᴴ, which is V times larft's T


def apply_reflectors(
    commands: CommandList,
    product: Applied,
    v: Stack,
    tau: Stack,
    target: Stack,
    info: InfoArray,
    source: Stack | None = None,
) -> None:
    """Writes the `product` to `target`, which may be `source`. `v` is column-major."""
    (batch, m, n), dtype = target.shape, target.dtype
    tile = _strip(batch, m, n, dtype, commands.limits.multiprocessors)
    chunk = min(CHUNK_BYTES // (tile.height * dtype.itemsize), tile.height // 8)
    direct = tile.is_direct(source, target)
    constants = tiles.constants(tile, dtype, 2 * chunk, staged=not direct)
    constants["RESIDENT_BLOCKS"] = 1  # A prefetched chunk takes registers too.
    commands.launch(
        kernel(
            "qr/apply_reflectors.cu",
            dtype,
            **constants,
            DIRECT=direct,
            CHUNK=chunk,
            PRODUCT=product,
        ),
        *(batch, v, tau, v.columns, source, target, m, n, info),
        blocks=batch * ceil_div(n, tile.width),
        threads=THREADS,
        shared_bytes=(constants["TAU_OFFSET"] + 2 * chunk) * dtype.itemsize,
    )


def _strip(batch: int, m: int, n: int, dtype: DType, multiprocessors: int) -> tiles.Tile:
    """The tile for a strip that has the shortest estimated time.

    Wide strips take fewer instructions for a column, and narrow ones fill the GPU.
    """
    height = max(next_power_of_two(m), WARP)
    narrow = dtype == "complex128" and height == SPILLING_HEIGHT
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
