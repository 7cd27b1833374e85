"""From a Hermitian matrix to a real tridiagonal one."""

from typing import NamedTuple

import numpy as np

from solverbind.kernels.sizes import ceil_div, round_up, run_pitch, teams
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape, real_type

# By item size: the largest order for each (lanes, warps). A thread holds up to 128 registers' worth.
CREWS = {
    4: ((16, 8, 1), (32, 16, 1), (64, 32, 1), (96, 32, 3), (128, 32, 4), (192, 32, 8)),
    8: ((16, 8, 1), (32, 16, 1), (64, 32, 2), (96, 32, 6), (128, 32, 8)),
    16: ((16, 8, 1), (32, 32, 1), (64, 32, 4), (96, 32, 8)),
}
BLOCKS = 1
IN_MEMORY = {"THREADS": 512, "RUN": 4, "BUNDLE": 4, "BLOCKS": 1}


class Reduction(NamedTuple):
    """As `Reduction` in reduction.cuh. Each member was scaled by 2 ** -exponent."""

    bands: Stack
    reflectors: Stack | None
    taus: Stack
    exponents: Stack


def tridiagonalize(tape: Tape, a: Stack, report: Report, *, vectors: bool) -> Reduction:
    """Reads the lower triangle, and sets every status."""
    batch, n, _ = a.shape
    steps = max(n - CREWS[a.dtype.itemsize][-1][0], 0)
    bands = tape.column_major_scratch((batch, n, 2), real_type(a.dtype))
    taus = tape.scratch((batch, n, 1), a.dtype)
    exponents = tape.scratch((batch, 1, 1), np.int32)
    reflectors = tape.column_major_scratch(a.shape, a.dtype) if vectors or steps else None
    reduction = Reduction(bands, reflectors, taus, exponents)
    if reflectors and steps:
        _in_memory(tape, a, steps, reduction, report)
        rest = reflectors.part[:, steps:, steps:]
        outputs = (bands.part[:, steps:], rest if vectors else None, taus.part[:, steps:])
        _in_registers(tape, rest, *outputs, None, report)
    else:
        _in_registers(tape, a, *reduction, report)
    return reduction


def _in_registers(
    tape: Tape,
    a: Stack,
    bands: Stack,
    reflectors: Stack | None,
    taus: Stack,
    exponents: Stack | None,
    report: Report,
) -> None:
    n, size = a.rows, a.dtype.itemsize
    lanes, warps = next((lanes, warps) for most, lanes, warps in CREWS[size] if n <= most)
    span = 16 // size * warps
    rows, packets = ceil_div(n, lanes), ceil_div(round_up(n, 4), span)
    length = round_up(max(rows * lanes, packets * span), 4)
    shared_entries = run_pitch((1 + 3 * warps) * length, size)
    shape = teams(a.batch, lanes * warps, shared_entries * size)
    source = kernel(
        "eigh/reduce_in_registers.cu", a.dtype, LANES=lanes, WARPS=warps, ROWS=rows,
        PACKETS=packets, STAGE=8 if n <= 32 else 16 if n <= 128 else 32, LENGTH=length,
        SHARED_ENTRIES=shared_entries, VECTORS=bool(reflectors), THREADS=shape["threads"],
        ROW_MAJOR=a.strides[2] == 1, BLOCKS=BLOCKS,
    )  # fmt: skip
    tape.launch(source, Long(a.batch), a, n, bands, reflectors, taus, exponents, report, **shape)


def _in_memory(tape: Tape, a: Stack, steps: int, reduction: Reduction, report: Report) -> None:
    n, size = a.rows, a.dtype.itemsize
    constants = dict(IN_MEMORY)
    if size == 16:
        constants["RUN"] //= 2
    threads = constants["THREADS"]
    partial_bytes, vector_bytes = threads * constants["RUN"] * size, 4 * n * size
    spilled = partial_bytes + vector_bytes > tape.limits.shared_bytes
    with tape.frame():
        spill = tape.scratch((a.batch, 4 * n, 1), a.dtype) if spilled else None
        tape.launch(
            kernel("eigh/reduce_in_memory.cu", a.dtype, SPILLED=spilled, **constants),
            *(a, n, steps, *reduction, spill, report),
            blocks=a.batch,
            threads=threads,
            shared_bytes=partial_bytes + (0 if spilled else vector_bytes),
        )
