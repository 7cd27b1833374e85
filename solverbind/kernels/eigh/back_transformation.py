"""From the vectors of a tridiagonal matrix to those of the matrix that was reduced to it."""

from solverbind.commands import CommandList, InfoArray, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# By item size. Above this order, blocks of reflectors and the vendor's product are faster.
LARGEST = {4: 256, 8: 128, 16: 96}
BLOCK = 64  # reflectors whose products fill 64 KB in the widest dtype
TILE_SIDE, ROWS_SUMMED_APART = 4, 32  # for those products
ROWS_TO_WEIGH, RUN = 128, 16

# A thread keeps this much of each of this many columns in its registers.
COLUMN_BYTES, COLUMNS = 128, 2
LARGEST_TEAM = 256
# The reflectors that a team stages at once are few enough for several teams to share a processor.
MAX_STAGED, STAGED_BYTES_PER_THREAD = 32, 128


def weigh_reflectors(commands: CommandList, v: Stack, taus: Stack) -> Stack:
    """The y for which each panel of BLOCK reflectors in `v` multiplies to I - y vᴴ."""
    (batch, n, _), size, panels = v.shape, v.dtype.itemsize, ceil_div(v.rows, BLOCK)
    y = commands.column_major_scratch((batch, n, round_up(n, RUN)), v.dtype)
    tiles = BLOCK // TILE_SIDE
    threads = round_up(tiles * (tiles + 1) // 2, WARP)
    shape = {"WIDTH": BLOCK, "SIDE": TILE_SIDE, "DEPTH": ROWS_SUMMED_APART, "THREADS": threads}
    with commands.frame():
        products = commands.scratch((batch, n, BLOCK), v.dtype)
        commands.launch(
            *(kernel("eigh/reflector_products.cu", v.dtype, **shape), v, n, products),
            blocks=batch * panels,
            threads=threads,
            shared_bytes=ROWS_SUMMED_APART * (BLOCK * size + 16),
        )
        commands.launch(
            kernel(
                "eigh/weigh_reflectors.cu", v.dtype, WIDTH=BLOCK, RUN=RUN, THREADS=ROWS_TO_WEIGH
            ),
            *(v, n, taus, products, y),
            blocks=batch * panels * ceil_div(n, ROWS_TO_WEIGH),
            threads=ROWS_TO_WEIGH,
            shared_bytes=BLOCK**2 * size,
        )
    return y.part[:, :, :n]


def back_transform(
    commands: CommandList, reflectors: Stack, taus: Stack, z: Stack, v: Stack, info: InfoArray
) -> None:
    """v = Q z, with NaN for the members that failed."""
    n, size = v.rows, v.dtype.itemsize
    lanes = next_power_of_two(ceil_div(n * size, COLUMN_BYTES))
    span = lanes * 16 // size
    length = round_up(n, span)
    threads = ceil_div(length, COLUMNS) * lanes
    team = ceil_div(threads, ceil_div(threads, LARGEST_TEAM))
    team = next_power_of_two(team) if team <= WARP else round_up(team, WARP)
    parts = ceil_div(n, team // lanes * COLUMNS)
    depth = min(max(STAGED_BYTES_PER_THREAD * team // (length * size), 1), length, MAX_STAGED)
    shared_entries = run_pitch(depth * (length + 1), size)
    shape = teams(v.batch * parts, team, shared_entries * size)
    source = kernel(
        "eigh/back_transform.cu", v.dtype, LANES=lanes, GROUPS=team // lanes, COLUMNS=COLUMNS,
        PACKETS=length // span, DEPTH=depth, SHARED_ENTRIES=shared_entries, PARTS=parts,
        THREADS=shape["threads"], ROW_MAJOR=v.strides[2] == 1,
    )  # fmt: skip
    arguments = (reflectors, taus, z, v, n, info)
    commands.launch(source, Long(v.batch), *arguments, **shape)
