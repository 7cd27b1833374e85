"""Singular value decomposition."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Unpack

from solverbind.algorithms.driver import Algorithm
from solverbind.algorithms.svd import drivers, from_lower_triangle
from solverbind.arrays import Layout
from solverbind.commands import Shape, real_type
from solverbind.ops.rules import (
    ITERATION_FAILURES,
    Array,
    split_matrices,
    split_square,
    working_type,
)
from solverbind.planning import Driver, Execution, Input, Output, Problem, Request
from solverbind.runtime import Runtime
from solverbind.tuning.crossovers import gpu_pays


class SVDResult(NamedTuple):
    U: Array
    S: Array
    Vh: Array


def svd(
    a: Array,
    full_matrices: bool = True,
    compute_uv: bool = True,
    hermitian: bool = False,
    **execution: Unpack[Execution],
) -> Request[Any]:
    """Factors each m x n matrix as U diag(S) Vh, with S descending.

    U and Vh are square, or have min(m, n) columns and rows without `full_matrices`. Without
    `compute_uv` the result is S alone. With `hermitian` only the lower triangle is read.

    A member with NaN or Inf fails.

    >>> sb.svd([[0.0, 2.0], [3.0, 0.0]]).S
    array([3., 2.])
    """
    options = ("svd", bool(compute_uv), bool(full_matrices), bool(hermitian))
    return Request(pose_svd, (a,), options, execution, SVDResult if compute_uv else None)


def svdvals(x: Array, /, **execution: Unpack[Execution]) -> Request[Array]:
    """The singular values of each matrix, descending. A member with NaN or Inf fails.

    >>> sb.svdvals([[0.0, 2.0], [3.0, 0.0]])
    array([3., 2.])
    """
    return Request(pose_svd, (x,), ("svdvals", False, False, False), execution)


def pose_svd(a: Layout, name: str, vectors: bool, full: bool, hermitian: bool) -> Problem:
    if hermitian:
        split_square(name, a)
    batch_shape, m, n = split_matrices(name, a)
    batch, dtype, k = math.prod(batch_shape), working_type(a), min(m, n)
    u = Output((m, m if full else k), dtype) if vectors else None
    vh = Output((n if full else k, n), dtype) if vectors else None

    def ranked(runtime: Runtime) -> list[Driver]:
        general = drivers(runtime, batch, m, n, dtype, vectors=vectors)
        return [*map(from_lower_triangle, general)] if hermitian else general

    return Problem(
        name,
        batch_shape,
        inputs=(Input((m, n), dtype),),
        outputs=(u, Output((k,), real_type(dtype)), vh),
        drivers=ranked,
        gpu_pays=gpu_pays("svd", batch, m, n, dtype),
        failures=ITERATION_FAILURES,
    )


def built_on_svd(
    name: str,
    batch_shape: Shape,
    inputs: tuple[Input, ...],
    outputs: tuple[Output, ...],
    around: Callable[[Algorithm], Algorithm],
    vectors: bool = True,
    **rest: Any,
) -> Problem:
    """A problem with the drivers of the SVD of its first input, each inside a longer recipe."""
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
        failures=ITERATION_FAILURES,
        **rest,
    )
