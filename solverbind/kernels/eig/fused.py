"""Launches eig_fused.cu, in which a few lanes solve a small matrix in shared memory."""

from solverbind.commands import CommandList, InfoArray, Stack, complex_type
from solverbind.kernels.eig.shapes import BALANCE_ENTRY_BYTES
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

SIZES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)  # the largest order of each compiled kernel
MAX_ORDER = SIZES[-1]
MAX_EXACT_ORDER = 4  # Up to this order a kernel serves one size, and its loops unroll.

# Fewer lanes per matrix repeat less of the serial work, until too few warps fit in shared memory.
BYTES_PER_LANE = 560
MAX_OCCUPANCY = 16  # blocks per multiprocessor, which leaves each thread 128 registers


def solve(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    size = next(size for size in SIZES if size >= a.rows)
    extra_bytes = complex_type(a.dtype).itemsize + BALANCE_ENTRY_BYTES
    member_bytes = (size | 1) * ((2 if v else 1) * size * a.dtype.itemsize + extra_bytes)
    width = next_power_of_two(min(ceil_div(member_bytes, BYTES_PER_LANE), size))
    shared_bytes = WARP // width * member_bytes
    # Without this launch bound, the compiler saves registers by delaying loads until their use.
    occupancy = min(commands.limits.shared_bytes // shared_bytes, MAX_OCCUPANCY)
    shape = {"N": size, "EXACT": size <= MAX_EXACT_ORDER, "WIDTH": width, "OCCUPANCY": occupancy}
    commands.launch_batch(
        kernel("eig/eig_fused.cu", a.dtype, VECTORS=bool(v), **shape),
        *(a.batch, a, a.rows, w, v, info),
        per_block=WARP // width,
        threads=WARP,
        shared_bytes=shared_bytes,
    )
