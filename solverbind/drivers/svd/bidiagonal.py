"""The singular values of a large matrix in one copy of it, where cuSOLVER's own SVD takes four.

cuSOLVER reduces it to a bidiagonal B. The tridiagonal matrix with B's entries in turn beside a
diagonal of zeros has its singular values, with both signs, as eigenvalues (Golub and Kahan).
"""

from solverbind.drivers.tridiagonal import divide_and_conquer, unscaled
from solverbind.handle import routines
from solverbind.kernels import moves
from solverbind.kernels.svd import passes
from solverbind.tape import Report, Stack, Tape


def record(tape: Tape, a: Stack, u: None, s: Stack, vh: None, report: Report) -> None:
    a = a.T if a.rows < a.columns else a
    batch, _, n = a.shape
    packed = tape.column_major_scratch(a.shape, a.dtype)
    diagonal, beside = (tape.scratch(s.shape, s.dtype) for _ in range(2))
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report)
    moves.pack(tape, a, packed, report, shifts)
    routines(tape.runtime.device).gebrd(tape, packed, diagonal, beside)

    bands = tape.column_major_scratch((batch, 2 * n, 2), s.dtype)
    eigenvalues = tape.scratch((batch, 2 * n, 1), s.dtype)
    tape.clear(bands)
    moves.copy(tape, diagonal, bands.part[:, ::2, 1:])
    moves.copy(tape, beside, bands.part[:, 1:-1:2, 1:])
    divide_and_conquer(tape, bands, unscaled(tape, batch), eigenvalues, None, report)
    passes.fold_spectrum(tape, eigenvalues, s)
    moves.unpack(tape, s, s, report, shifts)
