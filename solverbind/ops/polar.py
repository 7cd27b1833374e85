"""Polar decomposition."""

from functools import partial
from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import real_type
from solverbind.ops.derivative_checks import Quotients, divide_tangent, largest, norm
from solverbind.ops.derivatives import (
    adjoint,
    gaps,
    hermitian_part,
    multiply,
    off_diagonal,
    skew,
    sums,
    total,
)
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, working_type
from solverbind.ops.svd import Svd, built_on_svd, first_order_at_singular_ties, leaving_the_span
from solverbind.planning import Call, Execution


@public
def polar(
    a: Array, side: str = "right", **execution: Unpack[Execution]
) -> Call[tuple[Array, Array]]:
    """Factors each matrix as u p, or as p u.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.
    side : {"right", "left"}
        The side on which p stands.

    Returns
    -------
    u : (..., m, n) array
        The nearest matrix to `a` with orthonormal columns or rows.
    p : (..., n, n) or (..., m, m) array
        Hermitian and positive semidefinite.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.polar([[-2.0]])
    (array([[-1.]]), array([[2.]]))
    """
    return Call(Polar(side), (a,), execution)


class Polar(Operation, operator="polar"):
    side: str

    failures = ITERATION_FAILURES

    def problem(self, a: Layout) -> Problem:
        return self._problem(a, keeps_svd=False)

    def _problem(self, a: Layout, keeps_svd: bool) -> Problem:
        side = self.side
        if side not in ("right", "left"):
            raise ValueError(f'polar: side must be "right" or "left", not {side!r}')
        batch_shape, m, n = split_matrices("polar", a)
        dtype, order, k = working_type(a), n if side == "right" else m, min(m, n)
        outputs = (Output((m, n), dtype), Output((order, order), dtype, zero_if_empty=True))
        factors = (Output((m, k), dtype), Output((k,), real_type(dtype)), Output((k, n), dtype))
        return built_on_svd(
            "polar",
            batch_shape,
            (Input((m, n), dtype),),
            (*outputs, *(factors if keeps_svd else [None] * 3)),
            lambda svd: partial(from_svd.polar, svd, side),
        )

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        return run(PolarWithSvd(self.side), *inputs)[:2]


class PolarWithSvd(Polar, operator="polar_with_svd"):
    """`polar`, and then the thin SVD that it came from.

    Only sums of singular values divide the derivatives of the first two, so ties do them no harm.
    """

    def problem(self, a: Layout) -> Problem:
        return self._problem(a, keeps_svd=True)

    def substitute(self, run: Run, inputs: Arrays) -> None:
        """Its derivatives are its own."""

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        (a,), (unitary, _, u, s, vh), (da,) = at.inputs, at.outputs, tangents
        d_unitary = first_order_at_singular_ties(_unitary_tangent(u, s, vh, da), s)
        if self.side == "right":
            d_positive = multiply(adjoint(d_unitary), a) + multiply(adjoint(unitary), da)
        else:
            d_positive = multiply(a, adjoint(d_unitary)) + multiply(da, adjoint(unitary))
        of_svd = Svd().forward(at._replace(outputs=(u, s, vh)), tangents)
        return [d_unitary, hermitian_part(d_positive), *of_svd]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (u, s, vh), (g_unitary, g_positive, *of_svd), parts = at.outputs[2:], grads, []
        if g_unitary is not None:
            parts.append(_through_unitary(u, s, vh, g_unitary))
        if g_positive is not None and self.side == "right":
            parts.append(_through_positive(u, s, vh, g_positive))
        elif g_positive is not None:
            parts.append(adjoint(_through_positive(adjoint(vh), s, adjoint(u), g_positive)))
        if any(g is not None for g in of_svd):
            parts += Svd().backward(at._replace(outputs=(u, s, vh)), of_svd)
        return [first_order_at_singular_ties(total(*parts), s)]


def _unitary_tangent(u: Array, s: Array, vh: Array, da: Array) -> Array:
    if u.shape[-2] < vh.shape[-1]:
        return adjoint(_unitary_tangent(adjoint(vh), s, adjoint(u), adjoint(da)))
    image = multiply(da, adjoint(vh))
    e = multiply(adjoint(u), image)
    tangent = multiply(u, divide_tangent(2 * skew(e), sums(s), largest(s)))
    if u.shape[-2] > vh.shape[-1]:
        tangent = tangent + leaving_the_span(u, s, image, e)
    return multiply(tangent, vh)


def _through_positive(u: Array, s: Array, vh: Array, g: Array) -> Array:
    """The gradient through V S Vᴴ."""
    stretch, vanishes = multiply(vh, g + adjoint(g)), sums(s) == 0
    shares = xp.where(vanishes, 0.5, gaps(s) / xp.where(vanishes, 1, 2 * sums(s)) + 0.5)
    return multiply(u, stretch - multiply(shares * multiply(stretch, adjoint(vh)), vh))


def _through_unitary(u: Array, s: Array, vh: Array, g: Array) -> Array:
    """The gradient through U Vᴴ, which has none where a singular value that it needs is zero."""
    if u.shape[-2] < vh.shape[-1]:
        return adjoint(_through_unitary(adjoint(vh), s, adjoint(u), adjoint(g)))
    quotients, gu = Quotients(s, norm(g)), multiply(g, adjoint(vh))
    projection, needed = multiply(adjoint(u), gu), xp.ones_like(sums(s))
    needed = needed if xp.is_complex(u) else off_diagonal(needed)
    quotients.reject((sums(s) == 0) & (needed != 0))
    gradient = multiply(u, quotients.divide(2 * skew(projection), sums(s), needed * norm(g)))
    if u.shape[-2] > vh.shape[-1]:
        quotients.reject(s[..., None] == 0)
        outward = gu - multiply(u, projection)
        gradient = gradient + quotients.divide(outward, s[..., None, :], norm(g))
    return multiply(quotients.check(gradient), vh)
