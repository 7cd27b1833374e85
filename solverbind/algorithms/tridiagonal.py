"""The eigenpairs of real tridiagonal matrices: leaves on chip, then merges with matrix products."""

import numpy as np

from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels.eigh import tridiagonal
from solverbind.kernels.eigh.tridiagonal import Merges, Spectrum, boundary
from solverbind.kernels.sizes import ceil_div, round_up

PITCH_STEP = 4  # entries, which keeps rows aligned for the vendor's product


def unscaled(commands: CommandList, batch: int) -> Stack:
    """The exponents of bands that are to be taken as they are."""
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
        places = _Places(commands, z) if z and leaves else None

        def spectrum(depth: int) -> Spectrum:
            return Spectrum(pairs, None if depth else w, exponents)

        vectors = places.vectors(leaves) if places else z
        tridiagonal.solve_leaves(commands, bands, leaves, spectrum(leaves), vectors, info)
        for depth in reversed(range(leaves)):
            merges = places.merges(depth) if places else None
            tridiagonal.merge_pieces(commands, bands, depth, spectrum(depth), merges, info)
            if places:
                _merge_vectors(commands, places, depth)


class _Places:
    """Where each level's matrices lie, in `z` and one more matrix of scratch.

    Below the last level all of them are block-diagonal. Such a matrix takes half the room, since
    with half the pitch its rows overlap only outside the blocks.
    """

    def __init__(self, commands: CommandList, z: Stack) -> None:
        self._z, self._middle = z, boundary(z.rows, 1, 1)
        pitch = round_up(ceil_div(z.rows, 2), PITCH_STEP)
        room = commands.scratch((z.batch, 1 + z.rows + 1, 2 * pitch), z.dtype)
        self._full = room.part[:, 1:-1, : z.columns]
        self._top, self._bottom = (
            room.part[:, row:]._replace(shape=z.shape, strides=(room.strides[0], pitch, 1))
            for row in (0, 1 + self._middle)
        )

    def vectors(self, depth: int) -> Stack:
        return self._top if depth % 2 else self._z

    def merges(self, depth: int) -> Merges:
        """The last has its first half in the rows of `z` that are filled after it is used."""
        if depth:
            return Merges(self._bottom, self._bottom)
        return Merges(self._z.part[:, self._middle :], self._full)


def _merge_vectors(commands: CommandList, places: _Places, depth: int) -> None:
    halves, merged = places.vectors(depth + 1), places.vectors(depth)

    def piece(depth: int, index: int) -> slice:
        return slice(boundary(merged.rows, depth, index), boundary(merged.rows, depth, index + 1))

    for half in range(2 ** (depth + 1)):
        rows, columns = piece(depth + 1, half), piece(depth, half // 2)
        factors = (
            halves.part[:, rows, rows],
            places.merges(depth)[half % 2].part[:, rows, columns],
        )
        multiply(commands, *factors, merged.part[:, rows, columns])
