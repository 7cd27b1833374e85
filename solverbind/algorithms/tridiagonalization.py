"""The reduction of a Hermitian matrix to a real tridiagonal one (sytrd, hetrd).

It starts in global memory, and moves to a cluster and then to registers as the rest shrinks.
"""

from typing import NamedTuple

import numpy as np

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack, real_type
from solverbind.kernels.eigh import in_cluster, in_memory, in_registers
from solverbind.kernels.eigh.in_panels import PANEL, PanelReduction
from solverbind.tuning.thresholds import thresholds_for

MIN_PARTS = 4
SLAB = 1024  # The update of a triangle is a GEMM for each slab of this many columns.


class Tridiagonalization(NamedTuple):
    """The outputs, as described in reduction.cuh. Each member was scaled by 2 ** -exponent."""

    bands: Stack
    reflectors: Stack | None
    taus: Stack
    exponents: Stack


def allocate(
    commands: CommandList, batch: int, n: int, dtype: DType, reflectors: Stack | None
) -> Tridiagonalization:
    """Allocates the other outputs. `reflectors` is column-major, and its dtype may be narrower."""
    return Tridiagonalization(
        commands.column_major_scratch((batch, n, 2), real_type(dtype)),
        reflectors,
        commands.scratch((batch, n, 1), reflectors.dtype if reflectors else dtype),
        commands.scratch((batch, 1, 1), np.int32),
    )


def _steps_in_memory(commands: CommandList, n: int, dtype: DType) -> int:
    """How many columns to reduce before the rest fits on chip."""
    stages = _stages(commands, 1, n, dtype)
    return n - (stages[0].n if stages else _last_order(n, dtype))


def _last_order(n: int, dtype: DType) -> int:
    return min(n, in_registers.max_order(dtype))


def _stages(
    commands: CommandList, batch: int, n: int, dtype: DType
) -> list[in_cluster.ClusterStage]:
    return in_cluster.stages(commands, batch, n, dtype.itemsize, _last_order(n, dtype))


def tridiagonalize(
    commands: CommandList, a: Stack, info: InfoArray, *, vectors: bool, padded: bool
) -> Tridiagonalization:
    """Reduces the lower triangle, and sets every status. `padded` puts zeros above reflectors."""
    batch, n, _ = a.shape
    fits_registers = n == _last_order(n, a.dtype)
    reflectors = (
        commands.column_major_scratch(a.shape, a.dtype) if vectors or not fits_registers else None
    )
    reduction = allocate(commands, batch, n, a.dtype, reflectors)
    if reflectors and padded:
        commands.clear(reflectors)
    if fits_registers:
        in_registers.reduce(commands, a, *reduction, info)
        return reduction
    with commands.frame():
        work = in_memory.tiled_scratch(commands, batch, n, a.dtype)
        _in_stages(commands, a, work, reduction, info, vectors)
    return reduction


def allocate_work(commands: CommandList, batch: int, n: int, dtype: DType) -> Stack:
    """Allocates the input of `reduce_in_place`, which may be larger than n by n."""
    if _steps_in_memory(commands, n, dtype):
        return in_memory.tiled_scratch(commands, batch, n, dtype)
    return commands.column_major_scratch((batch, n, n), dtype)


def reduce_in_place(
    commands: CommandList, work: Stack, reduction: Tridiagonalization, *, vectors: bool
) -> None:
    """Reduces and overwrites `work`.

    It must be finite, in a safe range, and filled as tiled_triangle.cuh describes.
    """
    commands.clear(reduction.exponents)
    _in_stages(commands, None, work, reduction, InfoArray(None), vectors)


def _in_stages(
    commands: CommandList,
    a: Stack | None,
    work: Stack,
    reduction: Tridiagonalization,
    info: InfoArray,
    vectors: bool,
) -> None:
    bands, reflectors, taus, _ = reduction
    assert reflectors
    steps = _steps_in_memory(commands, bands.rows, work.dtype)
    if steps and prefers_panels(commands, work):
        in_memory.reduce(commands, a, work, 0, *reduction, info)
        _by_panels(commands, work, steps, reduction)
        rest = work.part[:, steps : bands.rows, steps : bands.rows]
    else:
        rest = in_memory.reduce(commands, a, work, steps, *reduction, info)

    def outputs(order: int) -> tuple[Stack, Stack, Stack]:
        return bands.part[:, -order:], reflectors.part[:, -order:, -order:], taus.part[:, -order:]

    for stage in _stages(commands, rest.batch, rest.rows, rest.dtype):
        rest = in_cluster.reduce(commands, stage, rest, *outputs(stage.n))
    last_bands, last, last_taus = outputs(rest.rows)
    in_registers.reduce(
        commands, rest, last_bands, last if vectors else None, last_taus, None, InfoArray(None)
    )


def prefers_panels(commands: CommandList, work: Stack) -> bool:
    """Panels halve the traffic with memory, but a column takes two barriers of the grid."""
    is_large = work.rows > thresholds_for(commands.runtime).unblocked_sytrd_size
    is_shared = MIN_PARTS * work.batch <= commands.limits.multiprocessors
    return commands.limits.cooperative and (is_large or is_shared)


def _by_panels(
    commands: CommandList, work: Stack, steps: int, reduction: Tridiagonalization
) -> None:
    """Reduces the first columns as sytrd does: latrd for each panel, and then syr2k."""
    bands, reflectors, taus, _ = reduction
    assert reflectors
    with commands.frame():
        panels, n = PanelReduction(commands, work, bands, reflectors, taus), bands.rows
        for start in range(0, steps, PANEL):
            stop = min(start + PANEL, steps)
            left, right = panels.reduce(start, stop)
            rest = work.part[:, stop:n, stop:n]
            for first in range(0, rest.rows, SLAB):
                slab = slice(first, first + SLAB)
                factors = (left.part[:, first:], right.part[:, slab].T, rest.part[:, first:, slab])
                multiply(commands, *factors, conjugate_b=True, alpha=-1, beta=1)
