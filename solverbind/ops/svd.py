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
    divide_tangent,
    first_order_at_ties,
    largest,
    norm,
)
from solverbind.ops.derivatives import (
    adjoint,
    diagonal,
    gaps,
    hermitian_part,
    multiply,
    off_diagonal,
    or_zeros,
    skew,
    sums,
)
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point, Run
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, split_square, working_type
from solverbind.planning import Call, Execution
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import Work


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
            work=Work("svd", batch, m, n, dtype),
        )

    def pack(self, outputs: Arrays) -> Any:
        return SVDResult(*outputs) if self.vectors else outputs[0]

    def substitute(self, run: Run, inputs: Arrays) -> Arrays | None:
        return None if self.vectors else run(Svd(self.name, hermitian=self.hermitian), *inputs)[1:2]

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        """The rule of Townsend (2016). The completing columns move with the subspace they span."""
        (u, s, vh), (da,) = at.outputs, tangents
        if u.shape[-2] >= vh.shape[-1]:
            du, ds, dv = _tall_tangents(u, s, adjoint(vh), da)
        else:
            dv, ds, du = _tall_tangents(adjoint(vh), s, u, adjoint(da))
        du, dvh = (first_order_at_singular_ties(x, s) for x in (du, adjoint(dv)))
        return [du, ds, dvh]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (u, s, vh), (gu, gs, gvh) = at.outputs, grads
        (gs,), k, gv = or_zeros([gs], [s]), s.shape[-1], None if gvh is None else adjoint(gvh)
        if gu is None and gv is None:
            gradient = multiply(u[..., :k] * gs[..., None, :], vh[..., :k, :])
        elif u.shape[-2] >= vh.shape[-1]:
            gradient = _tall_gradient(u, s, adjoint(vh), gu, gs, gv)
        else:
            gradient = adjoint(_tall_gradient(adjoint(vh), s, u, gv, gs, gu))
        return [first_order_at_singular_ties(gradient, s)]


def first_order_at_singular_ties(derivative: Array, s: Array) -> Array:
    """As `first_order_at_ties`. A singular value of zero ties with its own negative."""
    return first_order_at_ties(derivative, s, also_at_zero=True)


def leaving_the_span(u: Array, s: Array, image: Array, e: Array) -> Array:
    """The part of U's tangent that is orthogonal to U, from `image` = dA V and `e` = Uᴴ dA V."""
    return divide_tangent(image - multiply(u, e), s[..., None, :], largest(s))


def _tall_tangents(whole_u: Array, s: Array, v: Array, da: Array) -> Arrays:
    k = s.shape[-1]
    u, rest, image = whole_u[..., :k], whole_u[..., k:], multiply(da, v)
    e = multiply(adjoint(u), image)
    together = divide_tangent(off_diagonal(hermitian_part(e)), gaps(s), largest(s))
    apart = divide_tangent(skew(e), sums(s), largest(s))
    # A pair of complex vectors shares one free phase, so U takes all of the change in it.
    du = multiply(u, together + apart + xp.diag_embed(diagonal(apart)))
    if u.shape[-2] > k:
        outward = leaving_the_span(u, s, image, e)
        du = xp.concatenate([du + outward, -multiply(u, multiply(adjoint(outward), rest))], -1)
    return du, diagonal(e), multiply(v, together - off_diagonal(apart))


def _tall_gradient(
    whole_u: Array, s: Array, v: Array, whole_gu: Array, gs: Array, gv: Array
) -> Array:
    k, uses_u = s.shape[-1], whole_gu is not None
    whole_gu, gv = or_zeros([whole_gu, gv], [whole_u, v])
    u, gu, rest, g_rest = whole_u[..., :k], whole_gu[..., :k], whole_u[..., k:], whole_gu[..., k:]
    quotients = Quotients(s, norm(whole_gu) + norm(gv))
    u_sizes, v_sizes = column_norms(gu), column_norms(gv)
    projection = multiply(adjoint(u), gu)
    left, right = skew(projection), skew(multiply(adjoint(v), gv))
    inner = quotients.over_gaps(off_diagonal(left + right), s, gs, u_sizes + v_sizes)

    difference, terms = off_diagonal(left - right), off_diagonal(sums(u_sizes + v_sizes))
    if xp.is_complex(u):
        # A pair of vectors shares one free phase, so either gives the slope. The smaller is exact.
        quotients.require_zero(diagonal(left + right)[..., None])
        slope = xp.where(u_sizes < v_sizes, diagonal(left), -diagonal(right))
        difference = difference + xp.diag_embed(2 * slope)
        terms = terms + xp.diag_embed(xp.minimum(u_sizes, v_sizes))
    gradient = multiply(u, inner + quotients.divide(difference, sums(s), terms))

    if uses_u and (xp.is_complex(u) or u.shape[-2] > k):
        quotients.reject(((s == 0) & (gs != 0))[..., None])
    if uses_u and u.shape[-2] > k:
        turn, terms = gu - multiply(u, projection), u_sizes[..., None, :]
        if rest.shape[-1]:
            quotients.require_zero(skew(multiply(adjoint(rest), g_rest)))
            turn = turn - multiply(rest, multiply(adjoint(g_rest), u))
            terms = terms + norm(g_rest)
        gradient = gradient + quotients.divide(turn, s[..., None, :], terms)
    return multiply(quotients.check(gradient), adjoint(v))


def built_on_svd(
    name: str,
    batch_shape: Shape,
    inputs: tuple[Input, ...],
    outputs: tuple[Output | None, ...],
    around: Callable[[Algorithm], Algorithm],
    vectors: bool = True,
    matrices: int | None = None,
    **rest: Any,
) -> Problem:
    """A problem with the drivers of the SVD of its first input, each inside a longer algorithm.

    `matrices` says how many are factored, if members may share them.
    """
    batch = math.prod(batch_shape) if matrices is None else matrices
    (m, n), dtype = inputs[0].sizes, inputs[0].dtype
    return Problem(
        name,
        batch_shape,
        inputs,
        outputs,
        drivers=lambda runtime: [
            svd._replace(record=around(svd.record))
            for svd in drivers(runtime, batch, m, n, dtype, vectors=vectors)
        ],
        work=Work("svd", batch, m, n, dtype),
        **rest,
    )
