"""S and V of a large matrix in single precision, from its Gram matrix in double.

That resolves singular values down to 1e-8 of the largest. Only the reduction and the eigenvalues
need double precision, since rounding V costs no more than rounding A did.
"""

import numpy as np

from solverbind.drivers import eigh
from solverbind.drivers.svd.inner import diagonalize
from solverbind.handle.products import is_column_major
from solverbind.kernels import moves
from solverbind.kernels.eigh import reduction
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.gram import gram
from solverbind.tape import Report, Stack, Tape

METHOD = "Gram matrix in double precision, then eigh and QR"
NO_STEP = (1.0, 0.0, 0.0)


def right_factor(tape: Tape, a: Stack, s: Stack, vh: Stack | None, report: Report) -> None:
    """`a` is finite and within range."""
    (batch, _, n), wide = a.shape, np.promote_types(a.dtype, np.float64)
    eigenvalues = tape.scratch(s.shape, np.float64)
    # The product is transposed, so its eigenvectors are the rows of Vᴴ as they stand.
    if vh and not reduction.steps_in_memory(tape, n, wide):
        vectors = _narrow_vectors(tape, a, eigenvalues, vh, report)
        moves.copy(tape, vectors.T.part[:, ::-1], vh)
    else:
        product = tape.scratch((batch, n, n), wide)
        gram(tape, a, product)
        diagonalize(tape, product, eigenvalues, report, vectors=bool(vh))
        if vh:
            moves.convert(tape, product.T.part[:, ::-1], vh)
    passes.singular_values(tape, eigenvalues, None, [NO_STEP], s)


def _narrow_vectors(tape: Tape, a: Stack, w: Stack, spare: Stack, report: Report) -> Stack:
    """In a third of the scratch. It suits a reduction on chip, which reads no reflector back."""
    wide = np.promote_types(a.dtype, w.dtype)
    reflectors = spare if is_column_major(spare) else spare.T
    reduced = reduction.allocate(tape, a.batch, a.columns, wide, reflectors)
    tape.start(report)
    tape.clear(reduced.exponents)
    if eigh.by_blocks(spare):
        tape.clear(reflectors)
    with tape.frame():
        product = tape.column_major_scratch(spare.shape, wide)
        gram(tape, a, product)
        reduction.reduce_on_chip(tape, product, reduced, vectors=True)
    vectors = tape.scratch(spare.shape, a.dtype)
    eigh.solve_reduced(tape, reduced, w, vectors, report, conjugate=False)
    return vectors
