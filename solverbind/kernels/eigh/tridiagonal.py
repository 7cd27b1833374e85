"""The kernels of divide and conquer for a real tridiagonal matrix (stedc).

The values do not depend on the stored vectors, whose type, `Stored`, may be narrower.
"""

from typing import NamedTuple

from solverbind.commands import CommandList, InfoArray, Long, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# The keys are item sizes. Above this, the vectors crowd shared memory, and the vendor's GEMM is
# faster.
MAX_LEAF_ORDER = {4: 128, 8: 64}
CHUNK = {4: 32, 8: 16}  # rows of a vector that a thread sums at a time
ARRAYS = 11  # reals for each eigenpair of a merge: a Pole, a Root and up to three more
FAST_STEPS = 12  # A secular root takes about three steps, and after this many it is bisected.
MAX_THREADS = 512
# Above the leaves, this many lanes share a root. That speeds up a short batch, and does not slow a
# long one.
LANES = 4
PHASES = 4  # of merge_pieces.cu
# From this order, a merge takes one launch per phase, to use multiprocessors that would be idle.
MIN_TO_SHARE, THREADS_PER_PART = 256, 128


class Spectrum(NamedTuple):
    """Where the eigenvalues go, as `Spectrum` in merge.cuh describes."""

    pairs: Stack | None
    w: Stack | None
    exponents: Stack


class MergeVectors(NamedTuple):
    """The eigenvectors of each merge, in its halves' bases, as the blocks of a diagonal.

    `first` has the rows for the first half, and `second` those for the second.
    """

    first: Stack
    second: Stack


def boundary(n: int, depth: int, index: int) -> int:
    """Where piece `index` starts, of 2 ** depth nearly equal ones."""
    return index * n >> depth


def leaf_depth(commands: CommandList, bands: Stack) -> int:
    """How often the matrix is halved before its pieces are solved on chip."""
    size, depth = bands.dtype.itemsize, 0
    while (order := ceil_div(bands.rows, 2**depth)) > MAX_LEAF_ORDER[size] or (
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
    """Solves the 2 ** depth pieces on chip. Their vectors fill the diagonal blocks of `z`."""
    order, size = ceil_div(bands.rows, 2**depth), bands.dtype.itemsize
    team, entries = _team_size(order), _leaf_entries(order, size, bool(z))
    shape = teams(bands.batch << depth, team, entries * size)
    source = kernel(
        "eigh/solve_leaves.cu", bands.dtype, SIZE=team, PITCH=run_pitch(team, size),
        CHUNK=CHUNK[size], VECTORS=bool(z), THREADS=shape["threads"], FAST_STEPS=FAST_STEPS,
        LANES=1, Stored=(z or bands).dtype,
    )  # fmt: skip
    arguments = (bands, bands.rows, depth, *spectrum, z, info, entries)
    commands.launch(source, Long(bands.batch), *arguments, **shape)


def merge_pieces(
    commands: CommandList,
    bands: Stack,
    depth: int,
    spectrum: Spectrum,
    merges: MergeVectors | None,
    info: InfoArray,
) -> None:
    """Merges neighbouring pieces (laed1), which leaves 2 ** depth of them."""
    order, tasks = ceil_div(bands.rows, 2**depth), bands.batch << depth
    parts = min(commands.limits.multiprocessors // tasks, ceil_div(order * LANES, THREADS_PER_PART))
    parts = parts if order >= MIN_TO_SHARE and parts > 1 else 1
    entries = ARRAYS * round_up(order, 4)
    spilled = parts > 1 or entries * bands.dtype.itemsize > commands.limits.shared_bytes
    wanted = ceil_div(order, parts) * LANES
    rounds = ceil_div(wanted, MAX_THREADS)
    source = kernel(
        "eigh/merge_pieces.cu", bands.dtype, THREADS=MAX_THREADS, LANES=LANES, SPILLED=spilled,
        FAST_STEPS=FAST_STEPS, Stored=(merges.first if merges else bands).dtype,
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
