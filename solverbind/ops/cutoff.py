"""What the functions that cut off small singular values share."""

import math
import numbers
from collections.abc import Callable
from typing import Any

import numpy as np

from solverbind.algorithms.driver import Algorithm
from solverbind.arrays import Layout
from solverbind.batching import Input, Output, Problem
from solverbind.batching.sharing import count_distinct, share_factors
from solverbind.commands import DType
from solverbind.kernels.auxiliary import Part
from solverbind.ops.operation import Array
from solverbind.ops.rules import broadcast_batches, split_square, working_type
from solverbind.ops.svd import built_on_svd

Tolerance = Any  # a number, or an array that broadcasts with the batch axes


def split_tolerance(tolerance: Tolerance) -> tuple[Array, float | None]:
    """An array of tolerances is an operand, and a number is an option. The other is None."""
    return (None, float(tolerance)) if isinstance(tolerance, numbers.Real) else (tolerance, None)


def rank_rtol(m: int, n: int, dtype: DType) -> float:
    """NumPy's default cut-off."""
    return max(m, n) * float(np.finfo(dtype).eps)


def fit_rtol(m: int, n: int, dtype: DType) -> float:
    """The default cut-off of `lstsq` and `pinv`.

    In single precision NumPy's would drop real singular values of a fit through many points.
    """
    limits = np.finfo(dtype)
    if limits.bits == 64:
        return rank_rtol(m, n, dtype)
    return 4 * math.sqrt(min(m, n)) * float(limits.eps)


def cutoff_problem(
    name: str,
    a: Layout,
    tolerances: Layout | None,
    number: float | None,
    default: Callable[[int, int, DType], float],
    hermitian: bool,
    output: Output,
    algorithm: Callable[[Algorithm, Part, float | None], Algorithm],
    *,
    vectors: bool,
) -> Problem:
    """`algorithm` makes one from the SVD's, the part of `a` to read, and the tolerance.

    The tolerance is None for the operand `tolerances`, or else `number`, or else the `default`.
    """
    if hermitian:
        split_square(name, a)
    part = Part.HERMITIAN if hermitian else Part.FULL
    batch_shape, inputs = a.shape[:-2], [Input(a.shape[-2:], working_type(a))]
    if tolerances:
        if tolerances.dtype.kind == "c":
            raise TypeError(f"{name}: the tolerance must be real, not {tolerances.dtype}")
        batch_shape = broadcast_batches(name, batch_shape, tolerances.shape)
        inputs.append(Input((), np.dtype(np.float64)))

    def around(svd: Algorithm) -> Algorithm:
        cutoff = default(*inputs[0].sizes, inputs[0].dtype) if number is None else number
        return algorithm(svd, part, None if tolerances else cutoff)

    return built_on_svd(
        name,
        batch_shape,
        tuple(inputs),
        (output,),
        around,
        vectors,
        count_distinct(a),
        arrange=share_factors,
    )
