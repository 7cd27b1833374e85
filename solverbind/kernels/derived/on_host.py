"""Host versions of the kernels beside this file, which take their arguments as NumPy arrays."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from solverbind.errors import Status
from solverbind.kernels.auxiliary.passes import HostInfoArray

Array = NDArray[Any]

EXPONENT_BIAS = 4096  # as in auxiliary/parts.cuh
MAX_STEP = 6  # as in is_graded_upward.cu


def truncate(
    s: Array,
    count: int,
    scale_exponents: Array | None,
    tolerances: Array | None,
    tolerance: float,
    relative: bool,
    info: HostInfoArray,
    ranks: Array | None,
    reciprocals: Array | None,
) -> None:
    each = np.float64(tolerance) if tolerances is None else tolerances
    negated_exponents = (
        0 if scale_exponents is None else (EXPONENT_BIAS - scale_exponents) * (scale_exponents > 0)
    )
    kept = s > (each * s[:, :1] if relative else np.ldexp(each, negated_exponents))
    if reciprocals is not None:
        reciprocals[...] = np.where(kept & (s > 0), 1 / s, 0)
    if ranks is not None:
        ranks[...] = np.where(info.status, -1, kept.sum(1, keepdims=True))


def scale_rows(source: Array, scales: Array, target: Array, rows: int, columns: int) -> None:
    np.multiply(source, scales, out=target)


def column_sums(a: Array, rows: int, columns: int, squared: bool, sums: Array) -> None:
    sums[..., 0] = (np.abs(a).astype(np.float64) ** (1 + squared)).sum(1)


def condition(
    terms: Array,
    inverse_terms: Array | None,
    count: int,
    reduction: int,
    info: HostInfoArray,
    result: Array,
) -> None:
    def reduce(x: Array) -> Any:
        reduced = (np.max, np.min, np.sum, np.sum)[reduction](x, 1, keepdims=True)
        return np.sqrt(reduced) if reduction == 3 else reduced

    terms = terms.astype(np.float64)
    product = reduce(terms) * reduce(1 / terms if inverse_terms is None else inverse_terms)
    result[...] = np.where(info.status, np.nan, np.where(np.isnan(product), np.inf, product))


def renumber_pivots(pivots: Array, count: int, info: HostInfoArray | None) -> None:
    pivots[...] = np.where(info.status if info else True, np.arange(count)[:, None], pivots - 1)


def pivots_to_permutation(
    pivots: Array, n: int, base: int, info: HostInfoArray, destinations: Array
) -> None:
    pivots = pivots - base
    valid = ((pivots >= 0) & (pivots < n)).all(1, keepdims=True)
    info.fail(~valid, Status.BAD_PIVOT)
    members, order = np.arange(len(pivots)), np.tile(np.arange(n), (len(pivots), 1))
    for k, pivot in enumerate(np.where(valid, pivots, 0)[..., 0].T):
        order[members, k], order[members, pivot] = order[members, pivot], order[members, k]
    destinations[members[:, None], order, 0] = np.arange(n)


def permute_rows(
    source: Array, destinations: Array, back: bool, target: Array, rows: int, columns: int
) -> None:
    moved = (np.arange(len(destinations))[:, None], destinations[..., 0])
    if back:
        target[...] = source[moved]
    else:
        target[moved] = source


def is_graded_upward(x: Array, count: int, rising: Array) -> None:
    exponents = np.frexp(np.maximum(abs(x.real), np.finfo(x.dtype).tiny))[1]
    steps = np.clip(exponents[:, 1:] - exponents[:, :-1], -MAX_STEP, MAX_STEP)
    rising[...] = steps.sum(1, keepdims=True) > MAX_STEP // 2


def reverse_rows(a: Array, chosen: Array, rows: int, columns: int) -> None:
    members = chosen.nonzero()[0]
    a[members] = a[members, ::-1]


def find_breakdown(diagonal: Array, count: int, positive: bool, lapack_info: Array) -> None:
    bad = ~(diagonal.real > 0) if positive else diagonal == 0
    lapack_info[...] = (bad.argmax(1, keepdims=True) + 1) * bad.any(1, keepdims=True)


def fail_on_zero(x: Array, count: int, info: HostInfoArray, code: int) -> None:
    info.fail((x == 0).any(1, keepdims=True), code)
