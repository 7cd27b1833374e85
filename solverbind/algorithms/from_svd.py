"""Algorithms built on an SVD. Each takes the SVD's algorithm as its first argument."""

from typing import NamedTuple

import numpy as np

from solverbind.algorithms.driver import Algorithm
from solverbind.algorithms.two_stage import TwoStage
from solverbind.backends.products import multiply
from solverbind.commands import CommandList, InfoArray, Stack, real_type
from solverbind.kernels import auxiliary, derived
from solverbind.kernels.auxiliary import Part
from solverbind.kernels.derived import NormKind


class Scaled(NamedTuple):
    """A copy of the input, checked to be finite and scaled so that no singular value overflows."""

    a: Stack
    scale_exponents: Stack

    @classmethod
    def record(
        cls, commands: CommandList, a: Stack, info: InfoArray, part: Part = Part.FULL
    ) -> "Scaled":
        commands.start(info)
        scaled = cls(
            commands.scratch(a.shape, a.dtype),
            auxiliary.find_scale_exponents(commands, a, info, part),
        )
        auxiliary.pack(commands, a, scaled.a, info, scaled.scale_exponents, part)
        return scaled


def _decompose(
    svd: Algorithm,
    commands: CommandList,
    a: Stack,
    u: Stack | None,
    vh: Stack | None,
    info: InfoArray,
) -> Stack:
    """Records the SVD into `u` and `vh`, and returns the singular values."""
    s = commands.scratch((a.batch, min(a.rows, a.columns), 1), real_type(a.dtype))
    with commands.frame(), auxiliary.nested(commands, info) as inner:
        svd(commands, a, u, s, vh, inner)
    return s


def thin_factors(
    svd: Algorithm, commands: CommandList, a: Stack, larger: Stack, info: InfoArray
) -> tuple[Stack, Stack, Stack]:
    """Returns the thin U, S and Vᴴ. The one shaped like `a` goes in `larger`, which may be `a`."""
    batch, m, n = a.shape
    square = commands.scratch((batch, min(m, n), min(m, n)), a.dtype)
    u, vh = (larger, square) if m >= n else (square, larger)
    return u, _decompose(svd, commands, a, u, vh, info), vh


def pinv(svd: Algorithm, part: Part, rtol: float | None) -> TwoStage:
    """Without `rtol`, the algorithm takes a stack of tolerances after `a`."""

    def factor(commands: CommandList, a: Stack, info: InfoArray) -> list[Stack]:
        a, scale_exponents = Scaled.record(commands, a, info, part)
        return [*thin_factors(svd, commands, a, a, info), scale_exponents]

    return TwoStage(0, factor, _with_tolerance(_invert, rtol))


def _invert(
    commands: CommandList,
    u: Stack,
    s: Stack,
    vh: Stack,
    scale_exponents: Stack,
    rtol: Stack | float,
    x: Stack,
    info: InfoArray,
) -> None:
    reciprocals, rows = commands.scratch(s.shape, s.dtype), commands.scratch(vh.shape, vh.dtype)
    derived.truncate(commands, s, scale_exponents, rtol, info, reciprocals=reciprocals)
    derived.scale_rows(commands, vh, reciprocals, rows)
    multiply(commands, rows.T, u.T, x, conjugate_a=True, conjugate_b=True)
    auxiliary.copy(commands, x, x, scale_exponents=scale_exponents, direction=-1, info=info)


def matrix_rank(svd: Algorithm, part: Part, tolerance: float | None, *, relative: bool) -> TwoStage:
    """Without `tolerance`, the algorithm takes a stack of tolerances after `a`."""

    def factor(commands: CommandList, a: Stack, info: InfoArray) -> list[Stack]:
        a, scale_exponents = Scaled.record(commands, a, info, part)
        return [_decompose(svd, commands, a, None, None, info), scale_exponents]

    def count(
        commands: CommandList,
        s: Stack,
        scale_exponents: Stack,
        cutoff: Stack | float,
        ranks: Stack,
        info: InfoArray,
    ) -> None:
        derived.truncate(commands, s, scale_exponents, cutoff, info, relative=relative, ranks=ranks)

    return TwoStage(0, factor, _with_tolerance(count, tolerance))


