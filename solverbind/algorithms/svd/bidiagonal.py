"""The singular values of a large matrix in one copy of it, where cuSOLVER's own SVD takes four.

cuSOLVER's gebrd reduces it to a bidiagonal B. Interleave B's two diagonals as the off-diagonal of a
tridiagonal matrix whose diagonal is zero. Its eigenvalues are B's singular values, with both signs
(Golub and Kahan, 1965).
"""

from solverbind.algorithms.tridiagonal import divide_and_conquer, unscaled
from solverbind.backends import backend_for
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.svd import passes


def record(commands: CommandList, a: Stack, u: None, s: Stack, vh: None, info: InfoArray) -> None:
    a = a.T if a.rows < a.columns else a
    batch, _, n = a.shape
    packed = commands.column_major_scratch(a.shape, a.dtype)
    diagonal, off_diagonal = (commands.scratch(s.shape, s.dtype) for _ in range(2))
    commands.start(info)
    scale_exponents = auxiliary.find_scale_exponents(commands, a, info)
    auxiliary.pack(commands, a, packed, info, scale_exponents)
    backend_for(commands.runtime.device).gebrd(commands, packed, diagonal, off_diagonal)

    bands = commands.column_major_scratch((batch, 2 * n, 2), s.dtype)
    eigenvalues = commands.scratch((batch, 2 * n, 1), s.dtype)
    commands.clear(bands)
    auxiliary.copy(commands, diagonal, bands.part[:, ::2, 1:])
    auxiliary.copy(commands, off_diagonal, bands.part[:, 1:-1:2, 1:])
    divide_and_conquer(commands, bands, unscaled(commands, batch), eigenvalues, None, info)
    passes.fold_spectrum(commands, eigenvalues, s)
    auxiliary.unpack(commands, s, s, info, scale_exponents)
