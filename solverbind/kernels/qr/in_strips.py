"""QR (geqrf) of matrices whose columns fit in a warp's registers, a strip of them in each block.

Each panel is as wide as one block can factor. Its reflectors are applied one by one (larf), since
with the strip in registers a block reflector (larfb) would save no traffic.
"""

from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.qr import in_registers, tiles
from solverbind.kernels.qr.apply_reflectors import Applied, apply_reflectors
from solverbind.kernels.qr.factors import Factors

MIN_PANEL_WIDTH = 16
MAX_PANEL_WIDTH = 1024


def fits(m: int, dtype: DType) -> bool:
    return tiles.fits(m, MIN_PANEL_WIDTH, dtype)


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    batch, m, n = a.shape
    k, r = min(m, n), into.r
    with commands.frame():
        work = r if r.shape == a.shape else commands.scratch(a.shape, a.dtype)
        v = commands.column_major_scratch((batch, m, k), a.dtype)
        tau = into.tau or commands.scratch((batch, k, 1), a.dtype)
        triangularize(commands, a, work, v, tau, info, whole=work is r, raw=into.raw)
        if into.q:
            apply_reflectors(commands, Applied.Q, v, tau, into.q, info)
        part = auxiliary.Part.UNTOUCHED if work is r else auxiliary.Part.UPPER
        auxiliary.copy(commands, work, r, part, info=info)
        if into.tau:
            auxiliary.fill_failed(commands, into.tau, info)


def triangularize(
    commands: CommandList,
    a: Stack,
    work: Stack,
    v: Stack,
    tau: Stack,
    info: InfoArray,
    *,
    whole: bool,
    raw: bool,
) -> None:
    """Factors `a` panel by panel, into `work`, `v` and `tau`.

    `work`, which may be `a`, takes R. If `whole`, it also takes what `Factors.r` has below R. `v`
    is column-major, and is left alone above each panel.
    """
    _, m, n = a.shape
    source, start = a, 0
    while start < min(m, n):
        stop = start + _panel_width(m - start, n - start, a.dtype)
        panel_v, panel_tau = v.part[:, start:, start:stop], tau.part[:, start:stop]
        panel_r = work.part[:, start : m if whole else stop, start:stop]
        # The first panel sets the statuses, and its update is the other columns' finite check.
        in_registers.factor(
            commands,
            source.part[:, start:, start:stop],
            Factors(panel_r, tau=panel_tau, v=panel_v, raw=raw),
            InfoArray(None) if start else info,
        )
        if stop < n:
            rest, result = (x.part[:, start:, stop:] for x in (source, work))
            apply_reflectors(
                commands, Applied.QH_TIMES_SOURCE, panel_v, panel_tau, result, info, rest
            )
        source, start = work, stop


def _panel_width(m: int, n: int, dtype: DType) -> int:
    if tiles.fits(m, n, dtype) and n <= MAX_PANEL_WIDTH:
        return n
    height, width = in_registers.panel_height(m), MIN_PANEL_WIDTH
    while width < min(m, MAX_PANEL_WIDTH) and tiles.fits(height, 2 * width, dtype):
        width *= 2
    return width
