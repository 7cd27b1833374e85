"""The start of a tridiagonal reduction, until the rest of the matrix fits on chip."""

import itertools
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.sizes import WARP, round_up
from solverbind.kernels.source import kernel

TILE = 32  # as in tiled_triangle.cuh
# For each item size: a block's threads, and the columns that each loads at once without spilling.
BLOCK_SHAPES = {4: (512, 8), 8: (512, 4), 16: (256, 2)}
MAX_PARTS = 24  # blocks that share a matrix. Each repeats the vector work.
LAUNCH_ROUNDS = 1.25  # A launch costs as much as this many rounds, of one tile per warp.
CACHED_BYTES = 3 * 2**20  # Triangles up to this size, one per cluster, mostly stay in the cache.


class PassSharing(NamedTuple):
    """How many blocks share a member's pass. Unless they can synchronize, each pass is a launch."""

    parts: int
    can_sync: bool


def tiled_scratch(commands: CommandList, batch: int, n: int, dtype: DType) -> Stack:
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
    """Reduces `steps` columns of `work`, and returns its unreduced trailing part.

    If `a` is given, it first gets the finite check, and is scaled into `work`.
    """
    (batch, length, _), n, dtype = work.shape, bands.rows, work.dtype
    threads, load_columns = BLOCK_SHAPES[dtype.itemsize]
    launches = list(_launches(commands, work, range(-2 if a else 0, steps and steps + 1)))
    pass_state = commands.scratch((batch, 2, length + length**2 // TILE), dtype) if steps else None
    largest, spill = a and commands.scratch((batch, MAX_PARTS, 1), np.int32), None
    if launches and (WARP + 3 * length) * dtype.itemsize > commands.limits.shared_bytes:
        max_parts = max(sharing.parts for sharing, _, _ in launches)
        spill = commands.scratch((batch * max_parts, 3 * length, 1), dtype)
    for (parts, can_sync), begin, end in launches:
        source = kernel(
            "eigh/reduce_in_memory.cu", dtype, THREADS=threads, LOAD_COLUMNS=load_columns,
            SPILLED=bool(spill), BLOCKS=parts if can_sync else 1, Stored=taus.dtype,
        )  # fmt: skip
        commands.launch(
            *(source, a if begin < 0 else None, work, pass_state, spill),
            *(bands, reflectors, taus, exponents, largest, info, n, steps, parts, begin, end),
            blocks=batch * parts,
            threads=threads,
            shared_bytes=(WARP + (0 if spill else 3 * length)) * dtype.itemsize,
        )
    return work.part[:, steps:n, steps:n]


def _launches(
    commands: CommandList, work: Stack, passes: range
) -> Iterator[tuple[PassSharing, int, int]]:
    """Yields each launch's sharing, and the start and end of its passes.

    The copy takes no cluster, so that `a` is free early.
    """

    def sharing_of(index: int) -> PassSharing:
        side = work.rows // TILE - max(index, 0) // TILE
        return _choose_sharing(commands, work, side * (side + 1) // 2, is_copy=index < 0)

    for sharing, group in itertools.groupby(passes, sharing_of):
        indices = list(group)
        if sharing.can_sync:
            yield sharing, indices[0], indices[-1] + 1
        else:
            yield from ((sharing, index, index + 1) for index in indices)


def _choose_sharing(commands: CommandList, work: Stack, tiles: int, is_copy: bool) -> PassSharing:
    """Chooses between a launch per pass, which can use more blocks, and one launch of clusters.

    Clusters also take a long batch in waves, which stay in the cache. A second wave must be at
    least half full.
    """
    size, cluster = work.dtype.itemsize, commands.limits.cluster_blocks
    rounds = tiles * WARP / BLOCK_SHAPES[size][0]
    parts = min(max(commands.limits.multiprocessors // work.batch, 1), MAX_PARTS, math.ceil(rounds))
    waves = work.batch * cluster / commands.limits.in_clusters
    use_cluster = waves <= 1 or (waves > 1.5 and tiles * TILE**2 * size <= CACHED_BYTES)
    synced_parts = cluster if use_cluster and 2 * rounds >= cluster and not is_copy else 1
    if rounds / synced_parts <= rounds / parts + LAUNCH_ROUNDS:
        return PassSharing(synced_parts, True)
    return PassSharing(parts, False)
