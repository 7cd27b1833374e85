"""Our SVD: which route a shape takes, and what the routes share.

Small matrices take one kernel. For the rest only S and V are iterated for. U then comes from the QR
factorization of A V, whose R is diagonal to within rounding, and is orthonormal whatever the rank.
"""

import numpy as np

from solverbind.drivers.crossovers import has_slow_doubles
from solverbind.drivers.svd import gram, polar
from solverbind.drivers.svd.inner import factor_qr, iteration
from solverbind.handle.products import multiply
from solverbind.kernels import moves
from solverbind.kernels.svd import jacobi, passes, sorting
from solverbind.planning.problem import ITERATIVE_SCRATCH
from solverbind.runtime import Runtime
from solverbind.tape import DType, Report, Stack, Tape

# Beyond this many columns, two QR factorizations cost less than rotating V as well.
WIDEST_IN_ONE_KERNEL = 32
# Beyond this many, an eigenproblem is faster than Jacobi.
WIDEST_FOR_JACOBI = {"f": 64, "d": 128, "F": 64, "D": 80}
# From this ratio of rows to columns, the SVD is that of R.
TALL = 2
# The scratch for the values alone of a large matrix, in copies of it.
GRAM_SQUARES = 8
POLAR_SQUARES = 13


def _in_one_kernel(m: int, n: int, dtype: DType) -> bool:
    return n <= WIDEST_IN_ONE_KERNEL and jacobi.fits(m, n, dtype, both_factors=True)


def _by_jacobi(n: int, dtype: DType) -> bool:
    return n <= WIDEST_FOR_JACOBI[dtype.char] and jacobi.fits(n, n, dtype, both_factors=False)


def _by_polar(runtime: Runtime, dtype: DType) -> bool:
    return bool(np.finfo(dtype).bits == 64) or has_slow_doubles(runtime)


def is_too_large_for_values(runtime: Runtime, m: int, n: int, dtype: DType) -> bool:
    """Whether one member alone would pass the bound on scratch, with no vectors to raise it."""
    m, n = max(m, n), min(m, n)
    squares = POLAR_SQUARES if _by_polar(runtime, dtype) else GRAM_SQUARES
    multiple, floor_bytes = ITERATIVE_SCRATCH
    needed = squares * m * n if m < TALL * n else m * n + (squares + 1) * n * n
    return needed > max(multiple * m * n, floor_bytes // dtype.itemsize)


def method(runtime: Runtime, m: int, n: int, dtype: DType) -> str:
    """For the thin factors."""
    m, n = max(m, n, 1), max(min(m, n), 1)
    if _in_one_kernel(m, n, dtype):
        return "one-sided Jacobi in registers"
    if _by_jacobi(n, dtype):
        return "QR, then one-sided Jacobi in registers"
    return polar.METHOD if _by_polar(runtime, dtype) else gram.METHOD


def record(
    tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    if a.rows < a.columns:
        a, u, vh = a.T, vh and vh.T, u and u.T
    _, m, n = a.shape
    if _in_one_kernel(m, n, a.dtype) and (not u or u.columns == n):
        jacobi.jacobi(tape, a, u, s, vh, report)
        return

    # U is written last, so until then it has room for the scaled matrix.
    scaled = u.part[:, :, :n] if u else tape.scratch(a.shape, a.dtype)
    tape.start(report)
    shifts = moves.screen_for_scaling(tape, a, report)
    moves.pack(tape, a, scaled, report, shifts)
    route = _through_r if m >= TALL * n else _right_factor_first
    route(tape, scaled, u, s, vh, report)
    moves.unpack(tape, s, s, report, shifts)
    for factor in filter(None, (u, vh)):
        moves.fill_failed(tape, factor, report)


def _through_r(
    tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    batch, _, n = a.shape
    q = u and tape.scratch(u.shape, u.dtype)
    r = tape.scratch((batch, n, n), a.dtype)
    factor_qr(tape, a, q, r)
    small_u = u and tape.scratch(r.shape, r.dtype)
    with iteration(tape, report) as inner:
        record(tape, r, small_u, s, vh, inner)
    if u and q and small_u:
        multiply(tape, q.part[:, :, :n], small_u, u.part[:, :, :n])
        moves.copy(tape, q.part[:, :, n:], u.part[:, :, n:])


def _right_factor_first(
    tape: Tape, a: Stack, u: Stack | None, s: Stack, vh: Stack | None, report: Report
) -> None:
    batch, _, n = a.shape
    places = sorting.sort_by_size(tape, a)
    with iteration(tape, report) as inner:
        if _by_jacobi(n, a.dtype):
            # The rows of R take few sweeps, however the singular values are graded.
            r = tape.scratch((batch, n, n), a.dtype)
            factor_qr(tape, a, None, r)
            jacobi.jacobi(tape, r.T, vh and vh.T, s, None, inner)
        elif _by_polar(tape.runtime, a.dtype):
            polar.right_factor(tape, a, s, vh, inner)
        else:
            gram.right_factor(tape, a, s, vh, inner)
    if u and vh:
        with tape.frame():
            product = tape.scratch(a.shape, a.dtype)
            multiply(tape, a, vh.T, product, conjugate_b=True)
            factor_qr(tape, product, u, product)
            passes.match_signs(tape, product, vh)
        sorting.restore_order(tape, u, vh, places)
