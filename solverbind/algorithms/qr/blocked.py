"""Blocked Householder QR (geqrf), in the WY form (Bischof and Van Loan, 1987).

The reflectors V of a block of columns multiply to I - W Vᴴ, where W is V times larft's T. A block
is factored recursively (geqrt3) down to panels on clusters. Without those it is factored in strips,
or if it is too tall for that, recursively down to TSQR. The columns to its right, and Q, take two
GEMMs for each block (larfb).
"""

import contextlib
from typing import NamedTuple

from solverbind.algorithms.qr import tall
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.qr import in_cluster, in_strips
from solverbind.kernels.qr.apply_reflectors import Applied, apply_reflectors
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import next_power_of_two
from solverbind.runtime import Runtime
from solverbind.tuning.thresholds import thresholds_for

BLOCK_WIDTH = 128
MIN_BLOCK_WIDTH = 8
TSQR_PANEL = 32


class BlockReflector(NamedTuple):
    """The reflectors of a block of columns, whose product is I - w vᴴ."""

    v: Stack
    w: Stack
    tau: Stack


def is_preferred(runtime: Runtime, m: int, columns: int, dtype: DType) -> bool:
    """Whether this is faster than strips alone, or they do not fit.

    `columns` are those of R or Q, whichever has more.
    """
    too_tall = m * dtype.itemsize > thresholds_for(runtime).qr_strips_bytes_before_gemm
    gemm_is_faster = too_tall and columns > 2 * BLOCK_WIDTH
    return gemm_is_faster or not in_strips.fits(m, dtype)


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    batch, m, n = a.shape
    r, q, k = into.r, into.q, min(m, n)
    with commands.frame():
        on_clusters = in_cluster.panel_width(commands, a) > 0
        allocate = commands.column_major_scratch if on_clusters else commands.scratch
        work = r if r.shape == a.shape else allocate(a.shape, a.dtype)
        tau = into.tau or commands.scratch((batch, k, 1), a.dtype)
        commands.start(info)
        scale_exponents = auxiliary.find_scale_exponents(commands, a, info, by_column=True)
        auxiliary.pack(commands, a, work, info, scale_exponents)
        blocks, width = [], _block_width(commands, a, on_clusters)
        for start in range(0, k, width):
            stop = min(start + width, k)
            columns = work.part[:, start:, start:stop]
            with contextlib.nullcontext() if q else commands.frame():  # Q needs the blocks again
                v = commands.column_major_scratch(columns.shape, a.dtype)
                block = BlockReflector(v, allocate(v.shape, a.dtype), tau.part[:, start:stop])
                commands.clear(v)
                _factor_block(commands, columns, block, raw=into.raw, on_clusters=on_clusters)
                _apply_block_reflector(commands, block.v, block.w, work.part[:, start:, stop:])
                blocks.append((start, block))
        auxiliary.copy(
            commands,
            work,
            r,
            auxiliary.Part.UPPER,
            keep_rest=into.raw,
            scale_exponents=scale_exponents,
            info=info,
        )
        if into.tau:
            auxiliary.fill_failed(commands, tau, info)
        if q:
            # NaN in a failed member survives the products.
            auxiliary.copy(commands, q, q, auxiliary.Part.IDENTITY, info=info)
            for start, block in reversed(blocks):
                _apply_block_reflector(commands, block.w, block.v, q.part[:, start:, start:])


def _block_width(commands: CommandList, a: Stack, on_clusters: bool) -> int:
    """How many columns a block has.

    With TSQR a block takes three times its size in scratch, so it has a quarter of them at most.
    """
    k = min(a.rows, a.columns)
    if on_clusters and k > thresholds_for(commands.runtime).wide_block_size:
        return 2 * BLOCK_WIDTH
    if on_clusters or in_strips.fits(a.rows, a.dtype):
        return BLOCK_WIDTH
    return min(max(next_power_of_two(k + 1) // 8, MIN_BLOCK_WIDTH), BLOCK_WIDTH)


def _factor_block(
    commands: CommandList, a: Stack, block: BlockReflector, *, raw: bool, on_clusters: bool
) -> None:
    if on_clusters and a.strides[1] != 1:
        with commands.frame():
            columns = commands.column_major_scratch(a.shape, a.dtype)
            auxiliary.copy(commands, a, columns)
            _factor_block(commands, columns, block, raw=raw, on_clusters=True)
            auxiliary.copy(commands, columns, a if raw else a.part[:, : a.columns])
    elif in_strips.fits(a.rows, a.dtype) and not on_clusters:
        in_strips.triangularize(
            commands, a, a, block.v, block.tau, InfoArray(None), whole=raw, raw=raw
        )
        apply_reflectors(commands, Applied.W, block.v, block.tau, block.w, InfoArray(None))
    else:
        commands.clear(block.w)
        _factor_recursively(commands, a, block, raw, on_clusters)


def _factor_recursively(
    commands: CommandList, a: Stack, block: BlockReflector, raw: bool, on_clusters: bool
) -> None:
    v, w, tau = block
    if on_clusters and a.columns <= in_cluster.panel_width(commands, a):
        in_cluster.factor(commands, a, v, w, tau, raw=raw)
        return
    if not on_clusters and a.columns <= TSQR_PANEL:
        r = a if raw else a.part[:, : a.columns]
        tall.factor(commands, a, Factors(r, w, tau, v, raw=raw), InfoArray(None))
        return
    half = next_power_of_two(a.columns) // 2
    left = BlockReflector(v.part[:, :, :half], w.part[:, :, :half], tau.part[:, :half])
    right = BlockReflector(v.part[:, half:, half:], w.part[:, half:, half:], tau.part[:, half:])
    _factor_recursively(commands, a.part[:, :, :half], left, raw, on_clusters)
    _apply_block_reflector(commands, left.v, left.w, a.part[:, :, half:])
    _factor_recursively(commands, a.part[:, half:, half:], right, raw, on_clusters)
    _apply_block_reflector(commands, left.w, left.v, w.part[:, :, half:])


def _apply_block_reflector(commands: CommandList, left: Stack, right: Stack, c: Stack) -> None:
    """c = (I - left rightᴴ) c, as larfb."""
    if c.columns:
        with commands.frame():
            projection = commands.scratch((c.batch, right.columns, c.columns), c.dtype)
            multiply(commands, right.T, c, projection, conjugate_a=True)
            multiply(commands, left, projection, c, alpha=-1, beta=1)
