"""A tridiagonal reduction, or its end, where a matrix fits in one team's registers."""

from solverbind.commands import CommandList, DType, InfoArray, Long, Stack
from solverbind.kernels.sizes import ceil_div, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# For each item size: the largest order, the lanes and the warps of each team that keeps a matrix in
# its registers. Fewer threads are faster, until each holds about 128 registers' worth.
TEAMS = {
    4: ((16, 8, 1), (32, 16, 1), (64, 32, 1), (96, 32, 3), (128, 32, 4)),
    8: ((16, 8, 1), (32, 16, 1), (64, 32, 2), (96, 32, 6), (128, 32, 8)),
    16: ((16, 8, 1), (32, 32, 1), (64, 32, 4), (96, 32, 8)),
}


def max_order(dtype: DType) -> int:
    return TEAMS[dtype.itemsize][-1][0]


def reduce(
    commands: CommandList,
    a: Stack,
    bands: Stack,
    reflectors: Stack | None,
    taus: Stack,
    exponents: Stack | None,
    info: InfoArray,
) -> None:
    n, size = a.rows, a.dtype.itemsize
    lanes, warps = next((lanes, warps) for largest, lanes, warps in TEAMS[size] if n <= largest)
    span = 16 // size * warps
    rows, packets = ceil_div(n, lanes), ceil_div(round_up(n, 4), span)
    length = round_up(max(rows * lanes, packets * span), 4)
    # Shorter stages skip more finished work, and take longer to compile.
    stage = 8 if n <= 32 else 32 if n > 64 and a.dtype.kind == "c" else 16
    shared_entries = run_pitch((1 + 3 * warps) * length, size)
    shape = teams(a.batch, lanes * warps, shared_entries * size)
    source = kernel(
        "eigh/reduce_in_registers.cu", a.dtype, LANES=lanes, WARPS=warps, ROWS=rows,
        PACKETS=packets, STAGE=stage, LENGTH=length,
        SHARED_ENTRIES=shared_entries, VECTORS=bool(reflectors), THREADS=shape["threads"],
        ROW_MAJOR=a.strides[2] == 1, Stored=taus.dtype,
    )  # fmt: skip
    commands.launch(source, Long(a.batch), a, n, bands, reflectors, taus, exponents, info, **shape)
