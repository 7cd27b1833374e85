"""Small matrices, each solved whole by a few lanes in shared memory."""

from solverbind.commands import CommandList, InfoArray, Stack, complex_type
from solverbind.kernels.eig.shapes import LINE_BYTES
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

SIZES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32)  # the most rows of each compiled kernel
LARGEST = SIZES[-1]
LARGEST_EXACT = 4  # up to here a kernel serves one size, and its loops unroll

# Fewer lanes a matrix repeat less of the serial work, until too few warps fit in shared memory.
BYTES_A_LANE = 560
MAX_BLOCKS = 16  # on a multiprocessor, which leaves a thread 128 registers


def solve(commands: CommandList, a: Stack, w: Stack, v: Stack | None, info: InfoArray) -> None:
    size = next(size for size in SIZES if size >= a.rows)
    beside = complex_type(a.dtype).itemsize + LINE_BYTES
    member_bytes = (size | 1) * ((2 if v else 1) * size * a.dtype.itemsize + beside)
    width = next_power_of_two(min(ceil_div(member_bytes, BYTES_A_LANE), size))
    shared_bytes = WARP // width * member_bytes
    # With no such bound, the compiler saves registers by putting loads off until they are needed.
    resident = min(commands.limits.shared_bytes // shared_bytes, MAX_BLOCKS)
    shape = {"N": size, "EXACT": size <= LARGEST_EXACT, "WIDTH": width, "RESIDENT": resident}
    commands.launch_batch(
        kernel("eig/eig_fused.cu", a.dtype, VECTORS=bool(v), **shape),
        *(a.batch, a, a.rows, w, v, info),
        per_block=WARP // width,
        threads=WARP,
        shared_bytes=shared_bytes,
    )
