"""QR. An algorithm fills `r`, and `q` unless it is None.

With `tau`, it keeps the reflectors below R, as geqrf does.
"""

from collections.abc import Callable

from solverbind.algorithms.driver import Driver
from solverbind.algorithms.interleaved import with_interleaved
from solverbind.algorithms.qr import blocked, tall
from solverbind.algorithms.qr.vendor import with_geqrf
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels.qr import in_memory, in_registers, in_strips, tiles
from solverbind.kernels.qr.factors import Factors
from solverbind.runtime import Runtime
from solverbind.tuning.choice import ranked

Route = Callable[[CommandList, Stack, Factors, InfoArray], None]


def drivers(
    runtime: Runtime, batch: int, m: int, n: int, q_columns: int, dtype: DType
) -> list[Driver]:
    method, _ = _route(runtime, m, n, q_columns, dtype)
    vendor = Driver("geqrf", "Householder QR, with orgqr for Q", with_geqrf)
    native = Driver("native", method, with_kernels)
    others = with_interleaved([vendor], runtime, "qr", (batch, m, n), dtype)
    return ranked(runtime, "qr", (batch, m, n), dtype, native, others)


def with_kernels(
    commands: CommandList, a: Stack, q: Stack | None, r: Stack, tau: Stack | None, info: InfoArray
) -> None:
    """QR of any shape by our kernels, on a GPU. The outputs are row- or column-major."""
    _, record = _route(commands.runtime, a.rows, a.columns, q.columns if q else 0, a.dtype)
    record(commands, a, Factors(r, q, tau, raw=bool(tau)), info)


def with_pivoting(
    commands: CommandList, a: Stack, q: Stack | None, r: Stack, permutation: Stack, info: InfoArray
) -> None:
    """a[:, permutation] = q r, on a GPU. A failed member's permutation is the identity."""
    m, n, q_columns = a.rows, a.columns, q.columns if q else 0
    record: Route = in_memory.factor
    if tiles.can_pivot(m, max(n, q_columns), a.dtype):
        record = in_registers.factor
    elif (
        q_columns <= n
        and tall.is_preferred(commands.runtime, m, n, a.dtype)
        and not tiles.fits(m, n, a.dtype)
    ):
        record = tall.factor
    record(commands, a, Factors(r, q, permutation=permutation), info)


def _route(runtime: Runtime, m: int, n: int, q_columns: int, dtype: DType) -> tuple[str, Route]:
    if tiles.fits(m, max(n, q_columns), dtype):
        return "Householder QR in registers", in_registers.factor
    short = m <= tall.MAX_PIECE_ROWS and in_strips.fits(m, dtype)
    if q_columns <= n and not short and tall.is_preferred(runtime, m, n, dtype):
        return "Householder QR of pieces, then of their triangles (TSQR)", tall.factor
    if blocked.is_preferred(runtime, m, max(n, q_columns), dtype):
        return "blocked Householder QR, with GEMM", blocked.factor
    return "Householder QR, with strips of columns in registers", in_strips.factor
