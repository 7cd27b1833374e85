"""QR of matrices whose columns fit in a warp's registers, a strip of them in each block.

Each panel is as wide as one block can factor. Its reflectors are applied one by one, since with
the strip in registers a block reflector would save no traffic.
"""

from solverbind.kernels import moves
from solverbind.kernels.qr import in_registers, tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP, ceil_div, next_power_of_two
from solverbind.kernels.source import kernel
from solverbind.tape import DType, Report, Stack, Tape

NARROWEST_PANEL = 16
WIDEST_PANEL = 1024
THREADS = 256
THREAD_BYTES = 512
BLOCKS = 1
UNROLL = 1
COLUMNS = (4, 2, 1)
CHUNK_BYTES = 2**14
STEP_LATENCY = 50  # in instructions


def fits(m: int, dtype: DType) -> bool:
    return tiles.fits(m, NARROWEST_PANEL, dtype)


def factor(tape: Tape, a: Stack, into: Factors, report: Report) -> None:
    batch, m, n = a.shape
    k, r = min(m, n), into.r
    with tape.frame():
        in_place = r.shape == a.shape
        work = r if in_place else tape.scratch(a.shape, a.dtype)
        v = tape.column_major_scratch((batch, m, k), a.dtype)
        tau = into.tau or tape.scratch((batch, k, 1), a.dtype)
        source, start = a, 0
        while start < k:
            stop = start + _panel_width(m - start, n - start, a.dtype)
            panel = Factors(
                work.part[:, start : m if in_place else stop, start:stop],
                tau=tau.part[:, start:stop],
                v=v.part[:, start:, start:stop],
                raw=into.raw,
            )
            # The first panel sets the statuses, and the first product screens the other columns.
            columns = source.part[:, start:, start:stop]
            in_registers.factor(tape, columns, panel, Report(None) if start else report)
            if stop < n:
                rest = source.part[:, start:, stop:], work.part[:, start:, stop:]
                _reflect(tape, v.part[:, start:, start:stop], tau.part[:, start:], *rest, report)
            source, start = work, stop
        if into.q:
            _reflect(tape, v, tau, None, into.q, report)
        moves.copy(
            tape, work, r, moves.Part.UNTOUCHED if in_place else moves.Part.UPPER, report=report
        )
        if into.tau:
            moves.fill_failed(tape, into.tau, report)


def _panel_width(m: int, n: int, dtype: DType) -> int:
    if tiles.fits(m, n, dtype) and n <= WIDEST_PANEL:
        return n
    width = NARROWEST_PANEL
    while width < min(m, WIDEST_PANEL) and tiles.fits(next_power_of_two(m), 2 * width, dtype):
        width *= 2
    return width


def _reflect(
    tape: Tape, v: Stack, tau: Stack, source: Stack | None, target: Stack, report: Report
) -> None:
    """target = Qᴴ source, or with no source the leading columns of Q."""
    batch, m, n = target.shape
    dtype = target.dtype
    tile = _strip(batch, m, n, dtype, tape.limits.multiprocessors)
    chunk = min(CHUNK_BYTES // (tile.height * dtype.itemsize), tile.height // 8)
    constants = tiles.constants(tile, dtype, shared_columns=2 * chunk)
    tape.launch(
        kernel(
            "qr/reflect.cu",
            dtype,
            **constants,
            CHUNK=chunk,
            FORM_Q=not source,
            BLOCKS=BLOCKS,
            UNROLL=UNROLL,
        ),
        *(batch, v, tau, v.columns, source, target, m, n, report),
        blocks=batch * ceil_div(n, tile.width),
        threads=THREADS,
        shared_bytes=(constants["TAU_OFFSET"] + 2 * chunk) * dtype.itemsize,
    )


def _strip(batch: int, m: int, n: int, dtype: DType, multiprocessors: int) -> tiles.Tile:
    """Wide strips take fewer instructions for a column, and narrow ones fill the chip."""
    height = max(next_power_of_two(m), WARP)
    candidates = [
        tiles.Tile(down, THREADS // down, height // down, columns)
        for down in (2, 4, 8, 16, 32)
        for columns in COLUMNS
        if height // down * columns * dtype.itemsize <= THREAD_BYTES
    ]

    def duration(tile: tiles.Tile) -> float:
        waves = ceil_div(batch * ceil_div(n, tile.width), multiprocessors * BLOCKS)
        shuffles = tile.down.bit_length() - 1
        return waves * (
            STEP_LATENCY + tile.rows * (2 * tile.columns + 1) + 3 * tile.columns * shuffles
        )

    return min(candidates, key=duration)
