"""Least squares, pseudo-inverses and ranks: all that cuts off small singular values."""

import math
import numbers
from collections.abc import Callable
from functools import partial
from typing import Any, Unpack

import numpy as np

from solverbind.algorithms import from_svd
from solverbind.algorithms.driver import Algorithm
from solverbind.arrays import Layout
from solverbind.commands import DType, real_type
from solverbind.errors import LinAlgError
from solverbind.kernels.auxiliary import Part
from solverbind.ops.rules import (
    Array,
    broadcast_batches,
    split_matrices,
    split_square,
    split_system,
    working_type,
)
from solverbind.ops.svd import built_on_svd
from solverbind.planning import Execution, Input, Output, Problem, Request

Tolerance = Any  # a number, or an array that broadcasts with the batch axes


def lstsq(
    a: Array, b: Array, rcond: float | None = None, **execution: Unpack[Execution]
) -> Request[tuple[Array, Array, Array, Array]]:
    """The x of least norm among those that minimise |b - a x|, for each matrix of any rank.

    Returns x, the squared residual norms, the rank and the singular values. Those up to `rcond`
    times the largest count as zero. The default is max(m, n) * eps in double precision, and
    4 * sqrt(min(m, n)) * eps in single.

    For one matrix the residuals are empty unless it is tall and of full rank, as NumPy's are, and
    finding that out waits for the device. For a stack they are given for every member.

    A member with NaN or Inf in `a` fails. A column of `b` with NaN or Inf gives a column of NaN.

    >>> x, residuals, rank, _ = sb.lstsq([[1.0], [1.0]], [1.0, 3.0])
    >>> x, residuals, rank
    (array([2.]), array([2.]), np.int32(1))
    """
    options = (None if rcond is None else float(rcond),)
    return Request(pose_lstsq, (a, b), options, execution, _lstsq_result, result_reads_values=True)


def pinv(
    a: Array,
    rcond: Tolerance = None,
    hermitian: bool = False,
    *,
    rtol: Tolerance = None,
    **execution: Unpack[Execution],
) -> Request[Array]:
    """The Moore-Penrose pseudo-inverse of each matrix.

    Singular values up to `rcond` times the largest count as zero, with the same default as in
    `lstsq`. `rtol` is another name for it. With `hermitian` only the lower triangle is read.

    A member with NaN or Inf fails.

    >>> sb.pinv([[2.0, 0.0], [0.0, 0.0]])
    array([[0.5, 0. ],
           [0. , 0. ]])
    """
    if rcond is not None and rtol is not None:
        raise ValueError("pinv: rcond and rtol cannot both be given")
    arrays, number = _with_tolerance(a, rtol if rcond is None else rcond)
    return Request(pose_pinv, arrays, (number, bool(hermitian)), execution)


def matrix_rank(
    A: Array,
    tol: Tolerance = None,
    hermitian: bool = False,
    *,
    rtol: Tolerance = None,
    **execution: Unpack[Execution],
) -> Request[Array]:
    """The number of singular values of each matrix above `tol`, or above `rtol` times the largest.

    The default is an `rtol` of max(m, n) * eps. With `hermitian` only the lower triangle is read.
    A member with NaN or Inf fails.

    >>> sb.matrix_rank([[[1.0, 2.0], [2.0, 4.0]], [[1.0, 0.0], [0.0, 1.0]]])
    array([1, 2])
    """
    if tol is not None and rtol is not None:
        raise ValueError("matrix_rank: tol and rtol cannot both be given")
    arrays, number = _with_tolerance(A, rtol if tol is None else tol)
    return Request(pose_rank, arrays, (number, bool(hermitian), tol is None), execution)


def _lstsq_result(x: Array, residuals: Array, rank: Array, s: Array) -> tuple[Array, ...]:
    if not rank.shape and len(residuals) and 0 <= int(rank) < len(x):
        residuals = residuals[:0]
    return x, residuals, rank, s


