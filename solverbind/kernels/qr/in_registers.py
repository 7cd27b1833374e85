"""QR of matrices that fit in the registers of one block, in one launch."""

from solverbind.kernels.qr import tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two, round_up
from solverbind.kernels.source import kernel
from solverbind.tape import Long, Report, Stack, Tape

QUICK = True
BLOCKS = 1
# The panels of one matrix have many heights, and each must not compile its own kernel.
FINELY_BUCKETED_PANEL = 256


def factor(tape: Tape, a: Stack, into: Factors, report: Report) -> None:
    """`into.r` may be `a`. A report without statuses is left alone."""
    batch, m, n = a.shape
    r, q, tau, v, permutation, raw = into
    q_columns = q.columns if q else 0
    height, width = m, max(n, q_columns)
    if v and m > FINELY_BUCKETED_PANEL and tiles.fits(next_power_of_two(m), width, a.dtype):
        height = next_power_of_two(m)
    tile = tiles.choose(batch, height, width, a.dtype, tape.limits.multiprocessors)
    constants = tiles.constants(tile, a.dtype, shared_columns=2)
    scalars = tile.threads // tile.team * (min(tile.height, tile.width) | 1)
    key_offset = round_up(constants["TAU_OFFSET"] + scalars, 2)
    tape.launch(
        kernel(
            "qr/householder_qr.cu",
            a.dtype,
            **constants,
            KEY_OFFSET=key_offset,
            PLACE_MASK=next_power_of_two(tile.width) - 1,
            WITH_Q=bool(q),
            WITH_V=bool(v),
            PIVOTING=bool(permutation),
            QUICK=QUICK,
            BLOCKS=BLOCKS,
        ),
        *(Long(batch), a, m, n, r, r.rows, raw, tau, v, q, q_columns, permutation, report),
        blocks=ceil_div(batch * tile.team, tile.threads),
        threads=tile.threads,
        shared_bytes=key_offset * a.dtype.itemsize + tile.threads // WARP * 8,
    )
