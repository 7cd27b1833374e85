"""Least squares."""

from functools import partial
from typing import Any, Unpack

import numpy as np

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.commands import DType, real_type
from solverbind.errors import LinAlgError
from solverbind.ops.cutoff import fit_rtol
from solverbind.ops.derivative_checks import eps
from solverbind.ops.derivatives import (
    apply,
    as_columns,
    detach,
    multiply,
    shaped_like,
    with_derivatives_of,
)
from solverbind.ops.namespace import xp
from solverbind.ops.operation import Array, Arrays, Operation, Run
from solverbind.ops.pinv import Pinv
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES, split_matrices, split_system, working_type
from solverbind.ops.svd import Svd, built_on_svd
from solverbind.planning import Call, Execution


@public
def lstsq(
    a: Array, b: Array, rcond: float | None = None, **execution: Unpack[Execution]
) -> Call[tuple[Array, Array, Array, Array]]:
    """Finds the x of least norm among those that minimise |b - a x|, for matrices of any rank.

    Parameters
    ----------
    a : (..., m, n) array
        A stack of matrices.
    b : (m,) or (..., m, k) array
        The right-hand sides, whose batch axes broadcast with the matrices'. It is a vector only if
        it has one axis, so a stack of vectors is `b[..., None]`.
    rcond : float, optional
        Singular values up to this times the largest count as zero. The default is max(m, n) * eps
        in double precision, and 4 * sqrt(min(m, n)) * eps in single.

    Returns
    -------
    x : (..., n) or (..., n, k) array
        The solutions. A column of `b` with NaN or Inf gives a column of NaN.
    residuals : (..., k) real array
        The squared norms of the residuals. For a stack, every member has them. For one matrix they
        are empty unless it is tall and of full rank, and finding that out waits for the device.
    rank : (...) int32 array
        The number of singular values that were kept.
    s : (..., min(m, n)) real array
        The singular values.

    Raises
    ------
    LinAlgError
        If a member of `a` holds NaN or Inf or does not converge, or `b` does not fit.

    Examples
    --------
    >>> x, residuals, rank, _ = sb.lstsq([[1.0], [1.0]], [1.0, 3.0])
    >>> x, residuals, rank
    (array([2.]), array([2.]), np.int32(1))
    """
    return Call(Lstsq(None if rcond is None else float(rcond)), (a, b), execution)


class Lstsq(Operation, operator="lstsq"):
    rcond: float | None

    failures = ITERATION_FAILURES

    def problem(self, a: Layout, b: Layout) -> Problem:
        _, m, n = split_matrices("lstsq", a)
        batch_shape, core = split_system("lstsq", a, b, m, mismatch=LinAlgError)
        dtype, rhs_axis = working_type(a, b), core[1:]
        outputs = (
            Output((n, *rhs_axis), dtype),
            Output((rhs_axis or (1,)) if batch_shape or m > n else (0,), real_type(dtype)),
            Output((), np.dtype(np.int32)),
            Output((min(m, n),), real_type(dtype)),
        )
        inputs = (Input((m, n), dtype), Input(core, dtype))
        return built_on_svd(
            "lstsq",
            batch_shape,
            inputs,
            outputs,
            lambda svd: partial(from_svd.lstsq, svd, self._rtol(m, n, dtype)),
            serves_empty=True,
        )

    def _rtol(self, m: int, n: int, dtype: DType) -> float:
        if self.rcond is None:
            return fit_rtol(m, n, dtype)
        # A negative number is LAPACK's way to ask for the machine's precision.
        return float(np.finfo(dtype).eps) if self.rcond < 0 else self.rcond

    def substitute(self, run: Run, inputs: Arrays) -> Arrays:
        """The derivatives are those of pinv(a) b."""
        x, residuals, rank, s = run(self, *map(detach, inputs))
        a, b = xp.astype(inputs[0], x.dtype), as_columns(inputs[1], inputs[1])
        rtol = eps(x) if self.rcond is not None and self.rcond < 0 else self.rcond
        solution = multiply(apply(Pinv(rtol, hermitian=False), a, None)[0], b)
        if residuals.shape[-1]:
            rest = b - multiply(a, solution)
            residuals = with_derivatives_of(residuals, (rest * rest.conj()).real.sum(-2))
        s = with_derivatives_of(s, apply(Svd(vectors=False), a)[0])
        return with_derivatives_of(x, shaped_like(inputs[1], solution)), residuals, rank, s

    def pack(self, outputs: Arrays) -> Any:
        x, residuals, rank, s = outputs
        if not rank.shape and len(residuals) and 0 <= int(rank) < len(x):
            residuals = residuals[:0]
        return x, residuals, rank, s

    def pack_traced(self, outputs: Arrays) -> Any:
        return tuple(outputs)
