"""The eigenpairs of real tridiagonal matrices (stedc): leaves on chip, then merges with GEMM."""

import numpy as np

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.eigh import tridiagonal
from solverbind.kernels.eigh.tridiagonal import MergeVectors, Spectrum, boundary
from solverbind.kernels.sizes import ceil_div, round_up

PITCH_STEP = 4  # entries, which keeps rows aligned for the vendor's GEMM


def unscaled(commands: CommandList, batch: int) -> Stack:
    """Returns scale exponents of zero, for a tridiagonal matrix that was not scaled."""
    exponents = commands.scratch((batch, 1, 1), np.int32)
    commands.clear(exponents)
    return exponents


def divide_and_conquer(
    commands: CommandList,
    bands: Stack,
    exponents: Stack,
    w: Stack,
    z: Stack | None,
    info: InfoArray,
) -> None:
    leaves = tridiagonal.leaf_depth(commands, bands)
    with commands.frame():
        pairs = commands.column_major_scratch((w.batch, w.rows, 3), w.dtype) if leaves else None
        buffers = _LevelBuffers(commands, z) if z and leaves else None

        def spectrum(depth: int) -> Spectrum:
            return Spectrum(pairs, None if depth else w, exponents)

        vectors = buffers.vectors(leaves) if buffers else z
        tridiagonal.solve_leaves(commands, bands, leaves, spectrum(leaves), vectors, info)
        for depth in reversed(range(leaves)):
            merges = buffers.merges(depth) if buffers else None
            tridiagonal.merge_pieces(commands, bands, depth, spectrum(depth), merges, info)
            if buffers:
                _merge_vectors(commands, buffers, depth)


class _LevelBuffers:
    """Where each level's matrices lie, in `z` and one more matrix of scratch.

    Below the last level all of them are block-diagonal. Such a matrix takes half the memory, since
    with half the pitch its rows overlap only outside the blocks.
    """

    def __init__(self, commands: CommandList, z: Stack) -> None:
        self._z, self._middle = z, boundary(z.rows, 1, 1)
        pitch = round_up(ceil_div(z.rows, 2), PITCH_STEP)
        buffer = commands.scratch((z.batch, 1 + z.rows + 1, 2 * pitch), z.dtype)
        self._full = buffer.part[:, 1:-1, : z.columns]
        self._top, self._bottom = (
            buffer.part[:, row:]._replace(shape=z.shape, strides=(buffer.strides[0], pitch, 1))
            for row in (0, 1 + self._middle)
        )

    def vectors(self, depth: int) -> Stack:
        return self._top if depth % 2 else self._z

    def merges(self, depth: int) -> MergeVectors:
        """Where the merges' vectors go.

        The last merge puts the top half of its eigenvector matrix in the bottom rows of `z`. The
        first GEMM reads it there before the second overwrites those rows.
        """
        if depth:
            return MergeVectors(self._bottom, self._bottom)
        return MergeVectors(self._z.part[:, self._middle :], self._full)


def _merge_vectors(commands: CommandList, buffers: _LevelBuffers, depth: int) -> None:
    halves, merged = buffers.vectors(depth + 1), buffers.vectors(depth)

    def piece(depth: int, index: int) -> slice:
        return slice(boundary(merged.rows, depth, index), boundary(merged.rows, depth, index + 1))

    for half in range(2 ** (depth + 1)):
        rows, columns = piece(depth + 1, half), piece(depth, half // 2)
        factors = (
            halves.part[:, rows, rows],
            buffers.merges(depth)[half % 2].part[:, rows, columns],
        )
        multiply(commands, *factors, merged.part[:, rows, columns])
