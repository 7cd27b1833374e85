"""Pseudo-inverses."""

from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Output, Problem
from solverbind.ops.cutoff import Tolerance, cutoff_problem, fit_rtol, split_tolerance
from solverbind.ops.derivative_checks import eps, first_order_only
from solverbind.ops.derivatives import adjoint, apply, detach, multiply
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point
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
        output = Output((n, m), dtype)
        return cutoff_problem(
            "pinv",
            a,
            tolerances,
            self.rtol,
            fit_rtol,
            self.hermitian,
            output,
            from_svd.pinv,
            vectors=True,
        )

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The derivative is its own adjoint, but for the transposes at both ends."""
        da = tangents[0]
        return [None if da is None else adjoint(self.backward(at, [adjoint(da)])[0])]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (a, tolerances), (p,), (g,) = at.inputs, at.outputs, grads
        a = xp.tril(a) + adjoint(xp.tril(a, -1)) if self.hermitian else a
        wide = a.shape[-2] < a.shape[-1]
        a, p, g = map(adjoint, (a, p, g)) if wide else (a, p, g)
        gradient = _tall_pinv(a, p, g)
        if self.rtol is not None or tolerances is not None:
            gradient = gradient + for_dropped_values(a, p, g)
        return [adjoint(gradient) if wide else gradient]


def _tall_pinv(a: Array, p: Array, g: Array) -> Array:
    """The gradient at constant rank (Golub and Pereyra, 1973), with no product of size m x m."""
    left, right = multiply(adjoint(g), multiply(p, adjoint(p))), multiply(p, adjoint(g))
    within = right - multiply(right, multiply(p, a)) - multiply(g, adjoint(p))
    return left - multiply(a, multiply(p, left)) + multiply(adjoint(p), within)


def for_dropped_values(a: Array, p: Array, g: Array) -> Array:
    """What the gradient at constant rank lacks if the cut-off drops more than rounding errors.

    A kept value s and a dropped one t couple by 1 / (s (s ∓ t)), where that gradient has 1 / s².
    """
    u, s, vh = apply(Svd(), detach(a))
    rank = (detach(p) * detach(a).mT).real.sum((-2, -1))[..., None]
    kept = xp.arange_like(s, s.shape[-1]) + 0.5 < rank
    pairs = kept[..., :, None] & ~kept[..., None, :]
    large, small = s[..., :, None], s[..., None, :]
    ratio = xp.where(pairs, small / large, 0)
    weight = xp.where(pairs, ratio / (large * large * (1 - ratio * ratio)), 0)
    k = multiply(adjoint(u), adjoint(g), adjoint(vh))
    correction = (weight * ratio + (weight * ratio).mT) * k + (weight + weight.mT) * adjoint(k)

    def find_significant() -> Array:
        dropped = xp.amax(xp.where(kept, 0, s), -1, keepdims=True)
        return (dropped > NOISE * a.shape[-1] * eps(s) * s[..., :1])[..., None]

    return first_order_only(multiply(u, correction, vh), find_significant, p)