def _with_tolerance(a: Array, tolerance: Tolerance) -> tuple[tuple[Array, Array], float | None]:
    """An array of tolerances is an operand, and a number is an option."""
    if isinstance(tolerance, numbers.Real):
        return (a, None), float(tolerance)
    return (a, tolerance), None


def _rank_rtol(m: int, n: int, dtype: DType) -> float:
    """NumPy's default cut-off."""
    return max(m, n) * float(np.finfo(dtype).eps)


def _fit_rtol(m: int, n: int, dtype: DType) -> float:
    """The default cut-off of `lstsq` and `pinv`.

    In single precision NumPy's would drop real singular values of a fit through many points.
    """
    limits = np.finfo(dtype)
    if limits.bits == 64:
        return _rank_rtol(m, n, dtype)
    return 4 * math.sqrt(min(m, n)) * float(limits.eps)


def pose_lstsq(a: Layout, b: Layout, rcond: float | None) -> Problem:
    _, m, n = split_matrices("lstsq", a)
    batch_shape, core = split_system("lstsq", a, b, m, mismatch=LinAlgError)
    dtype, nrhs = working_type(a, b), core[1:]
    if rcond is None:
        rcond = _fit_rtol(m, n, dtype)
    elif rcond < 0:  # LAPACK's way to ask for the machine's precision
        rcond = float(np.finfo(dtype).eps)

    outputs = (
        Output((n, *nrhs), dtype),
        Output((nrhs or (1,)) if batch_shape or m > n else (0,), real_type(dtype)),
        Output((), np.dtype(np.int32)),
        Output((min(m, n),), real_type(dtype)),
    )
    inputs = (Input((m, n), dtype), Input(core, dtype))
    return built_on_svd(
        "lstsq",
        batch_shape,
        inputs,
        outputs,
        lambda svd: partial(from_svd.lstsq, svd, rcond),
        serves_empty=True,
    )


def pose_pinv(a: Layout, tolerances: Layout | None, rtol: float | None, hermitian: bool) -> Problem:
    _, m, n = split_matrices("pinv", a)
    output = Output((n, m), working_type(a))
    return _pose_cutoff("pinv", a, tolerances, rtol, hermitian, output, from_svd.pinv)


def pose_rank(
    a: Layout, tolerances: Layout | None, tolerance: float | None, hermitian: bool, relative: bool
) -> Problem:
    def algorithm(svd: Algorithm, part: Part, *arguments: Any) -> None:
        from_svd.matrix_rank(svd, part, relative, *arguments)

    output = Output((), np.dtype(np.int64), zero_if_empty=True)
    return _pose_cutoff("matrix_rank", a, tolerances, tolerance, hermitian, output, algorithm)


def _pose_cutoff(
    name: str,
    a: Layout,
    tolerances: Layout | None,
    tolerance: float | None,
    hermitian: bool,
    output: Output,
    algorithm: Callable[..., None],
) -> Problem:
    if hermitian := hermitian and len(a.shape) > 1:
        split_square(name, a)
    dtype, part = working_type(a), Part.HERMITIAN if hermitian else Part.FULL
    matrix, batch_shape = Input(a.shape[-2:], dtype), a.shape[:-2]
    pose = partial(built_on_svd, vectors=name == "pinv")
    if tolerances is not None:
        if tolerances.dtype.kind == "c":
            raise TypeError(f"{name}: the tolerance must be real, not {tolerances.dtype}")
        batch_shape = broadcast_batches(name, batch_shape, tolerances.shape)
        inputs = (matrix, Input((), np.dtype(np.float64)))
        return pose(name, batch_shape, inputs, (output,), lambda svd: partial(algorithm, svd, part))
    if tolerance is None:
        default = _fit_rtol if name == "pinv" else _rank_rtol
        tolerance = default(*matrix.sizes, dtype) if len(a.shape) > 1 else 0.0

    def with_number(svd: Algorithm) -> Algorithm:
        return lambda commands, a, *rest: algorithm(svd, part, commands, a, tolerance, *rest)

    return pose(name, batch_shape, (matrix,), (output,), with_number)
