"""Polar decomposition."""

from functools import partial
from typing import Unpack

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.ops.rules import Array, split_matrices, working_type
from solverbind.ops.svd import built_on_svd
from solverbind.planning import Execution, Input, Output, Problem, Request, plain_tuple


def polar(
    a: Array, side: str = "right", **execution: Unpack[Execution]
) -> Request[tuple[Array, Array]]:
    """Factors each matrix as u p, or as p u with `side="left"`, and returns (u, p).

    u has orthonormal columns or rows, and is the nearest such matrix to `a`. p is Hermitian and
    positive semidefinite. A member with NaN or Inf fails.

    >>> sb.polar([[-2.0]])
    (array([[-1.]]), array([[2.]]))
    """
    return Request(pose_polar, (a,), (side,), execution, plain_tuple)


def pose_polar(a: Layout, side: str) -> Problem:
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
