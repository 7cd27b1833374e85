"""The start of a tridiagonal reduction on the whole GPU: LAPACK's sytrd, by panels (latrd)."""

from solverbind.commands import CommandList, Stack
from solverbind.kernels.grid import Grid
from solverbind.kernels.sizes import WARP, ceil_div, round_up
from solverbind.kernels.source import kernel

PANEL = 32  # It keeps each panel's corner aligned.
BAND, GROUP_BYTES = 128, 32  # as in symv.cuh
THREADS = {4: 512, 8: 512, 16: 256}  # by item size


class PanelReduction:
    """Reduces panels of `work`, a padded column-major lower triangle, from left to right."""

    def __init__(
        self, commands: CommandList, work: Stack, bands: Stack, reflectors: Stack, taus: Stack
    ) -> None:
        self._work, self._outputs = work, (bands, reflectors, taus)
        (batch, length, _), dtype = work.shape, work.dtype
        self._threads, padded = THREADS[dtype.itemsize], round_up(length, BAND)
        self._grid = Grid(commands, batch, 2 * length // WARP)
        self._warps, self._shared_bytes = (
            self._grid.parts * self._threads // WARP,
            commands.limits.shared_bytes,
        )
        self._is_spilled = (2 * self._threads + padded) * dtype.itemsize > self._shared_bytes
        row_sums = max(
            x * self._tasks_per_band(x, self._groups_per_task(x))[-1]
            for x in range(padded, 0, -BAND)
        )
        self._panel = commands.column_major_scratch((batch, padded, 3 * PANEL), dtype)
        self._scratch = (
            commands.column_major_scratch((batch, max(padded, self._grid.parts), 4), dtype),
            commands.scratch((batch, row_sums, 1), dtype),
            commands.scratch((batch, padded // BAND, padded), dtype),
            commands.scratch((batch * self._grid.parts, padded * self._is_spilled, 1), dtype),
        )
        self._kernel = kernel(
            "eigh/reduce_panel.cu", dtype, THREADS=self._threads, SPILLED=self._is_spilled,
            PANEL=PANEL, Stored=taus.dtype,
        )  # fmt: skip

    def reduce(self, start: int, stop: int) -> tuple[Stack, Stack]:
        """Returns [V W] and [W V]. The first times the second's adjoint is due from the rest."""
        bands, reflectors, taus = self._outputs
        n, length, width = bands.rows - start, self._work.rows - start, stop - start
        vectors = 2 * self._threads + (0 if self._is_spilled else round_up(length, BAND))
        used_bytes, run = vectors * self._work.dtype.itemsize, self._groups_per_task(length)
        group_bytes = BAND // WARP * GROUP_BYTES * self._threads
        cached = min((self._shared_bytes - used_bytes) // group_bytes, run)
        self._grid.launch(
            *(self._kernel, self._work.part[:, start:, start:], self._panel, *self._scratch),
            *(bands.part[:, start:], reflectors.part[:, start:, start:], taus.part[:, start:]),
            *(n, length, width, run, cached),
            phases=2 * width + 1,
            threads=self._threads,
            shared_bytes=used_bytes + cached * group_bytes,
        )
        rows = self._panel.part[:, width:n]
        return rows.part[:, :, : 2 * width], rows.part[:, :, width : 3 * width]

    def _tasks_per_band(self, length: int, run: int) -> list[int]:
        """A task is `run` groups of columns of one band of rows, as in symv.cuh."""
        groups = BAND * self._work.dtype.itemsize // GROUP_BYTES
        return [ceil_div((band + 1) * groups, run) for band in range(ceil_div(length, BAND))]

    def _groups_per_task(self, length: int) -> int:
        """The fewest groups in a task with which a warp has one task. A band has at least one."""
        groups = self._tasks_per_band(length, 1)
        runs = range(ceil_div(sum(groups), self._warps), groups[-1])
        return next(
            (x for x in runs if sum(self._tasks_per_band(length, x)) <= self._warps), groups[-1]
        )
