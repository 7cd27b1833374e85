"""Eigenvalues and eigenvectors of general matrices."""

import math
from typing import NamedTuple, Unpack

from solverbind.algorithms.eig import drivers
from solverbind.arrays import Layout
from solverbind.commands import complex_type
from solverbind.ops.rules import ITERATION_FAILURES, Array, split_square, working_type
from solverbind.planning import Execution, Input, Output, Problem, Request
from solverbind.tuning.crossovers import gpu_pays


class EigResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


def eig(a: Array, **execution: Unpack[Execution]) -> Request[EigResult]:
    """The eigenvalues of each square matrix, in no order, and right eigenvectors as columns.

    Both are always complex, and real input gives exact conjugate pairs. Each vector has length 1.
    A member with NaN or Inf fails.

    >>> sb.eig([[0.0, -1.0], [1.0, 0.0]]).eigenvalues
    array([0.+1.j, 0.-1.j])
    """
    return Request(pose_eig, (a,), ("eig",), execution, EigResult)


def eigvals(a: Array, **execution: Unpack[Execution]) -> Request[Array]:
    """The eigenvalues of `eig`, without the work for the vectors.

    >>> sb.eigvals([[2.0, 1.0], [0.0, 3.0]])
    array([2.+0.j, 3.+0.j])
    """
    return Request(pose_eig, (a,), ("eigvals",), execution)


def pose_eig(a: Layout, name: str) -> Problem:
    batch_shape, n = split_square(name, a)
    batch, dtype = math.prod(batch_shape), working_type(a)
    vectors = Output((n, n), complex_type(dtype)) if name == "eig" else None
    return Problem(
        name,
        batch_shape,
        inputs=(Input((n, n), dtype),),
        outputs=(Output((n,), complex_type(dtype)), vectors),
        drivers=lambda runtime: drivers(runtime, batch, n, dtype),
        gpu_pays=gpu_pays("eig", batch, n, n, dtype),
        failures=ITERATION_FAILURES,
    )
