"""The eigenpairs of a real tridiagonal matrix, by divide and conquer.

The values do not depend on the stored vectors, whose type, `Kept`, may be narrower.
"""

from typing import NamedTuple

from solverbind.commands import CommandList, InfoArray, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# By item size. Above this, the vectors crowd shared memory, and the vendor's product is faster.
LARGEST_LEAF = {4: 128, 8: 64}
CHUNK = {4: 32, 8: 16}  # rows of a vector that a thread sums at a time
ARRAYS = 11  # reals for each eigenpair of a merge: a Pole, a Root and up to three more
FAST_STEPS = 12  # a root takes about three, and after these it is bisected
MAX_THREADS = 512
LANES = 4  # that share a root above the leaves, for a short batch's sake. A long one is no slower
PHASES = 4  # of merge_pieces.cu
# From this order, a merge is worth a launch a phase, on multiprocessors that would be idle.
MIN_TO_SHARE, THREADS_A_PART = 256, 128


class Spectrum(NamedTuple):
    """As `Spectrum` in merge.cuh."""

    pairs: Stack | None
    w: Stack | None
    exponents: Stack


class Merges(NamedTuple):
    """On their diagonals, each piece's vectors in its halves' bases: the rows for either half."""

    first: Stack
    second: Stack


def boundary(n: int, depth: int, index: int) -> int:
    """Where piece `index` starts, of 2 ** depth nearly equal ones."""
    return index * n >> depth


def leaf_depth(commands: CommandList, bands: Stack) -> int:
    """How often the matrix is halved before its pieces are solved on chip."""
    size, depth = bands.dtype.itemsize, 0
    while (order := ceil_div(bands.rows, 2**depth)) > LARGEST_LEAF[size] or (
        _leaf_entries(order, size, True) * size > commands.limits.shared_bytes
    ):
        depth += 1
    return depth


def _team_size(order: int) -> int:
    return max(next_power_of_two(order), 4) if order <= WARP else round_up(order, WARP)


def _leaf_entries(order: int, itemsize: int, vectors: bool) -> int:
    team = _team_size(order)
    return run_pitch(ARRAYS * team + vectors * order * run_pitch(team, itemsize), itemsize)


def solve_leaves(
    commands: CommandList,
    bands: Stack,
    depth: int,
    spectrum: Spectrum,
    z: Stack | None,
    info: InfoArray,
) -> None:
    """Fills the diagonal blocks of `z`."""
    order, size = ceil_div(bands.rows, 2**depth), bands.dtype.itemsize
    team, entries = _team_size(order), _leaf_entries(order, size, bool(z))
    shape = teams(bands.batch << depth, team, entries * size)
    source = kernel(
        "eigh/solve_leaves.cu", bands.dtype, SIZE=team, PITCH=run_pitch(team, size),
        CHUNK=CHUNK[size], VECTORS=bool(z), THREADS=shape["threads"], FAST_STEPS=FAST_STEPS,
        LANES=1, Kept=(z or bands).dtype,
    )  # fmt: skip
    arguments = (bands, bands.rows, depth, *spectrum, z, info, entries)
    commands.launch(source, Long(bands.batch), *arguments, **shape)


def merge_pieces(
    commands: CommandList,
    bands: Stack,
    depth: int,
    spectrum: Spectrum,
    merges: Merges | None,
    info: InfoArray,
) -> None:
    """Leaves 2 ** depth pieces."""
    order, tasks = ceil_div(bands.rows, 2**depth), bands.batch << depth
    parts = min(commands.limits.multiprocessors // tasks, ceil_div(order * LANES, THREADS_A_PART))
    parts = parts if order >= MIN_TO_SHARE and parts > 1 else 1
    entries = ARRAYS * round_up(order, 4)
    spilled = parts > 1 or entries * bands.dtype.itemsize > commands.limits.shared_bytes
    wanted = ceil_div(order, parts) * LANES
    rounds = ceil_div(wanted, MAX_THREADS)
    source = kernel(
        "eigh/merge_pieces.cu", bands.dtype, THREADS=MAX_THREADS, LANES=LANES, SPILLED=spilled,
        FAST_STEPS=FAST_STEPS, Kept=(merges.first if merges else bands).dtype,
    )  # fmt: skip
    together = 1 if parts > 1 else PHASES
    with commands.frame():
        spill = commands.scratch((tasks, entries, 1), bands.dtype) if spilled else None
        for begin in range(0, PHASES, together):
            commands.launch(
                source,
                *(bands, bands.rows, depth, *spectrum, *(merges or (None, None)), spill),
                *(info, parts, begin, begin + together),
                blocks=tasks * parts,
                threads=round_up(ceil_div(wanted, rounds), WARP),
                shared_bytes=0 if spilled else entries * bands.dtype.itemsize,
            )
