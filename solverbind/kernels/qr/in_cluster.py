"""geqrf of a tall panel on a cluster of blocks, for batches that leave multiprocessors idle."""

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.lu import leaf
from solverbind.kernels.lu.triangular import Triangle
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, run_pitch
from solverbind.kernels.source import kernel

THREADS = 256
MIN_ROWS, MAX_COLUMNS = 4, 8  # of a thread
COLUMN_BYTES, THREAD_BYTES = 256, 512  # in a thread's registers: of one column, and of all


def panel_width(commands: CommandList, a: Stack) -> int:
    """How many columns of this height a cluster takes at once. It is 0 if none should."""
    blocks, rows, columns = _shape(commands, a)
    is_idle = commands.limits.has_idle_clusters(a.batch * blocks)
    width = min(columns * THREADS // WARP, leaf.max_order(commands, a.dtype))
    return width if is_idle and rows * a.dtype.itemsize <= COLUMN_BYTES else 0


def factor(commands: CommandList, a: Stack, v: Stack, w: Stack, tau: Stack, *, raw: bool) -> None:
    """Factors column-major `a` in place, and gives V and W of the WY form.

    Below R, `a` takes the reflectors if `raw`, and is otherwise left as it was.
    """
    (blocks, rows, columns), size = _shape(commands, a), a.dtype.itemsize
    width, pitch = columns * THREADS // WARP, run_pitch(rows, size)
    shared_bytes = ((4 * blocks + 1) * width + 2 * WARP * pitch) * size + 16
    source = kernel(
        "qr/qr_cluster_panel.cu", a.dtype, BLOCKS=blocks, THREADS=THREADS, ROWS=rows,
        COLUMNS=columns, PITCH=pitch, SHARED_BYTES=shared_bytes,
    )  # fmt: skip
    with commands.frame():
        products = commands.scratch((a.batch, width, width), a.dtype)
        commands.launch(
            *(source, a, v, w, tau, products, a.rows, a.columns, raw),
            blocks=a.batch * blocks,
            threads=THREADS,
            shared_bytes=shared_bytes,
        )
        inverse = products.part[:, : a.columns, : a.columns]
        leaf.solve(commands, Triangle(inverse.T, lower=True), w.T, InfoArray(None))


def _shape(commands: CommandList, a: Stack) -> tuple[int, int, int]:
    """The blocks of a cluster, and the rows and columns of a thread."""
    parts = next_power_of_two(ceil_div(a.rows, MIN_ROWS * WARP))
    blocks = min(parts, commands.limits.cluster_blocks)
    rows = parts // blocks * MIN_ROWS
    return blocks, rows, min(THREAD_BYTES // (rows * a.dtype.itemsize), MAX_COLUMNS)
