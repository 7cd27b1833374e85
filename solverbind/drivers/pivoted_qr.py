"""QR with column pivoting. A recipe fills `q` unless it is None, `r`, and the permutation."""

from solverbind.drivers import qr
from solverbind.drivers.choice import ranked
from solverbind.handle import routines
from solverbind.kernels import derived, moves
from solverbind.planning import Driver
from solverbind.planning.through_host import through_host
from solverbind.runtime import CPU, Runtime
from solverbind.tape import DType, Report, Stack, Tape


def drivers(runtime: Runtime, batch: int, m: int, n: int, dtype: DType) -> list[Driver]:
    method = "Householder QR with column pivoting"
    if runtime.device == CPU:
        return [Driver("geqp3", method, _with_geqp3)]
    # Neither vendor has the routine.
    host = Driver("host", "LAPACK's geqp3, on a copy on the host", through_host(_with_geqp3))
    native = Driver("native", method, qr.with_pivoting)
    return ranked(runtime, "pivoted qr", (batch, m, n), dtype, native, [host])


def _with_geqp3(
    tape: Tape, a: Stack, q: Stack | None, r: Stack, permutation: Stack, report: Report
) -> None:
    library = routines(CPU)
    batch, m, n = a.shape
    room = tape.column_major_scratch((batch, m, max(n, q.columns if q else 0)), a.dtype)
    factors, tau = room.part[:, :, :n], tape.scratch((batch, min(m, n), 1), a.dtype)
    tape.start(report)
    # Scaling the columns would change the pivots, and LAPACK's norms need none.
    moves.screen(tape, a, report)
    moves.pack(tape, a, factors, report)
    library.geqp3(tape, factors, permutation, tau)
    derived.renumber_pivots(tape, permutation, report)
    moves.unpack(tape, factors, r, report, part=moves.Part.UPPER)
    if q:
        library.orgqr(tape, room.part[:, :, : q.columns], tau)
        moves.unpack(tape, room, q, report)
