"""Least squares."""

from functools import partial
from typing import Any, Unpack

import numpy as np

from solverbind.algorithms import least_squares
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import COLUMNS, ROWS, count_distinct, share_matrices
from solverbind.commands import DType, real_type
from solverbind.errors import LinAlgError
from solverbind.ops.cutoff import fit_rtol
from solverbind.ops.derivative_checks import eps
from solverbind.ops.derivatives import (
    adjoint,
    apply,
    as_columns,
    detach,
    multiply,
    or_zeros,
    shaped_like,
    total,
    with_derivatives_of,
)
from solverbind.ops.differentiation import unbroadcast
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.pinv import Pinv, for_dropped_values
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, split_system, working_type
from solverbind.ops.solver import sum_of_outer_products
from solverbind.ops.svd import Svd, built_on_svd
from solverbind.planning import Call, Execution


@public
def lstsq(
    a: Array, b: Array, rcond: float | None = None, **execution: Unpack[Execution]
) -> Call[tuple[Array, Array, Array, Array]]:
    """Finds the x of least norm among those that minimise ‖b - a x‖, for matrices of any rank.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.
    b : (m,) or (..., m, k) array
        The right-hand sides, whose batch axes broadcast with the matrices'. It is a vector only if
        it has one axis, so a stack of vectors is `b[..., None]`.
    rcond : float, optional
        Singular values up to this times the largest count as zero. The default is max(m, n) * eps
        in double precision, and 4 * sqrt(min(m, n)) * eps in single.

    Returns
    -------
    x : (..., n) or (..., n, k) array
        The solutions. A column of `b` with NaN or Inf gives a column of NaN.
    residuals : (..., k) real array
        The squared norms of the residuals. For a stack, every member has them. For one matrix they
        are empty unless it is tall and of full rank, and finding that out waits for the device.
    rank : (...) int32 array
        The number of singular values that were kept.
    s : (..., min(m, n)) real array
        The singular values.

    Raises
    ------
    LinAlgError
        If a member of `a` holds NaN or Inf or does not converge, or `b` does not fit.

    Examples
    --------
    >>> x, residuals, rank, _ = sb.lstsq([[1.0], [1.0]], [1.0, 3.0])
    >>> x, residuals, rank
    (array([2.]), array([2.]), np.int32(1))
    """
    return Call(Lstsq(None if rcond is None else float(rcond)), (a, b), execution)


class Lstsq(Operation, operator="lstsq"):
    rcond: float | None

    failures = ITERATION_FAILURES

    def problem(self, a: Layout, b: Layout) -> Problem:
        _, m, n = split_matrices("lstsq", a)
        batch_shape, core = split_system("lstsq", a, b, m, mismatch=LinAlgError)
        dtype, rhs_axis = working_type(a, b), core[1:]
        outputs = (
            Output((n, *rhs_axis), dtype),
            Output((rhs_axis or (1,)) if batch_shape or m > n else (0,), real_type(dtype)),
            Output((), np.dtype(np.int32)),
            Output((min(m, n),), real_type(dtype)),
        )
        inputs = (Input((m, n), dtype), Input(core, dtype))
        return built_on_svd(
            "lstsq",
            batch_shape,
            inputs,
            outputs,
            lambda svd: partial(least_squares.lstsq, svd, self._rtol(m, n, dtype)),
            matrices=count_distinct(a),
            arrange=partial(share_matrices, rhs_axes=(COLUMNS, ROWS, None, None)),
            serves_empty=True,
        )

    def _rtol(self, m: int, n: int, dtype: DType) -> float:
        if self.rcond is None:
            return fit_rtol(m, n, dtype)
        # A negative number is LAPACK's way to ask for the machine's precision.
        return float(np.finfo(dtype).eps) if self.rcond < 0 else self.rcond

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The rule of Golub and Pereyra (1973), on x and r. Through pinv's it would lose cond²."""
        (a, b), (x, residuals, _, _) = at.inputs, at.outputs
        a, p, x, r = self._fit(a, b, x)
        da, db = or_zeros(tangents, [a, b])
        moved = as_columns(b, db) - multiply(da, x)
        z = multiply(adjoint(da), multiply(adjoint(p), x))
        through_r = multiply(adjoint(p), multiply(adjoint(da), r))
        dx = z + _refined(p, a, moved + through_r - multiply(a, z))
        if self.rcond is not None:
            dx = dx + multiply(adjoint(for_dropped_values(a, p, adjoint(da))), as_columns(b, b))
        d_residuals = 2 * (r.conj() * (moved - multiply(a, dx))).real.sum(-2)
        u, _, vh = apply(Svd(), a)
        ds = (multiply(adjoint(u), da) * vh.conj()).sum(-1)
        return [shaped_like(b, dx), d_residuals[..., : residuals.shape[-1]], None, ds]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (a, b), (gx, g_residuals, _, gs), own = at.inputs, grads, tuple(at.inputs[0].shape[:-2])
        a, p, x, r = self._fit(a, b, at.outputs[0])
        gx, gr = as_columns(b, or_zeros([gx], at.outputs[:1])[0]), None
        if g_residuals is not None and g_residuals.shape[-1]:
            gr = 2 * r * g_residuals[..., None, :]
            gx = gx - multiply(adjoint(a), gr)
        y = _refined(adjoint(p), adjoint(a), gx)
        gb = total(y, gr)
        pairs = [
            (-gb, x),
            (r, multiply(p, y)),
            (multiply(adjoint(p), x), gx - multiply(adjoint(a), y)),
        ]
        parts = [sum_of_outer_products(*pair, own) for pair in pairs]
        if self.rcond is not None:
            whole_b = r + multiply(a, x)
            parts.append(for_dropped_values(a, p, sum_of_outer_products(gx, whole_b, own)))
        if gs is not None:
            of_values = Point([a], apply(Svd(), a), [True])
            parts += Svd().backward(of_values, [None, unbroadcast(gs, of_values.outputs[1]), None])
        return [total(*parts), shaped_like(b, gb)]

    def _fit(self, a: Array, b: Array, x: Array) -> Arrays:
        """`a` in the solution's dtype, its pseudo-inverse, and the solution and the residual."""
        a, x = xp.astype(a, x.dtype), as_columns(b, x)
        rtol = eps(x) if self.rcond is not None and self.rcond < 0 else self.rcond
        (p,) = apply(Pinv(rtol, hermitian=False), a, None)
        return a, p, x, as_columns(b, b) - multiply(a, x)

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        """With no unknowns, the residuals still depend on `b`."""
        a, b = inputs
        if a.shape[-1] or not a.shape[-2]:
            return None
        x, residuals, rank, s = run(self, detach(a), detach(b))
        squares = as_columns(b, b * b.conj()).real.sum(-2)
        return x, with_derivatives_of(residuals, squares), rank, s

    def pack(self, outputs: Arrays) -> Any:
        x, residuals, rank, s = outputs
        if not rank.shape and len(residuals) and 0 <= int(rank) < len(x):
            residuals = residuals[:0]
        return x, residuals, rank, s

    def pack_traced(self, outputs: Arrays) -> Any:
        return tuple(outputs)


def _refined(p: Array, a: Array, b: Array) -> Array:
    """p b, with a step of iterative refinement, since a product with an inverse is not stable."""
    x = multiply(p, b)
    return x + multiply(p, b - multiply(a, x))
