"""S and V of a large matrix in its own precision, from an eigenproblem as well conditioned as it.

If X = U f(S) Vᴴ, then Xᴴ A = V S f(S) Vᴴ. Its eigenvectors are accurate enough where the slope of
s f(s) is about 1, and the QDWH polar iteration (Nakatsukasa, Bai and Gygi, 2010) brings it near
that for every s that rounding leaves: in three steps in double precision, and two in single.

All this is done to A B, for a unitary B that puts the large columns first. The eigenproblem of a
graded A is then graded too, and its small values keep their digits.
"""

import math

import numpy as np

from solverbind.algorithms.svd.inner import diagonalize, factor_qr
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, DType, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.svd import passes
from solverbind.kernels.svd.passes import HalleyStep

ENOUGH = 0.5  # The iteration ends once f has raised every s to this.
METHOD = "polar iteration, then eigh and QR"


def right_factor(
    commands: CommandList, a: Stack, s: Stack, vh: Stack | None, info: InfoArray
) -> None:
    """`a` is finite and within range. Each member may be left scaled by a power of two."""
    batch, _, n = a.shape
    # It takes the transpose of Xᴴ A B, whose eigenvectors are the rows of Vᴴ B as they stand.
    hermitian = commands.scratch((batch, n, n), a.dtype)
    norm_scales, steps = commands.scratch((batch, 1, 1), s.dtype), _halley_steps(s.dtype)
    passes.normalize(commands, a, norm_scales)
    basis = _revealing_basis(commands, a, spare=hermitian)
    with commands.frame():
        iterate, rotated = _iterate(commands, a, basis, steps, spare=hermitian)
        multiply(commands, a, basis, rotated)
        multiply(commands, iterate.T, rotated, hermitian.T, conjugate_a=True)

    eigenvalues = commands.scratch(s.shape, s.dtype)
    diagonalize(commands, hermitian, eigenvalues, info, vectors=bool(vh))
    passes.singular_values(commands, eigenvalues, norm_scales, steps, s)
    if vh:
        multiply(commands, hermitian.T.part[:, ::-1], basis.T, vh, conjugate_b=True)


def _halley_steps(dtype: DType) -> list[HalleyStep]:
    """Each is the best of its form on [least, 1], and raises `least`.

    That goes to 2e-5, 0.06 and 0.8 in double precision, and to 0.01 and 0.55 in single.
    """
    least = float(np.finfo(dtype).eps)
    steps = []
    while least < ENOUGH:
        square = least**2
        d = math.cbrt(4 * (1 - square) / square**2)
        root = math.sqrt(1 + d)
        a = root + math.sqrt(2 - d + 2 * (2 - square) / (square * root))
        b = (a - 1) ** 2 / 4
        c = a + b - 1
        steps.append((a, b, c))
        least *= (a + b * square) / (1 + c * square)
    return steps


def _iterate(
    commands: CommandList, a: Stack, basis: Stack, steps: list[HalleyStep], spare: Stack
) -> tuple[Stack, Stack]:
    """Returns the last X, from a first of A B, and a free stack of the same shape.

    A step factors √c X above the identity as Q R, and takes the next X from Q₁ Q₂ᴴ.
    """
    batch, m, n = a.shape
    q, stacked = (commands.scratch((batch, m + n, n), a.dtype) for _ in range(2))
    q_top, q_bottom, top = q.part[:, :m], q.part[:, m:], stacked.part[:, :m]
    scales = [math.sqrt(c) for _, _, c in steps] + [1.0]
    multiply(commands, a, basis, top, alpha=scales[0])
    auxiliary.fill_identity(commands, stacked.part[:, m:])
    for (weight, b, c), scale, next_scale in zip(steps, scales, scales[1:], strict=False):
        factor_qr(commands, stacked, q, spare)
        alpha, beta = (x * next_scale / scale for x in (weight - b / c, b / c))
        multiply(commands, q_top, q_bottom.T, top, conjugate_b=True, alpha=alpha, beta=beta)
    return top, q_top


def _revealing_basis(commands: CommandList, a: Stack, spare: Stack) -> Stack:
    """A unitary B such that the leading columns of A B hold its large singular values.

    It does the work of column pivoting, without which the steps lose up to eight digits. A random B
    still loses two on one matrix in a thousand, so this one spans a random sample of A's rows.
    """
    basis = commands.scratch(spare.shape, a.dtype)
    with commands.frame():
        noise, sample = (
            commands.scratch((1, *a.shape[1:]), a.dtype),
            commands.scratch(basis.shape, a.dtype),
        )
        passes.fill_noise(commands, noise)
        multiply(commands, a.T, noise.broadcast(a.shape), sample, conjugate_a=True)
        factor_qr(commands, sample, basis, spare)
    return basis
