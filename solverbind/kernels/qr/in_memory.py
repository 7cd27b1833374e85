"""Column-pivoted QR of matrices that are too large for registers."""

import numpy as np

from solverbind.kernels import moves
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP
from solverbind.kernels.source import kernel
from solverbind.tape import Report, Stack, Tape, real_type

THREADS = 512


def factor(tape: Tape, a: Stack, into: Factors, report: Report) -> None:
    batch, m, n = a.shape
    q = into.q
    key_type = np.dtype(f"i{real_type(a.dtype).itemsize}")
    with tape.frame():
        work = tape.column_major_scratch(a.shape, a.dtype)
        basis = q and tape.column_major_scratch(q.shape, a.dtype)
        tape.start(report)
        moves.screen(tape, a, report)
        # A failed member becomes the identity, which no step permutes.
        moves.pack(tape, a, work, report)
        if basis:
            moves.fill_identity(tape, basis)
        tape.launch(
            kernel("qr/pivoted_in_memory.cu", a.dtype, THREADS=THREADS),
            *(work, m, n, basis, q.columns if q else 0, into.permutation),
            *(tape.scratch((batch, n, 1), dtype) for dtype in (a.dtype, np.int32, key_type)),
            blocks=batch,
            threads=THREADS,
            shared_bytes=THREADS // WARP * 8,
        )
        moves.unpack(tape, work, into.r, report, part=moves.Part.UPPER)
        if q and basis:
            moves.unpack(tape, basis, q, report)
