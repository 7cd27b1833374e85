"""QR. A recipe fills `q` unless it is None. With `tau`, it keeps the reflectors below R."""

from solverbind.drivers.choice import ranked
from solverbind.drivers.qr import blocked, tall
from solverbind.drivers.qr.vendor import with_geqrf
from solverbind.kernels import qr as on_chip
from solverbind.planning import Driver
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(
    runtime: Runtime, batch: int, m: int, n: int, q_columns: int, dtype: DType
) -> list[Driver]:
    method, _ = _route(m, n, q_columns, dtype)
    vendor = Driver("geqrf", "Householder QR, with orgqr for Q", with_geqrf)
    native = Driver("native", method, with_kernels)
    return ranked(runtime, "qr", (batch, m, n), dtype, native, [vendor])


def with_kernels(
    tape: Tape, a: Stack, q: Stack | None, r: Stack, tau: Stack | None, report: Report
) -> None:
    """Any shape, on a GPU. The outputs are row- or column-major."""
    _, record = _route(a.rows, a.columns, q.columns if q else 0, a.dtype)
    record(tape, a, on_chip.Factors(r, tau, q=q), report)


def _route(m: int, n: int, q_columns: int, dtype: DType) -> tuple[str, on_chip.Route]:
    if on_chip.fits(m, max(n, q_columns), dtype):
        return "Householder QR in registers", on_chip.factor
    if q_columns <= n and tall.suits(m, n, dtype):
        return "Householder QR of pieces, then of their triangles (TSQR)", tall.factor
    return "blocked Householder QR, with panels in registers", blocked.factor
