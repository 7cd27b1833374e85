"""The real form of geev's eigenvectors, in which a conjugate pair shares two columns."""

import numpy as np

from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part


def pack_pairs(commands: CommandList, w: Stack, vectors: Stack) -> Stack:
    """Returns the real form of complex `vectors`. `w` is contiguous.

    A pair's second column is the imaginary part of its first vector, and every other column is the
    real part of its own. `copy` chooses by member, so each column is a member of the last copy.
    """
    real, imaginary = _parts(vectors)
    own, packed = (commands.column_major_scratch(real.shape, real.dtype) for _ in range(2))
    auxiliary.copy(commands, real, own)
    auxiliary.copy(commands, imaginary, packed.part[:, :, 1:])
    skipped = InfoArray(_closes_pair(commands, w))
    auxiliary.copy(commands, _rows(own.T), _rows(packed.T), info=skipped, if_failed=Part.UNTOUCHED)
    return packed


def _closes_pair(commands: CommandList, w: Stack) -> Stack:
    """Returns a flag for each eigenvalue: whether the one before has a positive imaginary part."""
    _, imaginary = _parts(_rows(w))
    flags = commands.scratch(imaginary.shape, np.int32)
    commands.clear(flags)
    before, after = imaginary.part[:-1], flags.part[1:]
    derived.truncate(commands, before, None, 0.0, InfoArray(after), relative=False, ranks=after)
    return flags


def _parts(z: Stack) -> tuple[Stack, Stack]:
    """The real and the imaginary parts."""
    real = z._replace(dtype=real_type(z.dtype), strides=tuple(2 * step for step in z.strides))
    return real, real._replace(offset=real.offset + real.dtype.itemsize)


def _rows(a: Stack) -> Stack:
    """Each row of a contiguous stack as a member."""
    return a._replace(shape=(a.batch * a.rows, 1, a.columns), strides=(a.columns, a.columns, 1))
