"""Polar decomposition."""

from functools import partial
from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.ops.derivative_checks import Quotients, norm
from solverbind.ops.derivatives import apply, gaps, off_diagonal, skew, sums, xp
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, working_type
from solverbind.ops.svd import Svd, built_on_svd, first_order_at_singular_ties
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
        side = self.side
        if side not in ("right", "left"):
            raise ValueError(f'polar: side must be "right" or "left", not {side!r}')
        batch_shape, m, n = split_matrices("polar", a)
        dtype, k = working_type(a), n if side == "right" else m
        return built_on_svd(
            "polar",
            batch_shape,
            (Input((m, n), dtype),),
            (Output((m, n), dtype), Output((k, k), dtype, zero_if_empty=True)),
            lambda svd: partial(from_svd.polar, svd, side),
        )

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        (a,), (g_unitary, g_positive) = inputs, grads
        if self.side == "right":
            return [_right_polar(a, g_unitary, g_positive)]
        return [_right_polar(a.mH, None if g_unitary is None else g_unitary.mH, g_positive).mH]


def _right_polar(a: Array, g_unitary: Array, g_positive: Array) -> Array:
    """Only sums of singular values divide, so repeated ones do no harm."""
    u, s, vh = apply(Svd(), a)
    parts = [] if g_unitary is None else [_through_unitary(u, s, vh, g_unitary)]
    if g_positive is not None:
        stretch = multiply(vh, g_positive + g_positive.mH)
        vanishes = sums(s) == 0
        shares = xp.where(vanishes, 0.5, gaps(s) / xp.where(vanishes, 1, 2 * sums(s)) + 0.5)
        parts.append(multiply(u, stretch - multiply(shares * multiply(stretch, vh.mH), vh)))
    return first_order_at_singular_ties(sum(parts[1:], parts[0]), s)


def _through_unitary(u: Array, s: Array, vh: Array, g: Array) -> Array:
    """The gradient through U Vᴴ, which has none where a singular value that it needs is zero."""
    if u.shape[-2] < vh.shape[-1]:
        return _through_unitary(vh.mH, s, u.mH, g.mH).mH
    quotients, gu = Quotients(s, norm(g)), multiply(g, vh.mH)
    needed = xp.ones_like(sums(s))
    needed = needed if u.is_complex() else off_diagonal(needed)
    quotients.reject((sums(s) == 0) & (needed != 0))
    gradient = multiply(
        u, quotients.divide(2 * skew(multiply(u.mH, gu)), sums(s), needed * norm(g))
    )
    if u.shape[-2] > vh.shape[-1]:
        quotients.reject(s[..., None] == 0)
        gradient = gradient + quotients.divide(
            gu - multiply(u, multiply(u.mH, gu)), s[..., None, :], norm(g)
        )
    return multiply(quotients.check(gradient), vh)
