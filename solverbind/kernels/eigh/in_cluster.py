"""The middle of a tridiagonal reduction, where a matrix fits on chip in one cluster of blocks."""

from typing import NamedTuple

from solverbind.commands import CommandList, Stack
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel

ORDER_STEP = 64  # Orders share a kernel in buckets of this many.
# MAX_WARPS fill a multiprocessor's registers. Two blocks of MIN_WARPS hide each other's latency.
MIN_WARPS, MAX_WARPS = 4, 8
ROW_BYTES, TILE_BYTES = 64, 640  # in a thread's registers: of one row, and of all its rows
MIN_COLUMNS = 8  # per warp. With fewer, a step is no faster.
MIN_STEPS = 8  # Fewer steps do not justify loading the matrix.


class ClusterStage(NamedTuple):
    """One launch, which takes a matrix of order `n` down to order `rest`."""

    n: int
    rest: int
    warps: int  # in the cluster
    max_blocks: int
    itemsize: int

    @property
    def blocks(self) -> int:
        return min(self.warps // MIN_WARPS, self.max_blocks)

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
        """A bound on the size of `SharedStorage` in reduce_in_cluster.cu, padding included."""
        messages = 4 * self.warps * (self.columns | 1)
        by_warp = (self.columns + 1) * self.threads // WARP
        rows = self.shared_rows * self.columns * self.threads
        return (messages + 3 * self.length + by_warp + rows) * self.itemsize + 96


def stages(commands: CommandList, batch: int, n: int, size: int, rest: int) -> list[ClusterStage]:
    """The stages from the largest order up to `n` that a cluster holds, down to order `rest`.

    Each has half the warps of the one before.
    """
    limits = commands.limits
    found: list[ClusterStage] = []
    warps = MAX_WARPS
    while rest + MIN_STEPS <= n and warps <= MAX_WARPS * limits.cluster_blocks:
        max_order = warps * ROW_BYTES // size // ORDER_STEP * ORDER_STEP
        for order in range(max_order, rest, -ORDER_STEP):
            stage = ClusterStage(min(order, n), rest, warps, limits.cluster_blocks, size)
            if stage.shared_bytes <= limits.shared_bytes:
                found.insert(0, _spread(commands, stage, batch))
                rest = stage.n
                break
        warps *= 2
    return found


def _spread(commands: CommandList, stage: ClusterStage, batch: int) -> ClusterStage:
    """The stage with twice the warps, if their multiprocessors would otherwise be idle."""
    free = min(stage.max_blocks, commands.limits.in_clusters / batch)
    if stage.columns > MIN_COLUMNS and 2 * stage.warps <= MAX_WARPS * free:
        return stage._replace(warps=2 * stage.warps)
    return stage


def reduce(
    commands: CommandList,
    stage: ClusterStage,
    a: Stack,
    bands: Stack,
    reflectors: Stack,
    taus: Stack,
) -> Stack:
    """Runs a stage on a finite, scaled, column-major `a`. Returns its unreduced trailing part."""
    source = kernel(
        "eigh/reduce_in_cluster.cu", a.dtype, ORDER=stage.order, REST=stage.rest,
        BLOCKS=stage.blocks, THREADS=stage.threads, COLUMNS=stage.columns,
        SUMS=next_power_of_two(stage.columns), LENGTH=stage.length, SHARED_ROWS=stage.shared_rows,
        SHARED_BYTES=stage.shared_bytes, Stored=taus.dtype,
    )  # fmt: skip
    commands.launch(
        *(source, a, stage.n, bands, reflectors, taus),
        blocks=a.batch * stage.blocks,
        threads=stage.threads,
        shared_bytes=stage.shared_bytes,
    )
    return a.part[:, -stage.rest :, -stage.rest :]
