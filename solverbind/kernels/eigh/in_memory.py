"""The start of a tridiagonal reduction, until the rest of the matrix fits on chip."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.eigh.in_cluster import IN_CLUSTERS
from solverbind.kernels.sizes import WARP, round_up
from solverbind.kernels.source import kernel

TILE = 32  # as in tiled_triangle.cuh
# By item size: a block's threads, and the columns that each loads at once without spilling.
BLOCK_SHAPES = {4: (512, 8), 8: (512, 4), 16: (256, 2)}
MAX_PARTS = 24  # blocks that share a matrix. Each repeats the vector work
LAUNCH_ROUNDS = 1.25  # a launch takes as long as this many rounds, of a tile for each warp
CACHED_BYTES = 3 * 2**20  # of a triangle, where those of all clusters mostly stay in the cache


class Sharing(NamedTuple):
    """The blocks that share a member's pass. Unless they can meet, a pass is a launch."""

    parts: int
    can_meet: bool


def whole_tiles(commands: CommandList, batch: int, n: int, dtype: DType) -> Stack:
    return commands.column_major_scratch((batch, round_up(n, TILE), round_up(n, TILE)), dtype)


def reduce(
    commands: CommandList,
    a: Stack | None,
    work: Stack,
    steps: int,
    bands: Stack,
    reflectors: Stack | None,
    taus: Stack,
    exponents: Stack,
    info: InfoArray,
) -> Stack:
    """Returns the corner of `work` that is left. Any `a` is first screened and scaled into it."""
    (batch, length, _), n, dtype = work.shape, bands.rows, work.dtype
    threads, bundle = BLOCK_SHAPES[dtype.itemsize]
    launches = list(_launches(commands, work, range(-1 if a else 0, steps and steps + 1)))
    handed_on = commands.scratch((batch, 2, length + length**2 // TILE), dtype) if steps else None
    spill = None
    if launches and (WARP + 3 * length) * dtype.itemsize > commands.limits.shared_bytes:
        most_parts = max(sharing.parts for sharing, _, _ in launches)
        spill = commands.scratch((batch * most_parts, 3 * length, 1), dtype)
    for (parts, can_meet), begin, end in launches:
        source = kernel(
            "eigh/reduce_in_memory.cu", dtype, THREADS=threads, BUNDLE=bundle, SPILLED=bool(spill),
            BLOCKS=parts if can_meet else 1, Kept=taus.dtype,
        )  # fmt: skip
        commands.launch(
            *(source, a if begin < 0 else None, work, handed_on, spill),
            *(bands, reflectors, taus, exponents, info, n, steps, parts, begin, end),
            blocks=batch * parts,
            threads=threads,
            shared_bytes=(WARP + (0 if spill else 3 * length)) * dtype.itemsize,
        )
    return work.part[:, steps:n, steps:n]


def _launches(
    commands: CommandList, work: Stack, passes: range
) -> Iterator[tuple[Sharing, int, int]]:
    """Each with the start and end of its passes. The copy takes no cluster, to free `a` soon."""

    def share(index: int) -> Sharing:
        side = work.rows // TILE - max(index, 0) // TILE
        return _share(commands, work, side * (side + 1) // 2, is_copy=index < 0)

    for sharing, group in itertools.groupby(passes, share):
        indices = list(group)
        if sharing.can_meet:
            yield sharing, indices[0], indices[-1] + 1
        else:
            yield from ((sharing, index, index + 1) for index in indices)


def _share(commands: CommandList, work: Stack, tiles: int, is_copy: bool) -> Sharing:
    """Launches spread a matrix the farthest, but a cluster needs only one.

    Clusters also take a long batch in waves, which stay in the cache. A second must be half full.
    """
    size, cluster = work.dtype.itemsize, commands.limits.cluster_blocks
    rounds = tiles * WARP / BLOCK_SHAPES[size][0]
    parts = min(max(commands.limits.multiprocessors // work.batch, 1), MAX_PARTS, math.ceil(rounds))
    waves = work.batch * cluster / (IN_CLUSTERS * commands.limits.multiprocessors)
    pays = waves <= 1 or (waves > 1.5 and tiles * TILE**2 * size <= CACHED_BYTES)
    meeting = cluster if pays and 2 * rounds >= cluster and not is_copy else 1
    if rounds / meeting <= rounds / parts + LAUNCH_ROUNDS:
        return Sharing(meeting, True)
    return Sharing(parts, False)
