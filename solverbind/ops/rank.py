"""Ranks."""

from functools import partial
from typing import Unpack

import numpy as np

from solverbind.algorithms import from_svd
from solverbind.arrays import Layout
from solverbind.batching import Output, Problem
from solverbind.ops.cutoff import Tolerance, cutoff_problem, rank_rtol, split_tolerance
from solverbind.ops.operation import Array, Operation
from solverbind.ops.public import public
from solverbind.ops.rules import ITERATION_FAILURES
from solverbind.planning import Call, Execution


@public
def matrix_rank(
    A: Array,
    tol: Tolerance = None,
    hermitian: bool = False,
    *,
    rtol: Tolerance = None,
    **execution: Unpack[Execution],
) -> Call[Array]:
    """Counts the singular values of each matrix that are above a tolerance.

    Parameters
    ----------
    A : (..., m, n) array
        A stack of matrices.
    tol : float or (...) array, optional
        The tolerance itself.
    hermitian : bool
        Whether the matrices are Hermitian. Only their lower triangles are then read.
    rtol : float or (...) array, optional
        The tolerance as a multiple of the largest value. The default is max(m, n) * eps.

    Returns
    -------
    (...) int64 array
        The ranks.

    Raises
    ------
    LinAlgError
        If a member holds NaN or Inf, or does not converge.

    Examples
    --------
    >>> sb.matrix_rank([[[1.0, 2.0], [2.0, 4.0]], [[1.0, 0.0], [0.0, 1.0]]])
    array([1, 2])
    """
    if tol is not None and rtol is not None:
        raise ValueError("matrix_rank: tol and rtol cannot both be given")
    tolerances, number = split_tolerance(rtol if tol is None else tol)
    return Call(Rank(number, bool(hermitian), relative=tol is None), (A, tolerances), execution)


class Rank(Operation, operator="rank"):
    tolerance: float | None
    hermitian: bool
    relative: bool

    failures = ITERATION_FAILURES

    def problem(self, a: Layout, tolerances: Layout | None) -> Problem:
        """As in NumPy, a vector or a number has a rank too."""
        output = Output((), np.dtype(np.int64), zero_if_empty=True)
        hermitian = self.hermitian and len(a.shape) > 1
        return cutoff_problem(
            "matrix_rank",
            a,
            tolerances,
            self.tolerance,
            rank_rtol,
            hermitian,
            output,
            partial(from_svd.matrix_rank, relative=self.relative),
            vectors=False,
        )
