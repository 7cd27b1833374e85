"""The GPU's fused kernels for small least-squares problems."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.auxiliary.passes import launch_pass
from solverbind.kernels.qr import tiles
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel

MAX_COEFFICIENT_BYTES = 512  # in one thread's registers
MIN_COEFFICIENTS = 8  # Problems with fewer share a kernel.
MAX_ROWS = 1024  # With more, one warp takes too long over a right-hand side.
# With more singular values than this and more right-hand sides too, GEMM is the faster.
MAX_SIZE_BEFORE_GEMM = 16
NARROW_GROUP, MAX_NARROW_ROWS = 8, 128  # Eight lanes read at least a whole sector.
INT_BYTES = 4


def can_solve(commands: CommandList, a: Stack, b: Stack) -> bool:
    """Whether `svd_solve` fits this problem, and is faster than GEMM."""
    values = min(a.rows, a.columns)
    fits = values * a.dtype.itemsize <= MAX_COEFFICIENT_BYTES and max(a.shape[1:]) <= MAX_ROWS
    return not commands.on_host and fits and min(values, b.columns) <= MAX_SIZE_BEFORE_GEMM


def svd_solve(
    commands: CommandList,
    u: Stack,
    reciprocals: Stack,
    vh: Stack,
    scale_exponents: Stack,
    b: Stack,
    b_exponents: Stack | None,
    x: Stack,
    residuals: Stack,
    info: InfoArray,
) -> None:
    """x = V S⁺ Uᴴ b, and the squared norms of the residuals unless that stack is empty.

    A member that has failed, or a column of `b` with NaN or Inf, gives NaN in both.
    """
    m, n = u.rows, vh.columns
    width = NARROW_GROUP if max(m, n) <= MAX_NARROW_ROWS else WARP
    constants = {"WIDTH": width, "MAX_VALUES": max(next_power_of_two(vh.rows), MIN_COEFFICIENTS)}
    arguments = (u, reciprocals, vh, scale_exponents, b, b_exponents, m, n, b.rows, b.columns, x)
    last = (residuals if residuals.size else None, info)
    tasks = b.columns * width
    launch_pass(commands, "derived/svd_solve.cu", x, (*arguments, *last), tasks, constants)


def can_reduce(a: Stack, b: Stack) -> bool:
    """Whether [A | B] fits in one block's registers."""
    return tiles.fits(a.rows, a.columns + b.columns, a.dtype)


def augmented_qr(
    commands: CommandList, a: Stack, b: Stack, info: InfoArray
) -> tuple[Stack, Stack, Stack, Stack]:
    """Returns R and C, each followed by its scale exponents, and sets every status.

    C is the first n rows of Qᴴ B, above a row with the norms of the rest.
    """
    (batch, m, n), nrhs, dtype = a.shape, b.columns, a.dtype
    results = (
        commands.column_major_scratch((batch, n, n), dtype),
        commands.scratch((batch, 1, 1), np.int32),
        commands.column_major_scratch((batch, n + 1, nrhs), dtype),
        commands.scratch((batch, 1, nrhs), np.int32),
    )
    tile = tiles.choose(batch, m, n + nrhs, dtype, commands.limits.multiprocessors, False)
    direct, teams = tile.is_direct(a), tile.threads // tile.team
    constants = tiles.constants(tile, dtype, 2 if tile.across > 1 else 0, staged=not direct)
    # Shared memory ends with each team's `ReflectorScalars`, and an int for each warp.
    offset = ceil_div(tiles.count_shared_bytes(tile, dtype, constants), INT_BYTES)
    commands.launch_batch(
        kernel(
            "derived/augmented_qr.cu",
            dtype,
            **constants,
            MAXIMA_OFFSET=offset,
            CANDIDATE_OFFSET=0,
            DIRECT=direct,
            PIVOTING=False,
        ),
        *(batch, a, b, m, n, nrhs, *results, info),
        per_block=teams,
        threads=tile.threads,
        shared_bytes=(offset + tile.threads // WARP) * INT_BYTES,
    )
    return results
