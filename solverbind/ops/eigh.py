"""Eigenvalues and eigenvectors of Hermitian matrices."""

import math
from typing import NamedTuple, Unpack

from solverbind.algorithms import eigh as plain
from solverbind.algorithms import generalized
from solverbind.arrays import Layout
from solverbind.commands import real_type
from solverbind.errors import Status
from solverbind.ops.rules import (
    ITERATION_FAILURES,
    Array,
    broadcast_batches,
    split_square,
    working_type,
)
from solverbind.planning import Execution, Input, Output, Problem, Request
from solverbind.tuning.crossovers import gpu_pays


class EighResult(NamedTuple):
    eigenvalues: Array
    eigenvectors: Array


def eigh(
    a: Array, UPLO: str = "L", *, b: Array = None, **execution: Unpack[Execution]
) -> Request[EighResult]:
    """The eigenvalues of each Hermitian matrix, ascending, and orthonormal vectors as columns.

    Only the triangle `UPLO`, "L" or "U", is read. A member with NaN or Inf there fails.

    With a positive definite `b` it solves a v = w b v, and the vectors satisfy vᴴ b v = 1. The
    same triangle of `b` is read, and a member fails if its `b` is not positive definite.

    >>> sb.eigh([[2.0, 1.0], [1.0, 2.0]]).eigenvalues
    array([1., 3.])
    """
    return Request(pose_eigh, (a, b), ("eigh", UPLO), execution, EighResult)


def eigvalsh(
    a: Array, UPLO: str = "L", *, b: Array = None, **execution: Unpack[Execution]
) -> Request[Array]:
    """The eigenvalues of `eigh`, without the work for the vectors.

    >>> sb.eigvalsh([[2.0, 1.0], [1.0, 2.0]])
    array([1., 3.])
    """
    return Request(pose_eigh, (a, b), ("eigvalsh", UPLO), execution)


def pose_eigh(a: Layout, b: Layout | None, name: str, triangle: str) -> Problem:
    if triangle not in ("L", "U", "l", "u"):
        raise ValueError(f'{name}: UPLO must be "L" or "U", not {triangle!r}')
    batch_shape, n = split_square(name, a)
    if b and split_square(name, b)[1] != n:
        raise ValueError(f"{name}: b of shape {b.shape} does not fit a of shape {a.shape}")
    batch_shape = broadcast_batches(name, batch_shape, b.shape[:-2] if b else ())
    batch, dtype = math.prod(batch_shape), working_type(a, b or a)
    drivers = generalized.drivers if b else plain.drivers
    vectors = Output((n, n), dtype) if name == "eigh" else None
    return Problem(
        name,
        batch_shape,
        inputs=(Input((n, n), dtype),) * (2 if b else 1),
        outputs=(Output((n,), real_type(dtype)), vectors),
        drivers=lambda runtime: drivers(runtime, batch, n, dtype, upper=triangle in "Uu"),
        gpu_pays=gpu_pays("eigh", batch, n, n, dtype),
        failures=ITERATION_FAILURES | {Status.INDEFINITE},
    )
