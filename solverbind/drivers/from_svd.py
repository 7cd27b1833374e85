"""What is built on an SVD. Each function takes the SVD's recipe first, and is then a recipe."""

from typing import NamedTuple

import numpy as np

from solverbind.handle.products import multiply
from solverbind.kernels import derived, moves
from solverbind.kernels.derived import Reduction
from solverbind.kernels.moves import Part
from solverbind.planning.problem import Recipe
from solverbind.tape import Report, Stack, Tape, real_type


class Scaled(NamedTuple):
    """A screened copy of the input, in a range where no singular value can overflow."""

    a: Stack
    shifts: Stack

    @classmethod
    def record(cls, tape: Tape, a: Stack, report: Report, part: Part = Part.FULL) -> "Scaled":
        tape.start(report)
        scaled = cls(
            tape.scratch(a.shape, a.dtype), moves.screen_for_scaling(tape, a, report, part)
        )
        moves.pack(tape, a, scaled.a, report, scaled.shifts, part)
        return scaled


def _decompose(
    svd: Recipe, tape: Tape, a: Stack, u: Stack | None, vh: Stack | None, report: Report
) -> Stack:
    s = tape.scratch((a.batch, min(a.rows, a.columns), 1), real_type(a.dtype))
    with tape.frame(), moves.nested(tape, report) as inner:
        svd(tape, a, u, s, vh, inner)
    return s


def _thin_factors(
    svd: Recipe, tape: Tape, a: Stack, larger: Stack, report: Report
) -> tuple[Stack, Stack, Stack]:
    """`larger` takes the factor with the shape of `a`, and may be `a`."""
    batch, m, n = a.shape
    square = tape.scratch((batch, min(m, n), min(m, n)), a.dtype)
    u, vh = (larger, square) if m >= n else (square, larger)
    return u, _decompose(svd, tape, a, u, vh, report), vh


def pinv(
    svd: Recipe, part: Part, tape: Tape, a: Stack, rtol: Stack | float, x: Stack, report: Report
) -> None:
    a, shifts = Scaled.record(tape, a, report, part)
    u, s, vh = _thin_factors(svd, tape, a, a, report)
    reciprocals = tape.scratch(s.shape, s.dtype)
    derived.truncate(tape, s, shifts, rtol, report, reciprocals=reciprocals)
    derived.weigh_rows(tape, vh, reciprocals, vh)
    multiply(tape, vh.T, u.T, x, conjugate_a=True, conjugate_b=True)
    moves.copy(tape, x, x, shifts=shifts, direction=-1, report=report)


def matrix_rank(
    svd: Recipe,
    part: Part,
    relative: bool,
    tape: Tape,
    a: Stack,
    tolerance: Stack | float,
    ranks: Stack,
    report: Report,
) -> None:
    a, shifts = Scaled.record(tape, a, report, part)
    s = _decompose(svd, tape, a, None, None, report)
    derived.truncate(tape, s, shifts, tolerance, report, relative=relative, ranks=ranks)


def lstsq(
    svd: Recipe,
    rtol: float,
    tape: Tape,
    a: Stack,
    b: Stack,
    x: Stack,
    residuals: Stack,
    ranks: Stack,
    values: Stack,
    report: Report,
) -> None:
    if not a.size:
        tape.start(report)
        tape.clear(x)
        derived.truncate(tape, values, None, 0, report, relative=False, ranks=ranks)
        if residuals.size:
            derived.column_sums(tape, b, residuals, squared=True)
    else:
        scaled, shifts = Scaled.record(tape, a, report)
        u, s, vh = _thin_factors(svd, tape, scaled, scaled, report)
        reciprocals = tape.scratch(s.shape, s.dtype)
        derived.truncate(tape, s, shifts, rtol, report, ranks=ranks, reciprocals=reciprocals)
        moves.unpack(tape, s, values, report, shifts)
        if b.size:
            _solve_in_range(tape, b, (u, reciprocals, vh), shifts, x, report)
        if residuals.size:
            rest = tape.scratch(b.shape, b.dtype)
            moves.copy(tape, b, rest)
            multiply(tape, a, x, rest, alpha=-1, beta=1)
            derived.column_sums(tape, rest, residuals, squared=True)
    moves.fill_failed(tape, residuals, report)


