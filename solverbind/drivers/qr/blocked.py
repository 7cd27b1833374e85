"""Blocked Householder QR. The reflectors of a block of columns multiply to I - Y Vᴴ.

A block is factored by halves, down to panels that fit in registers. All else is GEMM.
"""

import contextlib
from typing import NamedTuple

from solverbind.drivers.qr import tall
from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.qr import tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import next_power_of_two
from solverbind.tape import Report, Stack, Tape

PANEL = 32
NARROW_PANEL = 16
BLOCK = 32


class Block(NamedTuple):
    v: Stack
    y: Stack


def factor(tape: Tape, a: Stack, into: Factors, report: Report) -> None:
    batch, m, n = a.shape
    r, q, tau = into.r, into.q, into.tau
    with tape.frame():
        work = r if r.shape == a.shape else tape.scratch(a.shape, a.dtype)
        tape.start(report)
        shifts = moves.screen_for_scaling(tape, a, report, by_column=True)
        moves.pack(tape, a, work, report, shifts)
        blocks = []
        for start in range(0, min(m, n), BLOCK):
            stop = min(start + BLOCK, m, n)
            with contextlib.nullcontext() if q else tape.frame():
                both = tape.scratch((2 * batch, m - start, stop - start), a.dtype)
                block = Block(both.part[:batch], both.part[batch:])
                columns = work.part[:, start:, start:stop]
                if columns.columns > _panel_width(columns):
                    tape.clear(both)
                _factor_block(tape, columns, tau and tau.part[:, start:stop], block)
                _reflect(tape, block.v, block.y, work.part[:, start:, stop:])
                blocks.append((start, block))
        moves.copy(
            tape, work, r, moves.Part.UPPER, keep_rest=bool(tau), shifts=shifts, report=report
        )
        if tau:
            moves.fill_failed(tape, tau, report)
        if q:
            moves.copy(tape, q, q, moves.Part.IDENTITY)
            for start, block in reversed(blocks):
                _reflect(tape, block.y, block.v, q.part[:, start:, start:])
            moves.fill_failed(tape, q, report)


def _panel_width(a: Stack) -> int:
    """TSQR takes the panels that would have to be narrower still."""
    narrow = not tiles.fits(a.rows, PANEL, a.dtype) and tiles.fits(a.rows, NARROW_PANEL, a.dtype)
    return NARROW_PANEL if narrow else PANEL


def _factor_block(tape: Tape, a: Stack, tau: Stack | None, block: Block) -> None:
    v, y = block
    if a.columns <= _panel_width(a):
        r = a if tau else a.part[:, : a.columns]
        tall.factor(tape, a, Factors(r, y, tau, v, raw=bool(tau)), Report(None))
        return
    half = next_power_of_two(a.columns) // 2
    left = Block(*(x.part[:, :, :half] for x in block))
    right = Block(*(x.part[:, half:, half:] for x in block))
    _factor_block(tape, a.part[:, :, :half], tau and tau.part[:, :half], left)
    _reflect(tape, left.v, left.y, a.part[:, :, half:])
    _factor_block(tape, a.part[:, half:, half:], tau and tau.part[:, half:], right)
    _reflect(tape, left.y, left.v, y.part[:, :, half:])


def _reflect(tape: Tape, left: Stack, right: Stack, c: Stack) -> None:
    """c = (I - left rightᴴ) c"""
    if c.columns:
        with tape.frame():
            weights = tape.scratch((c.batch, right.columns, c.columns), c.dtype)
            multiply(tape, right.T, c, weights, conjugate_a=True)
            multiply(tape, left, weights, c, alpha=-1, beta=1)
