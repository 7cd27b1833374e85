"""QR (geqrf or geqp3, with orgqr) of matrices that fit in one block's registers, in one launch."""

from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.kernels.qr import tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

# The panels of one matrix have many heights. Above this one they are rounded up to a power of two,
# so that they share kernels.
MAX_UNROUNDED_HEIGHT = 320


def panel_height(m: int) -> int:
    return m if m <= MAX_UNROUNDED_HEIGHT else next_power_of_two(m)


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    """Factors `a`, which may be `into.r`. Sets every status, if `info` has any."""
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
    # Shared memory ends with each team's `ReflectorScalars`, and each warp's `PivotCandidate`.
    candidate_bytes = 2 * real_type(dtype).itemsize
    offset = ceil_div(tiles.count_shared_bytes(tile, dtype, constants), candidate_bytes)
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
