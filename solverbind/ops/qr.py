"""QR factorization."""

import math
from typing import Any, NamedTuple, Unpack

import numpy as np

from solverbind.algorithms import pivoted_qr
from solverbind.algorithms.qr import drivers
from solverbind.arrays import Layout
from solverbind.commands import Shape
from solverbind.ops.rules import Array, split_matrices, working_type
from solverbind.planning import Execution, Input, Output, Problem, Request, plain_tuple
from solverbind.tuning.crossovers import gpu_pays

MODES = ("reduced", "complete", "r", "raw")


class QRResult(NamedTuple):
    Q: Array
    R: Array


def qr(
    a: Array, mode: str = "reduced", *, pivoting: bool = False, **execution: Unpack[Execution]
) -> Request[Any]:
    """Factors each m x n matrix as Q R, with LAPACK's signs.

    With k = min(m, n), `mode` gives:

    - "reduced": Q of shape (..., m, k) and R of shape (..., k, n)
    - "complete": Q of shape (..., m, m) and R of shape (..., m, n)
    - "r": R alone, which saves forming Q
    - "raw": the transposed reflectors, of shape (..., n, m), and their scalars tau

    With `pivoting` the columns are ordered so that R's diagonal falls in size, and the int32
    permutation P of a[:, P] = Q R is returned last: (Q, R, P), or (R, P) for "r".

    A member with NaN or Inf comes back as NaN.

    >>> sb.qr([[3.0, 1.0], [4.0, 2.0]]).R
    array([[-5. , -2.2],
           [ 0. ,  0.4]])
    """
    result = plain_tuple if pivoting or mode == "raw" else None if mode == "r" else QRResult
    return Request(pose_qr, (a,), (mode, bool(pivoting)), execution, result)


def pose_qr(a: Layout, mode: str, pivoting: bool) -> Problem:
    if mode not in MODES:
        raise ValueError(f"qr: mode must be one of {', '.join(MODES)}, not {mode!r}")
    batch_shape, m, n = split_matrices("qr", a)
    batch, dtype = math.prod(batch_shape), working_type(a)
    k = m if mode == "complete" else min(m, n)
    q = Output((m, k), dtype) if mode in ("reduced", "complete") else None
    if pivoting:
        return _pose_pivoted(batch_shape, Input((m, n), dtype), q, Output((k, n), dtype), mode)
    raw = (None, Output((n, m), dtype, transposed=True), Output((k,), dtype))
    return Problem(
        "qr",
        batch_shape,
        inputs=(Input((m, n), dtype),),
        outputs=raw if mode == "raw" else (q, Output((k, n), dtype), None),
        drivers=lambda runtime: drivers(runtime, batch, m, n, k if q else 0, dtype),
        gpu_pays=gpu_pays("qr", batch, m, n, dtype),
    )


def _pose_pivoted(batch_shape: Shape, a: Input, q: Output | None, r: Output, mode: str) -> Problem:
    if mode == "raw":
        raise ValueError('qr: mode "raw" cannot be used with pivoting')
    batch, (m, n) = math.prod(batch_shape), a.sizes
    return Problem(
        "qr",
        batch_shape,
        inputs=(a,),
        outputs=(q, r, Output((n,), np.dtype(np.int32))),
        drivers=lambda runtime: pivoted_qr.drivers(runtime, batch, m, n, a.dtype),
        gpu_pays=gpu_pays("qr", batch, m, n, a.dtype),
    )
