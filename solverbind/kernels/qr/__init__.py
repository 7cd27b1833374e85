"""Householder QR of matrices that fit in the registers of one block."""

from collections.abc import Callable
from typing import NamedTuple

from solverbind.kernels.qr import tiles
from solverbind.kernels.qr.tiles import fits
from solverbind.kernels.sizes import ceil_div, next_power_of_two
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape

__all__ = ["Factors", "Route", "factor", "fits"]

QUICK = True
BLOCKS = 1
SHORTEST_PANEL = 128


class Factors(NamedTuple):
    """Where the results go. With `v`, `q` takes the Y of Q = I - Y Vᴴ."""

    r: Stack  # with `tau`, the reflectors are kept below the diagonal
    tau: Stack | None = None
    v: Stack | None = None  # the reflectors, with their ones and zeros
    q: Stack | None = None


Route = Callable[[Tape, Stack, Factors, Report], None]


def factor(tape: Tape, a: Stack, into: Factors, report: Report) -> None:
    """One launch. `into.r` may be `a`."""
    batch, m, n = a.shape
    q_columns = into.q.columns if into.q else 0
    height, width = m, max(n, q_columns)
    if into.v:
        # The panels of one matrix have many heights, which must not each compile a kernel.
        coarse = max(next_power_of_two(m), SHORTEST_PANEL), next_power_of_two(n)
        height, width = coarse if fits(*coarse, a.dtype) else (m, n)
    tile = tiles.choose(batch, height, width, a.dtype, tape.limits.multiprocessors)
    layout, shared_bytes = tiles.shared_layout(tile, a.dtype)
    shape = {name.upper(): value for name, value in tile._asdict().items()}
    constants = {**shape, **layout, "THREADS": tile.threads, "PANEL": bool(into.v)}
    tape.launch(
        kernel("qr/householder_qr.cu", a.dtype, **constants, QUICK=QUICK, BLOCKS=BLOCKS),
        *(Long(batch), a, m, n, into.r, into.r.rows, into.tau, into.v, into.q, q_columns, report),
        blocks=ceil_div(batch * tile.team, tile.threads),
        threads=tile.threads,
        shared_bytes=shared_bytes,
    )
