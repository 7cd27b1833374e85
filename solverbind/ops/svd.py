"""Singular value decomposition."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Unpack

from solverbind.algorithms.driver import Algorithm, Driver
from solverbind.algorithms.svd import drivers, from_lower_triangle
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import Shape, real_type
from solverbind.ops.derivative_checks import (
    Quotients,
    column_norms,
    first_order_at_ties,
    norm,
    over_gaps,
)
from solverbind.ops.derivatives import apply, diagonal, off_diagonal, or_zeros, skew, sums, xp
from solverbind.ops.operation import Array, Arrays, Operation
from solverbind.ops.product import multiply
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, split_square, working_type
from solverbind.planning import Call, Execution
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import gpu_pays


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


@public
def svd(
    a: Array,
    full_matrices: bool = True,
    compute_uv: bool = True,
    hermitian: bool = False,
    **execution: Unpack[Execution],
) -> Call[SVDResult | Array]:
    """Factors each matrix as U diag(S) Vh.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.
    full_matrices : bool
        Whether U and Vh are square. If not, they have k = min(m, n) columns and rows.
    compute_uv : bool
        If false, the result is S alone.
    hermitian : bool
        Whether the matrices are Hermitian. Only their lower triangles are then read.

    Returns
    -------
    U : (..., m, m) or (..., m, k) array
        The left singular vectors, as columns.
    S : (..., k) real array
        The singular values, descending.
    Vh : (..., n, n) or (..., k, n) array
        The conjugates of the right singular vectors, as rows.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.svd([[0.0, 2.0], [3.0, 0.0]]).S
    array([3., 2.])
    """
    return Call(Svd("svd", bool(compute_uv), bool(full_matrices), bool(hermitian)), (a,), execution)


@public
def svdvals(x: Array, /, **execution: Unpack[Execution]) -> Call[Array]:
    """Computes the singular values of each matrix.

    Parameters
    ----------
    x : (..., m, n) array
        A stack of matrices.

    Returns
    -------
    (..., min(m, n)) real array
        The singular values, descending.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.svdvals([[0.0, 2.0], [3.0, 0.0]])
    array([3., 2.])
    """
    return Call(Svd("svdvals", vectors=False), (x,), execution)


class Svd(Operation, operator="svd"):
    name: str = "svd"  # for messages
    vectors: bool = True
    full: bool = False
    hermitian: bool = False

    failures = ITERATION_FAILURES

    def problem(self, a: Layout) -> Problem:
        if self.hermitian:
            split_square(self.name, a)
        batch_shape, m, n = split_matrices(self.name, a)
        batch, dtype, k = math.prod(batch_shape), working_type(a), min(m, n)
        u = Output((m, m if self.full else k), dtype) if self.vectors else None
        vh = Output((n if self.full else k, n), dtype) if self.vectors else None

        def ranked(runtime: Runtime) -> list[Driver]:
            general = drivers(runtime, batch, m, n, dtype, vectors=self.vectors)
            return [*map(from_lower_triangle, general)] if self.hermitian else general

        return Problem(
            self.name,
            batch_shape,
            inputs=(Input((m, n), dtype),),
            outputs=(u, Output((k,), real_type(dtype)), vh),
            drivers=ranked,
            gpu_pays=gpu_pays("svd", batch, m, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return SVDResult(*outputs) if self.vectors else outputs[0]

    def backward(self, inputs: Arrays, outputs: Arrays, grads: Arrays) -> Arrays:
        """The rule of Townsend (2016)."""
        u, s, vh = outputs if self.vectors else apply(Svd(hermitian=self.hermitian), *inputs)
        gu, gs, gvh = grads if self.vectors else (None, grads[0], None)
        (gs,), k = or_zeros([gs], [s]), s.shape[-1]
        if gu is None and gvh is None:
            gradient = multiply(u[..., :k] * gs[..., None, :], vh[..., :k, :])
        elif u.shape[-2] >= vh.shape[-1]:
            gradient = _tall_svd(u, s, vh.mH, gu, gs, None if gvh is None else gvh.mH)
        else:
            gradient = _tall_svd(vh.mH, s, u, None if gvh is None else gvh.mH, gs, gu).mH
        return [first_order_at_singular_ties(gradient, s)]


def first_order_at_singular_ties(gradient: Array, s: Array) -> Array:
    """As `first_order_at_ties`. A singular value of zero ties with its own negative."""
    return first_order_at_ties(gradient, xp.nn.functional.pad(s, (0, 1)))


def _tall_svd(whole_u: Array, s: Array, v: Array, whole_gu: Array, gs: Array, gv: Array) -> Array:
    """The columns that complete U move with the subspace that they span."""
    k, uses_u = s.shape[-1], whole_gu is not None
    whole_gu, gv = or_zeros([whole_gu, gv], [whole_u, v])
    u, gu, rest, g_rest = whole_u[..., :k], whole_gu[..., :k], whole_u[..., k:], whole_gu[..., k:]
    quotients = Quotients(s, norm(whole_gu) + norm(gv))
    u_sizes, v_sizes = column_norms(gu), column_norms(gv)
    projection = multiply(u.mH, gu)
    left, right = skew(projection), skew(multiply(v.mH, gv))
    inner = over_gaps(quotients, left + right, s, gs, u_sizes + v_sizes)

    difference, terms = off_diagonal(left - right), off_diagonal(sums(u_sizes + v_sizes))
    if u.is_complex():
        # A pair of vectors shares one free phase, so either gives the slope. The smaller is exact.
        quotients.require_zero(diagonal(left + right)[..., None])
        slope = xp.where(u_sizes < v_sizes, diagonal(left), -diagonal(right))
        difference = difference + xp.diag_embed(2 * slope)
        terms = terms + xp.diag_embed(xp.minimum(u_sizes, v_sizes))
    gradient = multiply(u, inner + quotients.divide(difference, sums(s), terms))

    if uses_u and (u.is_complex() or u.shape[-2] > k):
        quotients.reject(((s == 0) & (gs != 0))[..., None])
    if uses_u and u.shape[-2] > k:
        turn, terms = gu - multiply(u, projection), u_sizes[..., None, :]
        if rest.shape[-1]:
            quotients.require_zero(skew(multiply(rest.mH, g_rest)))
            turn, terms = turn - multiply(rest, multiply(g_rest.mH, u)), terms + norm(g_rest)
        gradient = gradient + quotients.divide(turn, s[..., None, :], terms)
    return multiply(quotients.check(gradient), v.mH)


def built_on_svd(
    name: str,
    batch_shape: Shape,
    inputs: tuple[Input, ...],
    outputs: tuple[Output, ...],
    around: Callable[[Algorithm], Algorithm],
    vectors: bool = True,
    **rest: Any,
) -> Problem:
    """A problem with the drivers of the SVD of its first input, each inside a longer algorithm."""
    batch, (m, n), dtype = math.prod(batch_shape), inputs[0].sizes, inputs[0].dtype
    return Problem(
        name,
        batch_shape,
        inputs,
        outputs,
        drivers=lambda runtime: [
            svd._replace(record=around(svd.record))
            for svd in drivers(runtime, batch, m, n, dtype, vectors=vectors)
        ],
        gpu_pays=gpu_pays("svd", batch, m, n, dtype),
        **rest,
    )
