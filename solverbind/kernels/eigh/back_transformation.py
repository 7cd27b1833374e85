"""The back-transformation (ormtr): from a tridiagonal matrix's eigenvectors to the input's."""

from solverbind.commands import CommandList, InfoArray, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# The keys are item sizes. Above this order, the WY form with the vendor's GEMM is faster.
MAX_ORDER = {4: 256, 8: 128, 16: 96}
BLOCK = 64  # reflectors per panel. Their Vᴴ V fills 64 KB in the widest dtype.
TILE_SIDE, ROWS_SUMMED_APART = 4, 32  # for reflector_products.cu
WY_THREADS, RUN = 128, 16

# A thread keeps this much of each of this many columns in its registers.
COLUMN_BYTES, COLUMNS = 128, 2
MAX_TEAM = 256
# A team stages few enough reflectors at once for several teams to share a multiprocessor.
MAX_STAGED, STAGED_BYTES_PER_THREAD = 32, 128


def form_wy(commands: CommandList, v: Stack, taus: Stack) -> Stack:
    """Returns W of the WY form: each panel V of BLOCK reflectors multiplies to I - W Vᴴ."""
    (batch, n, _), size, panels = v.shape, v.dtype.itemsize, ceil_div(v.rows, BLOCK)
    w = commands.column_major_scratch((batch, n, round_up(n, RUN)), v.dtype)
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
            kernel("eigh/form_wy.cu", v.dtype, WIDTH=BLOCK, RUN=RUN, THREADS=WY_THREADS),
            *(v, n, taus, products, w),
            blocks=batch * panels * ceil_div(n, WY_THREADS),
            threads=WY_THREADS,
            shared_bytes=BLOCK**2 * size,
        )
    return w.part[:, :, :n]


def back_transform(
    commands: CommandList, reflectors: Stack, taus: Stack, z: Stack, v: Stack, info: InfoArray
) -> None:
    """v = Q z, with NaN for the members that failed."""
    n, size = v.rows, v.dtype.itemsize
    lanes = next_power_of_two(ceil_div(n * size, COLUMN_BYTES))
    span = lanes * 16 // size
    length = round_up(n, span)
    threads = ceil_div(length, COLUMNS) * lanes
    team = ceil_div(threads, ceil_div(threads, MAX_TEAM))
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
