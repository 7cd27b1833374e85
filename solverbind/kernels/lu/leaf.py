"""Triangular solves (trsm) of a few matrices, with the triangle and the unknowns on chip."""

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.lu.tiles import divisor_bytes
from solverbind.kernels.lu.triangular import Triangle
from solverbind.kernels.sizes import WARP, ceil_div, run_pitch
from solverbind.kernels.source import kernel

THREADS, TRSV_THREADS = 256, 512
ORDERS = {4: (128, 64), 8: (128, 64), 16: (64, 32)}  # by item size, the preferred first
WIDTHS = {4: 32, 8: 32, 16: 16}
MAX_BLOCKS_EACH = 2  # for each multiprocessor. The warps repeat each other's work.


def is_faster(commands: CommandList, x: Stack) -> bool:
    return x.batch * ceil_div(x.columns, WARP) <= MAX_BLOCKS_EACH * commands.limits.multiprocessors


def block_constants(order: int, dtype: DType) -> dict[str, int]:
    """Those of diagonal_block.cuh, with room beside the block for either kernel's vectors."""
    size = dtype.itemsize
    width, pitch = WIDTHS[size], run_pitch(WIDTHS[size], size)
    tiles = order // width * (order // width + 1) // 2
    for_trsm, for_trsv = 2 * WARP * width, (TRSV_THREADS // WARP + 1) * order
    entries = tiles * width * pitch + max(for_trsm, for_trsv)
    shared_bytes = entries * size + order * divisor_bytes(dtype) + 16
    return {"ORDER": order, "WIDTH": width, "PITCH": pitch, "SHARED_BYTES": shared_bytes}


def max_order(commands: CommandList, dtype: DType) -> int:
    limit = commands.limits.shared_bytes
    return next(
        x for x in ORDERS[dtype.itemsize] if block_constants(x, dtype)["SHARED_BYTES"] <= limit
    )


def solve(commands: CommandList, triangle: Triangle, x: Stack, info: InfoArray) -> None:
    """Overwrites `x`. A zero on the diagonal fails its member, if `info` has statuses."""
    constants = block_constants(min(y for y in ORDERS[x.dtype.itemsize] if y >= x.rows), x.dtype)
    commands.launch(
        kernel("lu/lu_trsm_leaf.cu", x.dtype, THREADS=THREADS, **constants),
        *(*triangle.arguments, x, x.rows, x.columns, info),
        blocks=x.batch * ceil_div(x.columns, WARP),
        threads=THREADS,
        shared_bytes=constants["SHARED_BYTES"],
    )
