"""Small matrices, each solved whole by a few lanes in shared memory."""

from solverbind.kernels.eig.shapes import line_bytes
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Long, Report, Stack, Tape, complex_type

LARGEST = 32
THREAD_LARGEST = 4  # a thread a matrix
LINES_A_LANE = 2
BUSY_THREADS = 132 * 256  # with fewer in all, more lanes a matrix cost nothing
THREADS = 32


def lanes(batch: int, n: int) -> int:
    fewest = 1 if n <= THREAD_LARGEST else next_power_of_two(ceil_div(n, LINES_A_LANE))
    return min(next_power_of_two(n) if batch * fewest < BUSY_THREADS else fewest, WARP)


def _shared_bytes(n: int, width: int, dtype: DType, vectors: bool) -> int:
    beside = complex_type(dtype).itemsize + line_bytes(dtype)
    return THREADS // width * (n | 1) * ((1 + vectors) * n * dtype.itemsize + beside)


def solve(tape: Tape, a: Stack, w: Stack, v: Stack | None, report: Report) -> None:
    n, vectors = a.rows, v is not None
    width = lanes(a.batch, n)
    while _shared_bytes(n, width, a.dtype, vectors) > tape.limits.shared_bytes and width < WARP:
        width *= 2
    tape.launch(
        kernel("eig/eig_fused.cu", a.dtype, N=n, WIDTH=width, THREADS=THREADS, VECTORS=vectors),
        *(Long(a.batch), a, w, v, report),
        blocks=ceil_div(a.batch * width, THREADS),
        threads=THREADS,
        shared_bytes=_shared_bytes(n, width, a.dtype, vectors),
    )
