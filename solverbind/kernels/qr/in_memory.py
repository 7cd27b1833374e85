"""Column-pivoted QR (geqp3) of matrices that are too large for registers."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.kernels import auxiliary
from solverbind.kernels.qr.factors import Factors
from solverbind.kernels.sizes import WARP
from solverbind.kernels.source import kernel

THREADS = 512


def factor(commands: CommandList, a: Stack, into: Factors, info: InfoArray) -> None:
    batch, m, n = a.shape
    q = into.q
    key_type = np.dtype(f"i{real_type(a.dtype).itemsize}")
    with commands.frame():
        work = commands.column_major_scratch(a.shape, a.dtype)
        basis = q and commands.column_major_scratch(q.shape, a.dtype)
        commands.start(info)
        auxiliary.check_finite(commands, a, info)
        # A failed member becomes the identity, which no step permutes.
        auxiliary.pack(commands, a, work, info)
        if basis:
            auxiliary.fill_identity(commands, basis)
        commands.launch(
            kernel("qr/pivoted_in_memory.cu", a.dtype, THREADS=THREADS),
            *(work, m, n, basis, q.columns if q else 0, into.permutation),
            *(commands.scratch((batch, n, 1), dtype) for dtype in (a.dtype, np.int32, key_type)),
            blocks=batch,
            threads=THREADS,
            shared_bytes=THREADS // WARP * 8,
        )
        auxiliary.unpack(commands, work, into.r, info, part=auxiliary.Part.UPPER)
        if q and basis:
            auxiliary.unpack(commands, basis, q, info)
