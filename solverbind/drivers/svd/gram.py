"""S and V of a large matrix in single precision, from its Gram matrix in double.

That resolves singular values down to 1e-8 of the largest. Only the reduction and the eigenvalues
need double precision, since rounding V costs no more than rounding A did.
"""

import numpy as np

from solverbind.drivers import eigh
from solverbind.drivers.svd.inner import best_eigh, diagonalize
from solverbind.handle.products import is_column_major
from solverbind.kernels import moves
from solverbind.kernels.eigh import reduction
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.gram import gram
from solverbind.tape import Report, Stack, Tape

METHOD = "Gram matrix in double precision, then eigh and QR"
NO_STEP = (1.0, 0.0, 0.0)


def right_factor(tape: Tape, a: Stack, s: Stack, vh: Stack | None, report: Report) -> None:
    """`a` is finite and within range. Without `vh`, it may be spoilt."""
    (batch, _, n), wide = a.shape, np.promote_types(a.dtype, np.float64)
    eigenvalues = tape.scratch(s.shape, np.float64)
    # The product is transposed, so its eigenvectors are the rows of Vᴴ as they stand.
    if best_eigh(tape, batch, n, wide) is eigh.native:
        _with_narrow_vectors(tape, a, eigenvalues, vh, report)
    else:
        product = tape.scratch((batch, n, n), wide)
        gram(tape, a, product)
        diagonalize(tape, product, eigenvalues, report, vectors=bool(vh))
        if vh:
            moves.convert(tape, product.T.part[:, ::-1], vh)
    passes.singular_values(tape, eigenvalues, None, [NO_STEP], s)


def _with_narrow_vectors(tape: Tape, a: Stack, w: Stack, vh: Stack | None, report: Report) -> None:
    """In a third of the scratch, since the reflectors also lie in an array that is free."""
    (batch, _, n), wide = a.shape, np.promote_types(a.dtype, w.dtype)
    spare = vh or a.part[:, :n]
    reflectors = spare if is_column_major(spare) else spare.T
    reduced = reduction.allocate(tape, batch, n, wide, reflectors)
    tape.start(report)
    if eigh.by_blocks(vh):
        tape.clear(reflectors)
    with tape.frame():
        product = reduction.allocate_work(tape, batch, n, wide)
        gram(tape, a, product)
        reduction.reduce_in_place(tape, product, reduced, vectors=bool(vh))
    vectors = vh and tape.scratch(vh.shape, vh.dtype)
    eigh.solve_reduced(tape, reduced, w, vectors, report)
    if vh and vectors:
        moves.copy(tape, vectors.T.part[:, ::-1], vh)
