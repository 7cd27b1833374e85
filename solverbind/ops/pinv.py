"""Pseudo-inverses."""

from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Output, Problem
from solverbind.ops.cutoff import Tolerance, cutoff_problem, fit_rtol, split_tolerance
from solverbind.ops.derivative_checks import eps, first_order_only
from solverbind.ops.derivatives import apply, xp
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, working_type
from solverbind.ops.svd import Svd
from solverbind.planning import Call, Execution

NOISE = 4  # The singular values that rounding leaves are within this many n eps of the largest.


@public
def pinv(
    a: Array,
    rcond: Tolerance = None,
    hermitian: bool = False,
    *,
    rtol: Tolerance = None,
    **execution: Unpack[Execution],
) -> Call[Array]:
    """Computes the Moore-Penrose pseudo-inverse of each matrix.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.
    rcond : float or (...) array, optional
        Singular values up to this times the largest count as zero. The default is max(m, n) * eps
        in double precision, and 4 * sqrt(min(m, n)) * eps in single.
    hermitian : bool
        Whether the matrices are Hermitian. Only their lower triangles are then read.
    rtol : float or (...) array, optional
        Another name for `rcond`.

    Returns
    -------
    (..., n, m) array
        The pseudo-inverses.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.pinv([[2.0, 0.0], [0.0, 0.0]])
    array([[0.5, 0. ],
           [0. , 0. ]])
    """
    if rcond is not None and rtol is not None:
        raise ValueError("pinv: rcond and rtol cannot both be given")
    tolerances, number = split_tolerance(rtol if rcond is None else rcond)
    return Call(Pinv(number, bool(hermitian)), (a, tolerances), execution)


class Pinv(Operation, operator="pinv"):
    rtol: float | None
    hermitian: bool

    failures = ITERATION_FAILURES

    def problem(self, a: Layout, tolerances: Layout | None) -> Problem:
        (_, m, n), dtype = split_matrices("pinv", a), working_type(a)
        rtol = tolerances or (fit_rtol(m, n, dtype) if self.rtol is None else self.rtol)
        output = Output((n, m), dtype)
        return cutoff_problem("pinv", a, rtol, self.hermitian, output, from_svd.pinv, vectors=True)

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        (a, tolerances), (p,), (g,) = inputs, outputs, grads
        a = a.tril() + a.tril(-1).mH if self.hermitian else a
        wide = a.shape[-2] < a.shape[-1]
        a, p, g = (a.mH, p.mH, g.mH) if wide else (a, p, g)
        gradient = _tall_pinv(a, p, g)
        if a.numel() and (self.rtol is not None or tolerances is not None):
            gradient = _with_dropped_values(gradient, a, p, g)
        return [gradient.mH if wide else gradient]


def _tall_pinv(a: Array, p: Array, g: Array) -> Array:
    """The gradient at constant rank (Golub and Pereyra, 1973), with no product of size m x m."""
    left, right = multiply(g.mH, multiply(p, p.mH)), multiply(p, g.mH)
    within = right - multiply(right, multiply(p, a)) - multiply(g, p.mH)
    return left - multiply(a, multiply(p, left)) + multiply(p.mH, within)


def _with_dropped_values(gradient: Array, a: Array, p: Array, g: Array) -> Array:
    """Corrects the gradient at constant rank for a cut-off that drops more than rounding errors.

    A kept value s and a dropped one t couple by 1 / (s (s ∓ t)), where that gradient has 1 / s².
    """
    u, s, vh = apply(Svd(), a.detach())
    rank = (p.detach() * a.detach().mT).real.sum((-2, -1))[..., None]
    kept = xp.arange(s.shape[-1], device=s.device) + 0.5 < rank
    pairs = kept[..., :, None] & ~kept[..., None, :]
    large, small = s[..., :, None], s[..., None, :]
    ratio = xp.where(pairs, small / large, 0)
    weight = xp.where(pairs, ratio / (large * large * (1 - ratio * ratio)), 0)
    k = multiply(u.mH, g.detach().mH, vh.mH)
    correction = (weight * ratio + (weight * ratio).mT) * k + (weight + weight.mT) * k.mH
    dropped = xp.where(kept, 0, s).amax(-1, keepdim=True)
    significant = dropped > NOISE * a.shape[-1] * eps(s) * s[..., :1]
    corrected = gradient + multiply(u, correction, vh)
    return first_order_only(corrected, significant[..., None], a)
