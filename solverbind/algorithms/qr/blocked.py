"""Blocked Householder QR. The reflectors of a block of columns multiply to I - Y Vᴴ.

A block is factored in strips, or if it is too tall for that, by halves down to TSQR. The columns
to its right, and Q, take two GEMMs for each block.
"""

import contextlib
from typing import NamedTuple

from solverbind.algorithms.qr import tall
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.qr import in_strips
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.qr.reflect import Product, reflect
from solverbind.kernels.sizes import next_power_of_two
from solverbind.runtime import Runtime
from solverbind.tuning.thresholds import thresholds_for

BLOCK = 128
NARROWEST_BLOCK = 8
TSQR_PANEL = 32


class Block(NamedTuple):
    v: Stack
    y: Stack
    tau: Stack


def suits(runtime: Runtime, m: int, columns: int, dtype: DType) -> bool:
    """Whether this beats strips alone. `columns` are those of R or Q, whichever has more."""
    too_tall = m * dtype.itemsize > thresholds_for(runtime).qr_strips_bytes_before_gemm
    gemm_pays = too_tall and columns > 2 * BLOCK
    return gemm_pays or not in_strips.fits(m, dtype)


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    batch, m, n = a.shape
    r, q, k = into.r, into.q, min(m, n)
    with commands.frame():
        work = r if r.shape == a.shape else commands.scratch(a.shape, a.dtype)
        tau = into.tau or commands.scratch((batch, k, 1), a.dtype)
        commands.start(info)
        scale_exponents = auxiliary.find_scale_exponents(commands, a, info, by_column=True)
        auxiliary.pack(commands, a, work, info, scale_exponents)
        blocks, width = [], _block_width(m, k, a.dtype)
        for start in range(0, k, width):
            stop = min(start + width, k)
            columns = work.part[:, start:, start:stop]
            with contextlib.nullcontext() if q else commands.frame():  # Q needs the blocks again
                v = commands.column_major_scratch(columns.shape, a.dtype)
                block = Block(v, commands.scratch(v.shape, a.dtype), tau.part[:, start:stop])
                commands.clear(v)
                _factor_block(commands, columns, block, raw=into.raw)
                _update(commands, block.v, block.y, work.part[:, start:, stop:])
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
                _update(commands, block.y, block.v, q.part[:, start:, start:])


def _block_width(m: int, k: int, dtype: DType) -> int:
    """With TSQR a block takes three times its size in scratch, so it is a quarter at most."""
    if in_strips.fits(m, dtype):
        return BLOCK
    return min(max(next_power_of_two(k + 1) // 8, NARROWEST_BLOCK), BLOCK)


def _factor_block(commands: CommandList, a: Stack, block: Block, *, raw: bool) -> None:
    if in_strips.fits(a.rows, a.dtype):
        in_strips.triangularize(
            commands, a, a, block.v, block.tau, InfoArray(None), whole=raw, raw=raw
        )
        reflect(commands, Product.Y, block.v, block.tau, block.y, InfoArray(None))
    else:
        commands.clear(block.y)
        _factor_by_halves(commands, a, block, raw=raw)


def _factor_by_halves(commands: CommandList, a: Stack, block: Block, *, raw: bool) -> None:
    v, y, tau = block
    if a.columns <= TSQR_PANEL:
        r = a if raw else a.part[:, : a.columns]
        tall.factor(commands, a, Factors(r, y, tau, v, raw=raw), InfoArray(None))
        return
    half = next_power_of_two(a.columns) // 2
    left = Block(v.part[:, :, :half], y.part[:, :, :half], tau.part[:, :half])
    right = Block(v.part[:, half:, half:], y.part[:, half:, half:], tau.part[:, half:])
    _factor_by_halves(commands, a.part[:, :, :half], left, raw=raw)
    _update(commands, left.v, left.y, a.part[:, :, half:])
    _factor_by_halves(commands, a.part[:, half:, half:], right, raw=raw)
    _update(commands, left.y, left.v, y.part[:, :, half:])


def _update(commands: CommandList, left: Stack, right: Stack, c: Stack) -> None:
    """c = (I - left rightᴴ) c"""
    if c.columns:
        with commands.frame():
            weights = commands.scratch((c.batch, right.columns, c.columns), c.dtype)
            multiply(commands, right.T, c, weights, conjugate_a=True)
            multiply(commands, left, weights, c, alpha=-1, beta=1)
