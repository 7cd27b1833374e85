"""The reduction of a Hermitian matrix to a real tridiagonal one (sytrd, hetrd).

It starts in global memory, and moves to a cluster and then to registers as the rest shrinks.
"""

from typing import NamedTuple

import numpy as np

from solverbind.commands import CommandList, DType, InfoArray, Long, Stack, real_type
from solverbind.kernels.eigh import in_cluster, in_memory
from solverbind.kernels.sizes import ceil_div, round_up, run_pitch, teams
from solverbind.kernels.source import kernel

# For each item size: the largest order, the lanes and the warps of each team that keeps a matrix in
# its registers. Fewer threads are faster, until each holds about 128 registers' worth.
TEAMS = {
    4: ((16, 8, 1), (32, 16, 1), (64, 32, 1), (96, 32, 3), (128, 32, 4)),
    8: ((16, 8, 1), (32, 16, 1), (64, 32, 2), (96, 32, 6), (128, 32, 8)),
    16: ((16, 8, 1), (32, 32, 1), (64, 32, 4), (96, 32, 8)),
}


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
    return min(n, TEAMS[dtype.itemsize][-1][0])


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
        _in_registers(commands, a, *reduction, info)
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
    rest = in_memory.reduce(commands, a, work, steps, *reduction, info)

    def outputs(order: int) -> tuple[Stack, Stack, Stack]:
        return bands.part[:, -order:], reflectors.part[:, -order:, -order:], taus.part[:, -order:]

    for stage in _stages(commands, rest.batch, rest.rows, rest.dtype):
        rest = in_cluster.reduce(commands, stage, rest, *outputs(stage.n))
    last_bands, last, last_taus = outputs(rest.rows)
    _in_registers(
        commands, rest, last_bands, last if vectors else None, last_taus, None, InfoArray(None)
    )


def _in_registers(
    commands: CommandList,
    a: Stack,
    bands: Stack,
    reflectors: Stack | None,
    taus: Stack,
    exponents: Stack | None,
    info: InfoArray,
) -> None:
    n, size = a.rows, a.dtype.itemsize
    lanes, warps = next((lanes, warps) for max_order, lanes, warps in TEAMS[size] if n <= max_order)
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
