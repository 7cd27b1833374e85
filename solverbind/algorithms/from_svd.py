"""Algorithms built on an SVD. Each takes the SVD's algorithm as its first argument."""

from typing import NamedTuple

import numpy as np

from solverbind.algorithms.driver import Algorithm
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


def _thin_factors(
    svd: Algorithm, commands: CommandList, a: Stack, larger: Stack, info: InfoArray
) -> tuple[Stack, Stack, Stack]:
    """Returns the thin U, S and Vᴴ. The one shaped like `a` goes in `larger`, which may be `a`."""
    batch, m, n = a.shape
    square = commands.scratch((batch, min(m, n), min(m, n)), a.dtype)
    u, vh = (larger, square) if m >= n else (square, larger)
    return u, _decompose(svd, commands, a, u, vh, info), vh


def pinv(
    svd: Algorithm,
    part: Part,
    commands: CommandList,
    a: Stack,
    rtol: Stack | float,
    x: Stack,
    info: InfoArray,
) -> None:
    a, scale_exponents = Scaled.record(commands, a, info, part)
    u, s, vh = _thin_factors(svd, commands, a, a, info)
    reciprocals = commands.scratch(s.shape, s.dtype)
    derived.truncate(commands, s, scale_exponents, rtol, info, reciprocals=reciprocals)
    derived.scale_rows(commands, vh, reciprocals, vh)
    multiply(commands, vh.T, u.T, x, conjugate_a=True, conjugate_b=True)
    auxiliary.copy(commands, x, x, scale_exponents=scale_exponents, direction=-1, info=info)


def matrix_rank(
    svd: Algorithm,
    part: Part,
    relative: bool,
    commands: CommandList,
    a: Stack,
    tolerance: Stack | float,
    ranks: Stack,
    info: InfoArray,
) -> None:
    a, scale_exponents = Scaled.record(commands, a, info, part)
    s = _decompose(svd, commands, a, None, None, info)
    derived.truncate(commands, s, scale_exponents, tolerance, info, relative=relative, ranks=ranks)


def lstsq(
    svd: Algorithm,
    rtol: float,
    commands: CommandList,
    a: Stack,
    b: Stack,
    x: Stack,
    residuals: Stack,
    ranks: Stack,
    values: Stack,
    info: InfoArray,
) -> None:
    """The least-squares solution of minimum norm, as LAPACK's gelsd gives."""
    if not a.size:
        commands.start(info)
        commands.clear(x)
        derived.truncate(commands, values, None, 0, info, relative=False, ranks=ranks)
        if residuals.size:
            derived.column_sums(commands, b, residuals, squared=True)
    else:
        scaled, scale_exponents = Scaled.record(commands, a, info)
        u, s, vh = _thin_factors(svd, commands, scaled, scaled, info)
        reciprocals = commands.scratch(s.shape, s.dtype)
        derived.truncate(
            commands, s, scale_exponents, rtol, info, ranks=ranks, reciprocals=reciprocals
        )
        auxiliary.unpack(commands, s, values, info, scale_exponents)
        if b.size:
            _solve_scaled(commands, b, (u, reciprocals, vh), scale_exponents, x, info)
        if residuals.size:
            rest = commands.scratch(b.shape, b.dtype)
            auxiliary.copy(commands, b, rest)
            multiply(commands, a, x, rest, alpha=-1, beta=1)
            derived.column_sums(commands, rest, residuals, squared=True)
    auxiliary.fill_failed(commands, residuals, info)


def _solve_scaled(
    commands: CommandList,
    b: Stack,
    factors: tuple[Stack, Stack, Stack],
    scale_exponents: Stack,
    x: Stack,
    info: InfoArray,
) -> None:
    """x = V S⁺ Uᴴ b, with `b` scaled as `a` was, so that S⁺ Uᴴ b has the solution's magnitude."""
    u, reciprocals, vh = factors
    with commands.frame():
        rhs = commands.scratch(b.shape, b.dtype)
        coefficients = commands.scratch((b.batch, vh.rows, b.columns), b.dtype)
        auxiliary.pack(commands, b, rhs, info, scale_exponents)
        multiply(commands, u.T, rhs, coefficients, conjugate_a=True)
        derived.scale_rows(commands, coefficients, reciprocals, coefficients)
        multiply(commands, vh.T, coefficients, x, conjugate_a=True)
        # NaN or Inf in a right-hand side reaches all of its coefficients.
        auxiliary.fill_nan_columns(commands, coefficients, x, info)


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
            left, _, right = _thin_factors(svd, commands, a, larger, info)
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
