"""The middle of a tridiagonal reduction, where a matrix fits on the chips of one cluster."""

from typing import NamedTuple

from solverbind.commands import CommandList, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

ORDER_STEP = 64  # orders share a kernel in buckets of this many
# The most warps fill a multiprocessor's registers. Two blocks of the least fill each other's waits.
MIN_WARPS, MAX_WARPS = 4, 8
ROW_BYTES, TILE_BYTES = 64, 640  # in a thread's registers: of one row, and of all its rows
QUICKEST_COLUMNS = 8  # for a warp. With fewer, a step is no shorter
MIN_STEPS = 8  # fewer do not repay loading the matrix
IN_CLUSTERS = 7 / 8  # of the multiprocessors, since no cluster spans two groups of them


class Stage(NamedTuple):
    """One launch, which takes a matrix of order `n` down to order `rest`."""

    n: int
    rest: int
    warps: int  # in the cluster
    most_blocks: int
    itemsize: int

    @property
    def blocks(self) -> int:
        return min(self.warps // MIN_WARPS, self.most_blocks)

    @property
    def threads(self) -> int:
        return self.warps * WARP // self.blocks

    @property
    def order(self) -> int:
        return round_up(self.n, ORDER_STEP)

    @property
    def columns(self) -> int:
        return ceil_div(self.order, self.warps)

    @property
    def length(self) -> int:
        return round_up(self.columns * self.warps, self.threads)

    @property
    def shared_rows(self) -> int:
        return max(self.order // WARP - TILE_BYTES // (self.columns * self.itemsize), 0)

    @property
    def shared_bytes(self) -> int:
        """Of `Shared` in reduce_in_cluster.cu, with room for its single values and padding."""
        letters = 4 * self.warps * (self.columns | 1)
        by_warp = (self.columns + 1) * self.threads // WARP
        rows = self.shared_rows * self.columns * self.threads
        return (letters + 3 * self.length + by_warp + rows) * self.itemsize + 96


def stages(commands: CommandList, batch: int, n: int, size: int, rest: int) -> list[Stage]:
    """From as much of `n` as a cluster can hold, down to order `rest`. Each halves the warps."""
    limits = commands.limits
    found: list[Stage] = []
    warps = MAX_WARPS
    while rest + MIN_STEPS <= n and warps <= MAX_WARPS * limits.cluster_blocks:
        most = warps * ROW_BYTES // size // ORDER_STEP * ORDER_STEP
        for order in range(most, rest, -ORDER_STEP):
            stage = Stage(min(order, n), rest, warps, limits.cluster_blocks, size)
            if stage.shared_bytes <= limits.shared_bytes:
                found.insert(0, _spread(commands, stage, batch))
                rest = stage.n
                break
        warps *= 2
    return found


def _spread(commands: CommandList, stage: Stage, batch: int) -> Stage:
    """Over twice the warps, if their multiprocessors would be idle."""
    free = min(stage.most_blocks, IN_CLUSTERS * commands.limits.multiprocessors / batch)
    if stage.columns > QUICKEST_COLUMNS and 2 * stage.warps <= MAX_WARPS * free:
        return stage._replace(warps=2 * stage.warps)
    return stage


def reduce(
    commands: CommandList, stage: Stage, a: Stack, bands: Stack, reflectors: Stack, taus: Stack
) -> Stack:
    """`a` is column-major, screened and scaled. Returns the corner of it that is left."""
    source = kernel(
        "eigh/reduce_in_cluster.cu", a.dtype, ORDER=stage.order, REST=stage.rest,
        BLOCKS=stage.blocks, THREADS=stage.threads, COLUMNS=stage.columns,
        SUMS=next_power_of_two(stage.columns), LENGTH=stage.length, SHARED_ROWS=stage.shared_rows,
        SHARED_BYTES=stage.shared_bytes, Kept=taus.dtype,
    )  # fmt: skip
    commands.launch(
        *(source, a, stage.n, bands, reflectors, taus),
        blocks=a.batch * stage.blocks,
        threads=stage.threads,
        shared_bytes=stage.shared_bytes,
    )
    return a.part[:, -stage.rest :, -stage.rest :]
