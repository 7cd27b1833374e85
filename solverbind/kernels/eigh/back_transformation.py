"""From the vectors of a tridiagonal matrix to those of the matrix that was reduced to it."""

from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, run_pitch, teams
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape

# By item size: the most rows, and the columns, that a thread keeps in its registers.
TILES = {4: (32, 2), 8: (16, 2), 16: (8, 2)}
LARGEST = {4: 256, 8: 128, 16: 96}
BLOCK = 64  # reflectors whose products fill 64 KB in the widest dtype
ROWS_TO_WEIGH = 128
LARGEST_TEAM = 256
STAGED_BYTES = 16 * 1024
BLOCKS = 1


def weigh_reflectors(tape: Tape, v: Stack, taus: Stack, gram: Stack, y: Stack) -> None:
    """Fills the y for which the reflectors in `v` multiply to I - y vᴴ, given vᴴ v."""
    tape.launch(
        kernel("eigh/weigh_reflectors.cu", v.dtype, WIDTH=BLOCK, THREADS=ROWS_TO_WEIGH),
        *(v, taus, gram, y, v.rows, v.columns),
        blocks=v.batch * ceil_div(v.rows, ROWS_TO_WEIGH),
        threads=ROWS_TO_WEIGH,
        shared_bytes=BLOCK**2 * v.dtype.itemsize,
    )


def back_transform(
    tape: Tape, reflectors: Stack, taus: Stack, z: Stack, v: Stack, report: Report, conjugate: bool
) -> None:
    n, size = v.rows, v.dtype.itemsize
    rows, columns = TILES[size]
    lanes = min(next_power_of_two(ceil_div(n, rows)), WARP)
    span = lanes * 16 // size
    packets = ceil_div(n, span)
    length = packets * span
    parts = ceil_div(ceil_div(length, columns) * lanes, LARGEST_TEAM)
    wanted = ceil_div(length, columns * parts) * lanes
    team = next_power_of_two(wanted) if wanted <= WARP else ceil_div(wanted, WARP) * WARP
    parts = ceil_div(n, team // lanes * columns)
    depth = max(min(STAGED_BYTES * team // (LARGEST_TEAM // 2) // (length * size), length), 1)
    depth = min(depth, 32)
    shared_entries = run_pitch(depth * (length + 1), size)
    shape = teams(v.batch * parts, team, shared_entries * size)
    source = kernel(
        "eigh/back_transform.cu", v.dtype, LANES=lanes, GROUPS=team // lanes, COLUMNS=columns,
        PACKETS=packets, DEPTH=depth, SHARED_ENTRIES=shared_entries, THREADS=shape["threads"],
        PARTS=parts, ROW_MAJOR=v.strides[2] == 1, BLOCKS=BLOCKS,
    )  # fmt: skip
    arguments = (reflectors, taus, z, v, n, conjugate, report)
    tape.launch(source, Long(v.batch), *arguments, **shape)
