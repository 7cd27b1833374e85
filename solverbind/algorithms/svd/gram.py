"""S and V of a large matrix in single precision, from its Gram matrix in double.

That resolves singular values down to 1e-8 of the largest. Only the reduction and the eigenvalues
need double precision, since rounding V costs no more than rounding A did.
"""

import numpy as np

from solverbind.algorithms import eigh, tridiagonalization
from solverbind.algorithms.svd.inner import best_eigh, diagonalize
from solverbind.backends.products import is_column_major
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.gram import gram
from solverbind.runtime import Runtime

METHOD = "Gram matrix in double precision, then eigh and QR"
IDENTITY_STEP = (1.0, 0.0, 0.0)


def reduces_in_place(runtime: Runtime, batch: int, n: int, dtype: DType) -> bool:
    """Whether our kernels reduce the Gram matrix, which takes less scratch than the vendor's."""
    return best_eigh(runtime, batch, n, np.promote_types(dtype, np.float64)) is eigh.native


def right_factor(
    commands: CommandList, a: Stack, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """`a` must be finite and within range. Without `vh`, it may be overwritten."""
    (batch, _, n), wide = a.shape, np.promote_types(a.dtype, np.float64)
    eigenvalues = commands.scratch(s.shape, np.float64)
    # The product is transposed, so its eigenvectors are the rows of Vᴴ as they stand.
    if reduces_in_place(commands.runtime, batch, n, a.dtype):
        _with_single_precision_vectors(commands, a, eigenvalues, vh, info)
    else:
        product = commands.scratch((batch, n, n), wide)
        gram(commands, a, product)
        diagonalize(commands, product, eigenvalues, info, vectors=bool(vh))
        if vh:
            auxiliary.convert(commands, product.T.part[:, ::-1], vh)
    passes.singular_values(commands, eigenvalues, None, [IDENTITY_STEP], s)


def _with_single_precision_vectors(
    commands: CommandList, a: Stack, w: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """Solves the eigenproblem with its reflectors and eigenvectors in single precision.

    That takes a third of the scratch, since the reflectors also lie in an array that is free.
    """
    (batch, _, n), wide = a.shape, np.promote_types(a.dtype, w.dtype)
    spare = vh or a.part[:, :n]
    reflectors = spare if is_column_major(spare) else spare.T
    reduced = tridiagonalization.allocate(commands, batch, n, wide, reflectors)
    commands.start(info)
    if eigh.by_blocks(vh):
        commands.clear(reflectors)
    with commands.frame():
        product = tridiagonalization.allocate_work(commands, batch, n, wide)
        gram(commands, a, product)
        tridiagonalization.reduce_in_place(commands, product, reduced, vectors=bool(vh))
    vectors = vh and commands.scratch(vh.shape, vh.dtype)
    eigh.solve_reduced(commands, reduced, w, vectors, info)
    if vh and vectors:
        auxiliary.copy(commands, vectors.T.part[:, ::-1], vh)