def _solve_in_range(
    tape: Tape,
    b: Stack,
    factors: tuple[Stack, Stack, Stack],
    shifts: Stack,
    x: Stack,
    report: Report,
) -> None:
    """`b` is shifted as `a` was, so that the coefficients have the size of the solution."""
    u, reciprocals, vh = factors
    with tape.frame():
        sides = tape.scratch(b.shape, b.dtype)
        coefficients = tape.scratch((b.batch, vh.rows, b.columns), b.dtype)
        moves.pack(tape, b, sides, report, shifts)
        multiply(tape, u.T, sides, coefficients, conjugate_a=True)
        derived.weigh_rows(tape, coefficients, reciprocals, coefficients)
        multiply(tape, vh.T, coefficients, x, conjugate_a=True)
        # NaN or Inf in a right-hand side reaches all of its coefficients.
        moves.spoil_columns(tape, coefficients, x, report)


def polar(svd: Recipe, side: str, tape: Tape, a: Stack, u: Stack, p: Stack, report: Report) -> None:
    a, shifts = Scaled.record(tape, a, report)
    with tape.frame():
        left, _, right = _thin_factors(svd, tape, a, tape.scratch(a.shape, a.dtype), report)
        multiply(tape, left, right, u)
    _polish(tape, u if u.rows >= u.columns else u.T)
    moves.fill_failed(tape, u, report)
    # On the right, P is the Hermitian part of Uᴴ A. On the left, all three are transposed.
    a, u, p = (a, u, p) if side == "right" else (a.T, u.T, p.T)
    product = tape.scratch(p.shape, a.dtype)
    multiply(tape, u.T, a, product, conjugate_a=True, alpha=0.5)
    multiply(tape, a.T, u, product, conjugate_a=True, alpha=0.5, beta=1)
    # Rounding can leave a tiny entry of the diagonal below zero.
    sizes = tape.scratch(product.diagonal.shape, real_type(a.dtype))
    derived.column_sums(tape, product.diagonal.T, sizes, squared=False)
    moves.convert(tape, sizes, product.diagonal)
    moves.unpack(tape, product, p, report, shifts, Part.HERMITIAN)


def _polish(tape: Tape, u: Stack) -> None:
    """A Newton-Schulz step, since the columns carry the errors of both of the SVD's factors."""
    with tape.frame():
        rough = tape.scratch(u.shape, u.dtype)
        gram = tape.scratch((u.batch, u.columns, u.columns), u.dtype)
        moves.copy(tape, u, rough)
        multiply(tape, rough.T, rough, gram, conjugate_a=True)
        multiply(tape, rough, gram, u, alpha=-0.5, beta=1.5)


def cond(
    svd: Recipe, reduction: Reduction, tape: Tape, a: Stack, result: Stack, report: Report
) -> None:
    s = _decompose(svd, tape, Scaled.record(tape, a, report).a, None, None, report)
    derived.condition(tape, s, None, reduction, report, result)


def cond_by_inverse(
    solver: Recipe,
    reduction: Reduction,
    by_row: bool,
    tape: Tape,
    a: Stack,
    result: Stack,
    report: Report,
) -> None:
    """For the norms that the singular values do not give. A singular member's inverse is NaN."""
    a = Scaled.record(tape, a, report).a
    inverse = tape.scratch(a.shape, a.dtype)
    solver(tape, a, None, inverse, Report(tape.scratch((a.batch, 1, 1), np.int32)))
    terms = [tape.scratch((a.batch, a.rows, 1), np.float64) for _ in range(2)]
    for matrix, sums in zip((a, inverse), terms, strict=True):
        squared = reduction == Reduction.ROOT_OF_SUM
        derived.column_sums(tape, matrix.T if by_row else matrix, sums, squared=squared)
    derived.condition(tape, terms[0], terms[1], reduction, report, result)
