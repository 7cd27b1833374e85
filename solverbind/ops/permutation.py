"""Applies LU's row exchanges to other matrices. Derivatives use this."""

import numpy as np

from solverbind.algorithms.driver import Driver
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import derived
from solverbind.ops.derivatives import apply
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Point
from solverbind.ops.rules import broadcast_batches, split_matrices, working_type


class PermuteRows(Operation, operator="permute_rows"):
    """LAPACK's laswp, with a pivot for each row. `back` undoes it."""

    back: bool

    capturable_at_any_size = True

    def problem(self, a: Layout, piv: Layout) -> Problem:
        (batch_shape, m, n), dtype = split_matrices("permute_rows", a), working_type(a)
        return Problem(
            "permute_rows",
            broadcast_batches("permute_rows", batch_shape, piv.shape[:-1]),
            inputs=(Input((m, n), dtype), Input((m,), np.dtype(np.int64))),
            outputs=(Output((m, n), dtype),),
            drivers=lambda runtime: [Driver("laswp", "row exchanges", self._record)],
        )

    def _record(
        self, commands: CommandList, a: Stack, pivots: Stack, result: Stack, info: InfoArray
    ) -> None:
        commands.start(info)
        destinations = derived.pivots_to_permutation(commands, pivots, info)
        derived.permute_rows(commands, a, destinations, result, back=self.back)

    def forward(self, at: Point, tangents: Arrays) -> Arrays:
        return apply(self, tangents[0], at.inputs[1])

    def backward(self, at: Point, grads: Arrays) -> Arrays:
        return apply(PermuteRows(not self.back), grads[0], at.inputs[1])


def permute_rows(piv: Array, a: Array, back: bool = False) -> Array:
    """P a, or with `back` Pᵀ a. The rows beyond the last pivot start no exchange."""
    rows, pivots = a.shape[-2], piv.shape[-1]
    if rows > pivots:
        places = xp.arange_like(piv, rows)
        piv = xp.where(places < pivots, xp.pad_columns(piv, rows - pivots), places)
    return apply(PermuteRows(back), a, piv)[0]
