"""QR of matrices that fit in the registers of one block, in one launch."""

from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.kernels.qr import tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

# The panels of one matrix have many heights, which above this share a kernel in each octave.
FINELY_BUCKETED_PANEL = 320


def panel_height(m: int) -> int:
    return m if m <= FINELY_BUCKETED_PANEL else next_power_of_two(m)


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    """`into.r` may be `a`. A report without statuses is left alone."""
    (batch, m, n), dtype = a.shape, a.dtype
    r, q, tau, v, permutation, raw = into
    q_columns = q.columns if q else 0
    height, width = m, max(n, q_columns)
    if v and tiles.fits(panel_height(m), width, dtype):
        height = panel_height(m)
    tile = tiles.choose(
        batch, height, width, dtype, commands.limits.multiprocessors, bool(permutation)
    )
    direct = tile.is_direct(a, r, q, v)
    shared_columns = 2 if tile.across > 1 or permutation else 0
    constants = tiles.constants(tile, dtype, shared_columns, staged=bool(permutation) or not direct)
    # Shared memory ends with each team's `Step`s, and each warp's candidate for the pivot.
    scalars = 3 * tile.threads // tile.team * (min(tile.height, tile.width) | 1)
    candidate_bytes = 2 * real_type(dtype).itemsize
    offset = ceil_div((constants["TAU_OFFSET"] + scalars) * dtype.itemsize, candidate_bytes)
    commands.launch_batch(
        kernel(
            "qr/householder_qr.cu",
            dtype,
            **constants,
            CANDIDATE_OFFSET=offset,
            DIRECT=direct,
            WITH_Q=bool(q),
            WITH_V=bool(v),
            PIVOTING=bool(permutation),
        ),
        *(batch, a, m, n, r, r.rows, raw, tau, v, q, q_columns, permutation, info),
        per_block=tile.threads // tile.team,
        threads=tile.threads,
        shared_bytes=(offset + tile.threads // WARP) * candidate_bytes,
    )
