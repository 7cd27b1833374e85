"""Column-pivoted QR (geqp3) of matrices that are too large for registers."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack, complex_type
from solverbind.kernels import auxiliary
from solverbind.kernels.grid import Grid
from solverbind.kernels.qr import in_strips
from solverbind.kernels.qr.apply_reflectors import Applied, apply_reflectors
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP, ceil_div
from solverbind.kernels.source import kernel

THREADS = 512
MIN_COLUMNS = 4  # for each block


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    (batch, m, n), q = a.shape, into.q
    candidate = complex_type(a.dtype)  # It has the size of a `Candidate`.
    with commands.frame():
        work, packed = (commands.column_major_scratch(a.shape, a.dtype) for _ in range(2))
        tau = commands.scratch((batch, min(m, n), 1), a.dtype)
        basis = None
        if q and not in_strips.fits(m, a.dtype):
            basis = commands.column_major_scratch(q.shape, a.dtype)
            auxiliary.fill_identity(commands, basis)
        commands.start(info)
        auxiliary.check_finite(commands, a, info)
        # A failed member becomes the identity, which no step permutes.
        auxiliary.pack(commands, a, work, info)
        Grid(commands, batch, ceil_div(n, MIN_COLUMNS)).launch(
            kernel("qr/pivoted_in_memory.cu", a.dtype, THREADS=THREADS),
            *(work, packed, basis, into.permutation, tau),
            commands.scratch((batch, n, 1), np.int32),
            commands.scratch((batch, 2, n), candidate),
            *(m, n, q.columns if q else 0),
            phases=min(m, n) + 2,
            threads=THREADS,
            shared_bytes=THREADS // WARP * 8,
        )
        auxiliary.unpack(commands, packed, into.r, info, part=auxiliary.Part.UPPER)
        if q and basis:
            auxiliary.unpack(commands, basis, q, info)
        elif q:
            apply_reflectors(commands, Applied.Q, packed.part[:, :, : tau.rows], tau, q, info)
