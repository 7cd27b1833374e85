"""S and V of a large matrix, from a Hermitian eigenproblem that is as well conditioned as the SVD.

If X = U f(S) Vᴴ, then Xᴴ A = V S f(S) Vᴴ. Its eigenvectors are accurate enough where the slope of
s f(s) is about 1, and three steps of the QDWH polar iteration (Nakatsukasa, Bai and Gygi, 2010)
keep it above 0.6 for every s that rounding leaves. Single precision needs no step: the Gram
matrix, in double, resolves s down to 1e-8.
"""

import math

import numpy as np

from solverbind.drivers import eigh
from solverbind.drivers.svd.inner import factor_qr
from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.svd import passes
from solverbind.tape import DType, Report, Stack, Tape

STEPS_IN_DOUBLE = 3


def _is_double(dtype: DType) -> bool:
    return bool(np.finfo(dtype).bits == 64)


def method(dtype: DType) -> str:
    start = "polar iteration" if _is_double(dtype) else "Gram matrix in double precision"
    return f"{start}, then eigh and QR"


def right_factor(tape: Tape, a: Stack, s: Stack, vh: Stack | None, report: Report) -> None:
    batch, _, n = a.shape
    wide = np.promote_types(a.dtype, np.float64)
    steps = _halley_steps() if _is_double(a.dtype) else []
    hermitian = tape.scratch((batch, n, n), wide)
    small = tape.scratch(a.shape, wide)
    moves.convert(tape, a, small)
    units = passes.normalize(tape, small)
    with tape.frame():
        iterate = _iterate(tape, small, steps, spare=hermitian) if steps else small
        # The transpose of Xᴴ A, whose eigenvectors are the rows of Vᴴ as they stand.
        multiply(tape, iterate.T, small, hermitian.T, conjugate_a=True)

    eigenvalues = tape.scratch(s.shape, np.float64)
    vectors = vh and small.part[:, :n]
    best = eigh.drivers(tape.runtime, batch, n, wide)[0]
    best.record(tape, hermitian, eigenvalues, vectors, report, upper=False)
    # With no step f is the identity.
    passes.singular_values(tape, eigenvalues, units, steps or [(1.0, 0.0, 0.0)], s)
    if vh and vectors:
        moves.convert(tape, vectors.T.part[:, ::-1], vh)


def _halley_steps() -> list[passes.HalleyStep]:
    """Each is the best of its form on [least, 1], and raises `least`: to 2e-5, 0.06 and 0.8."""
    least = float(np.finfo(np.float64).eps)
    steps = []
    for _ in range(STEPS_IN_DOUBLE):
        square = least**2
        d = math.cbrt(4 * (1 - square) / square**2)
        root = math.sqrt(1 + d)
        a = root + math.sqrt(2 - d + 2 * (2 - square) / (square * root))
        b = (a - 1) ** 2 / 4
        c = a + b - 1
        steps.append((a, b, c))
        least *= (a + b * square) / (1 + c * square)
    return steps


def _iterate(tape: Tape, small: Stack, steps: list[passes.HalleyStep], spare: Stack) -> Stack:
    """A step factors √c X above the identity as Q R, and takes X from Q₁ Q₂ᴴ.

    That QR needs column pivoting to be stable. Mixing the columns at random does as well.
    """
    batch, m, n = small.shape
    mixer = _random_orthogonal(tape, n, small.dtype).broadcast((batch, n, n))
    stacked, q = (tape.scratch((batch, m + n, n), small.dtype) for _ in range(2))
    top, q_top, q_bottom = stacked.part[:, :m], q.part[:, :m], q.part[:, m:]
    scales = [math.sqrt(c) for _, _, c in steps] + [1.0]
    multiply(tape, small, mixer, top, alpha=scales[0])
    moves.fill_identity(tape, stacked.part[:, m:])
    for (a, b, c), scale, next_scale in zip(steps, scales, scales[1:], strict=False):
        factor_qr(tape, stacked, q, spare)
        alpha, beta = (weight * next_scale / scale for weight in (a - b / c, b / c))
        multiply(tape, q_top, q_bottom.T, top, conjugate_b=True, alpha=alpha, beta=beta)
    multiply(tape, top, mixer.T, q_top)
    return q_top


def _random_orthogonal(tape: Tape, n: int, dtype: DType) -> Stack:
    """One signed transform would leave neighbouring columns with an ill-conditioned image."""
    twice = tape.scratch((1, n, n), dtype)
    with tape.frame():
        once = tape.scratch(twice.shape, dtype)
        passes.fill_hartley(tape, once)
        multiply(tape, once, once, twice)
    return twice
