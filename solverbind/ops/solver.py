"""The derivatives that every solver of linear systems shares."""

import math
from collections.abc import Callable
from typing import Literal

from solverbind.commands import Shape
from solverbind.ops.derivatives import adjoint, apply, as_columns, multiply, shaped_like, total
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point

Transposition = Literal["N", "T", "C"]


class Solver(Operation):
    """Solves M x = b, where `b` is the last operand, and M is a function of the first."""

    def solve_adjoint(self, factors: Arrays, b: Array) -> Array:
        """Solves Mᴴ x = b. `factors` are the operands before `b`."""
        raise NotImplementedError

    def matrix_tangent(self, factors: Arrays, tangent: Array) -> Array:
        """M's tangent, from the first operand's."""
        return tangent

    def operand_gradient(self, factors: Arrays, gradient: Array) -> Array:
        """The first operand's gradient, from M's."""
        return gradient

    def own_batch(self, factors: Arrays) -> Shape:
        """M's batch shape."""
        return tuple(factors[0].shape[:-2])

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        (*factors, b), (da, *_, db) = at.inputs, tangents
        if da is not None:
            da = -multiply(self.matrix_tangent(factors, da), as_columns(b, at.outputs[0]))
        (dx,) = apply(self, *factors, total(da, None if db is None else as_columns(b, db)))
        return [shaped_like(b, dx)]

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        (*factors, b), ga = at.inputs, None
        gb = self.solve_adjoint(factors, as_columns(b, grads[0]))
        if at.varies[0]:
            x = as_columns(b, at.outputs[0])
            outer = sum_of_outer_products(gb, -x, self.own_batch(factors))
            ga = self.operand_gradient(factors, outer)
        return [ga, *[None] * (len(factors) - 1), shaped_like(b, gb)]


def transposed(a: Array, trans: Transposition) -> Array:
    return a if trans == "N" else a.mT if trans == "T" else adjoint(a)


def apply_adjoint(
    solver: Callable[[Transposition], Operation], trans: Transposition, *arrays: Array
) -> Array:
    """Solves with the adjoint of A, Aᵀ or Aᴴ, as `trans` says."""
    *factors, b = arrays
    if trans == "T":
        return apply(solver("N"), *factors, b.conj())[0].conj()
    return apply(solver("C" if trans == "N" else "N"), *arrays)[0]


def sum_of_outer_products(g: Array, x: Array, own: Shape) -> Array:
    """g xᴴ, summed over the members that share a matrix by taking their columns side by side.

    `own` is the batch shape of the matrices.
    """
    axes = g.ndim - 2
    lengths = (1,) * (axes - len(own)) + own
    shared = tuple(axis for axis in range(axes) if lengths[axis] == 1 != g.shape[axis])
    if shared:
        batch = [1 if axis in shared else g.shape[axis] for axis in range(axes)]
        columns = math.prod(g.shape[axis] for axis in shared) * g.shape[-1]
        after_rows = tuple(range(-len(shared) - 1, -1))
        g, x = (
            xp.moveaxis(y, shared, after_rows).reshape(*batch, y.shape[-2], columns) for y in (g, x)
        )
    return multiply(g, adjoint(x))
