"""TSQR that gives LAPACK's reflectors, for matrices too tall for one block.

The top n rows or more are set aside, and the rest is cut into pieces, each of which is factored.
That is a unitary change of the rows below the diagonal, and Householder QR commutes with those.
So the top rows and the pieces' triangles, stacked, have the matrix's own R and tau, and the pieces'
Q take their Q and their reflectors back to the matrix's own.
"""

import contextlib
from collections.abc import Iterator
from typing import Any

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.qr import in_registers, tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import ceil_div
from solverbind.runtime import Runtime
from solverbind.tuning.thresholds import thresholds_for

MAX_PIECE_ROWS = 512
MIN_REDUCTION = 4  # Each level should divide the number of rows by at least this.


def is_preferred(runtime: Runtime, m: int, n: int, dtype: DType) -> bool:
    """Whether TSQR is faster than QR in strips."""
    too_tall = m * dtype.itemsize > thresholds_for(runtime).qr_strips_bytes_before_tsqr
    return too_tall and _piece_rows(n, dtype) >= MIN_REDUCTION * n


def _piece_rows(n: int, dtype: DType) -> int:
    rows = MAX_PIECE_ROWS
    while rows > n and not tiles.fits(rows, n, dtype):
        rows //= 2
    return rows


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    """Factors `a`, which may be `into.r`.

    A piece with NaN has NaN for its triangle, which fails the member.
    """
    batch, m, n = a.shape
    if tiles.fits(m, n, a.dtype):
        in_registers.factor(commands, a, into, info)
        return
    count = ceil_div(m - n, _piece_rows(n, a.dtype))
    height = (m - n) // count
    top = m - count * height
    with commands.frame():
        stacked = commands.scratch((batch, top + count * n, n), a.dtype)
        # The results with a row for each of the matrix's, beside those of the shorter problem.
        long = {
            name: (result, commands.scratch(stacked.shape, a.dtype))
            for name, result in into._asdict().items()
            if isinstance(result, Stack) and result.rows == m
        }
        bases = commands.scratch((batch * count, height, n), a.dtype) if long else None
        auxiliary.copy(commands, a, stacked.part[:, :top])
        with commands.frame():
            pieces = auxiliary.flatten(commands, _cut(a, top, count), a.dtype, 2, 1, 1)
            with _written_flat(commands, _cut(stacked, top, count)) as triangles:
                in_registers.factor(commands, pieces, Factors(triangles, q=bases), InfoArray(None))
        shorter: dict[str, Any] = {name: short for name, (_, short) in long.items()}
        factor(commands, stacked, into._replace(**shorter), info)
        for result, short in long.values():
            assert bases is not None
            auxiliary.copy(commands, short, result.part[:, :top])
            with _written_flat(commands, _cut(result, top, count)) as pieces:
                squares = auxiliary.flatten(commands, _cut(short, top, count), a.dtype, 2, 1, 1)
                multiply(commands, bases, squares, pieces)


def _cut(a: Stack, top: int, count: int) -> Stack:
    """The rows from `top` on, with the axes (member, piece, row, column)."""
    height = (a.rows - top) // count
    batch_stride, row_stride, column_stride = a.strides
    return a.part[:, top:]._replace(
        shape=(a.batch, count, height, a.columns),
        strides=(batch_stride, height * row_stride, row_stride, column_stride),
    )


@contextlib.contextmanager
def _written_flat(commands: CommandList, pieces: Stack) -> Iterator[Stack]:
    """All members' pieces as one batch to write to: a view, or else a copy that is put back."""
    with commands.frame():
        if view := pieces.merge(2, 1, 1):
            yield view
        else:
            copy = commands.scratch(pieces.shape, pieces.dtype)
            yield auxiliary.flatten(commands, copy, copy.dtype, 2, 1, 1)
            auxiliary.convert(commands, copy, pieces)
