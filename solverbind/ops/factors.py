"""Factor once, solve many times. The names and conventions are SciPy's."""

import math
from collections.abc import Callable
from functools import partial
from typing import Unpack

import numpy as np

from solverbind.algorithms import factors
from solverbind.arrays import Layout
from solverbind.batching.broadcast_solve import count_distinct, share_matrices
from solverbind.errors import Status
from solverbind.ops.rules import (
    Array,
    broadcast_batches,
    split_matrices,
    split_square,
    split_system,
    working_type,
)
from solverbind.planning import Execution, Input, Output, Problem, Request, plain_tuple
from solverbind.tuning.crossovers import gpu_pays

TRANSPOSITIONS: dict[int | str, str] = {0: "N", 1: "T", 2: "C", "N": "N", "T": "T", "C": "C"}


def lu_factor(a: Array, **execution: Unpack[Execution]) -> Request[tuple[Array, Array]]:
    """LU with partial pivoting of each matrix, as (lu, piv) for `lu_solve`.

    `lu` holds U, and below it L less its unit diagonal. Row i was exchanged with row piv[i]; the
    pivots are int32 and count from 0. A singular member is a valid result, and one with NaN or
    Inf comes back as NaN.

    >>> sb.lu_factor([[1.0, 1.0], [2.0, 4.0]])
    (array([[ 2. ,  4. ],
           [ 0.5, -1. ]]), array([1, 1], dtype=int32))
    """
    return Request(pose_lu_factor, (a,), (), execution, plain_tuple)


def lu_solve(
    lu_and_piv: tuple[Array, Array], b: Array, trans: int | str = 0, **execution: Unpack[Execution]
) -> Request[Array]:
    """Solves a x = b from the result of `lu_factor`. `trans` 1 and 2 take aᵀ and aᴴ instead.

    A member fails if it is singular or has a pivot out of range. NaN and Inf are treated as in
    `solve`.

    >>> sb.lu_solve(sb.lu_factor([[1.0, 1.0], [2.0, 4.0]]), [3.0, 8.0])
    array([2., 1.])
    """
    lu, piv = _pair("lu_solve", "(lu, piv)", lu_and_piv)
    return Request(pose_lu_solve, (lu, piv, b), (_letter("lu_solve", trans),), execution)


def cho_solve(
    c_and_lower: tuple[Array, bool], b: Array, **execution: Unpack[Execution]
) -> Request[Array]:
    """Solves a x = b from a Cholesky factor of a, and whether that is the lower one.

    Only the factor's triangle is read. A member fails if its diagonal has a zero. NaN and Inf are
    treated as in `solve`.

    >>> sb.cho_solve((sb.cholesky([[4.0, 2.0], [2.0, 2.0]]), True), [6.0, 4.0])
    array([1., 1.])
    """
    c, lower = _pair("cho_solve", "(c, lower)", c_and_lower)
    return Request(pose_cho_solve, (c, b), (bool(lower),), execution)


def solve_triangular(
    a: Array,
    b: Array,
    *,
    lower: bool,
    trans: int | str = 0,
    unit_diagonal: bool = False,
    **execution: Unpack[Execution],
) -> Request[Array]:
    """Solves a x = b for the lower or upper triangle of each matrix, and reads no more of it.

    `trans` 1 and 2 take aᵀ and aᴴ instead. With `unit_diagonal` the diagonal is taken as ones. A
    member fails if its diagonal has a zero. NaN and Inf are treated as in `solve`.

    >>> sb.solve_triangular([[2.0, 0.0], [1.0, 1.0]], [2.0, 3.0], lower=True)
    array([1., 2.])
    """
    options = (bool(lower), _letter("solve_triangular", trans), bool(unit_diagonal))
    return Request(pose_solve_triangular, (a, b), options, execution)


def _pair(name: str, form: str, pair: object) -> tuple[Array, Array]:
    """An array of two members would unpack too, into nonsense."""
    if not isinstance(pair, tuple | list) or len(pair) != 2:
        raise TypeError(f"{name}: the first argument must be {form}, not {type(pair).__name__}")
    return pair[0], pair[1]


def _letter(name: str, trans: int | str) -> str:
    if trans not in TRANSPOSITIONS:
        raise ValueError(f"{name}: trans must be 0, 1, 2, 'N', 'T' or 'C', not {trans!r}")
    return TRANSPOSITIONS[trans]


def pose_lu_factor(a: Layout) -> Problem:
    batch_shape, m, n = split_matrices("lu_factor", a)
    batch, dtype = math.prod(batch_shape), working_type(a)
    return Problem(
        "lu_factor",
        batch_shape,
        inputs=(Input((m, n), dtype),),
        outputs=(Output((m, n), dtype), Output((min(m, n),), np.dtype(np.int32))),
        drivers=lambda runtime: factors.lu_factors(runtime, batch, m, n, dtype),
        gpu_pays=gpu_pays("lu", batch, m, n, dtype),
    )


def pose_lu_solve(lu: Layout, piv: Layout, b: Layout, trans: str) -> Problem:
    if piv is None or piv.dtype.kind not in "iu":
        raise TypeError(f"lu_solve: the pivots must be integers, not {piv and piv.dtype}")
    if piv.shape[-1:] != (split_square("lu_solve", lu)[1],):
        raise ValueError(f"lu_solve: pivots of shape {piv.shape} do not fit lu of shape {lu.shape}")
    return _pose_substitution("lu_solve", lu, b, partial(factors.lu_solve, trans), piv)


def pose_cho_solve(c: Layout, b: Layout, lower: bool) -> Problem:
    return _pose_substitution("cho_solve", c, b, partial(factors.cho_solve, lower))


def pose_solve_triangular(a: Layout, b: Layout, lower: bool, trans: str, unit: bool) -> Problem:
    algorithm = partial(factors.solve_triangular, lower, trans, unit)
    return _pose_substitution("solve_triangular", a, b, algorithm)


def _pose_substitution(
    name: str, a: Layout, b: Layout, algorithm: Callable[..., None], piv: Layout | None = None
) -> Problem:
    _, n = split_square(name, a)
    batch_shape, core = split_system(name, a, b, n)
    dtype, matrices = working_type(a, b), count_distinct(a)
    # The widest integers, so that no pivot can wrap into range.
    pivots = (Input((n,), np.dtype(np.int64)),) if piv else ()
    return Problem(
        name,
        broadcast_batches(name, batch_shape, piv.shape[:-1] if piv else ()),
        inputs=(Input((n, n), dtype), *pivots, Input(core, dtype)),
        outputs=(Output(core, dtype),),
        drivers=lambda runtime: factors.substitutions(runtime, matrices, n, dtype, algorithm),
        gpu_pays=gpu_pays("lu", math.prod(batch_shape), n, math.prod(core[1:]), dtype),
        failures=frozenset({Status.SINGULAR, Status.BAD_PIVOT}),
        arrange=share_matrices,
    )
