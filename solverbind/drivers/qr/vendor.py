"""QR through the library's geqrf and orgqr."""

from solverbind.handle import routines
from solverbind.kernels import moves
from solverbind.tape import Report, Stack, Tape


def with_geqrf(
    tape: Tape, a: Stack, q: Stack | None, r: Stack, tau: Stack | None, report: Report
) -> None:
    library = routines(tape.runtime.device)
    batch, m, n = a.shape
    room = tape.column_major_scratch((batch, m, max(n, q.columns if q else 0)), a.dtype)
    factors, scalars = room.part[:, :, :n], tape.scratch((batch, min(m, n), 1), a.dtype)
    if room.columns > n:
        tape.clear(room)
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report, by_column=True)
    moves.pack(tape, a, factors, report, shifts)
    library.geqrf(tape, factors, scalars)
    moves.copy(
        tape, factors, r, moves.Part.UPPER, keep_rest=bool(tau), shifts=shifts, report=report
    )
    if tau:
        moves.unpack(tape, scalars, tau, report)
    if q:
        library.orgqr(tape, room.part[:, :, : q.columns], scalars)
        moves.unpack(tape, room, q, report)