def _with_tolerance(finish: Algorithm, number: float | None) -> Algorithm:
    """Passes the number, if there is one, before the output and the info array."""
    if number is None:
        return finish
    return lambda *arguments: finish(*arguments[:-2], number, *arguments[-2:])


def polar(
    svd: Algorithm,
    side: str,
    commands: CommandList,
    a: Stack,
    u: Stack,
    p: Stack,
    left: Stack | None,
    values: Stack | None,
    right: Stack | None,
    info: InfoArray,
) -> None:
    """`left`, `values` and `right` take the thin SVD, if they are given."""
    a, scale_exponents = Scaled.record(commands, a, info)
    with commands.frame():
        if left and values and right:
            s = _decompose(svd, commands, a, left, right, info)
            auxiliary.unpack(commands, s, values, info, scale_exponents)
            for vectors in (left, right):
                auxiliary.fill_failed(commands, vectors, info)
        else:
            larger = commands.scratch(a.shape, a.dtype)
            left, _, right = thin_factors(svd, commands, a, larger, info)
        multiply(commands, left, right, u)
    _reorthogonalize(commands, u if u.rows >= u.columns else u.T)
    auxiliary.fill_failed(commands, u, info)
    # On the right, P is the Hermitian part of Uᴴ A. On the left, all three are transposed.
    a, u, p = (a, u, p) if side == "right" else (a.T, u.T, p.T)
    product = commands.scratch(p.shape, a.dtype)
    multiply(commands, u.T, a, product, conjugate_a=True, alpha=0.5)
    multiply(commands, a.T, u, product, conjugate_a=True, alpha=0.5, beta=1)
    # Rounding can leave a tiny entry of the diagonal below zero.
    magnitudes = commands.scratch(product.diagonal.shape, real_type(a.dtype))
    derived.column_sums(commands, product.diagonal.T, magnitudes, squared=False)
    auxiliary.convert(commands, magnitudes, product.diagonal)
    auxiliary.unpack(commands, product, p, info, scale_exponents, Part.HERMITIAN)


def _reorthogonalize(commands: CommandList, u: Stack) -> None:
    """Takes a Newton-Schulz step, since the columns carry the errors of both the SVD's factors."""
    with commands.frame():
        original = commands.scratch(u.shape, u.dtype)
        gram = commands.scratch((u.batch, u.columns, u.columns), u.dtype)
        auxiliary.copy(commands, u, original)
        multiply(commands, original.T, original, gram, conjugate_a=True)
        multiply(commands, original, gram, u, alpha=-0.5, beta=1.5)


def cond(
    svd: Algorithm,
    reduction: NormKind,
    commands: CommandList,
    a: Stack,
    result: Stack,
    info: InfoArray,
) -> None:
    s = _decompose(svd, commands, Scaled.record(commands, a, info).a, None, None, info)
    derived.condition(commands, s, None, reduction, info, result)


def cond_by_inverse(
    solver: Algorithm,
    reduction: NormKind,
    by_row: bool,
    commands: CommandList,
    a: Stack,
    result: Stack,
    info: InfoArray,
) -> None:
    """The condition number in a norm that the singular values do not give.

    The inverse of a singular member is NaN, which gives Inf.
    """
    a = Scaled.record(commands, a, info).a
    inverse = commands.scratch(a.shape, a.dtype)
    solver(commands, a, None, inverse, InfoArray(commands.scratch((a.batch, 1, 1), np.int32)))
    terms = [commands.scratch((a.batch, a.rows, 1), np.float64) for _ in range(2)]
    for matrix, sums in zip((a, inverse), terms, strict=True):
        squared = reduction == NormKind.ROOT_OF_SUM
        derived.column_sums(commands, matrix.T if by_row else matrix, sums, squared=squared)
    derived.condition(commands, terms[0], terms[1], reduction, info, result)
