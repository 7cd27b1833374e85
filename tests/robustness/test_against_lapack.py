"""The forward error of every function and mode on structured matrices, beside LAPACK's.

LAPACK's own error is taken from how far its results move when each entry of the input moves by a
rounding error. That needs no higher precision, so it serves all four dtypes.
"""

import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
import pytest
import scipy.linalg as sl
from harness import DTYPES, H, gaussian, wide
from structured import FAMILIES, draw, draw_hermitian

import solverbind as sb
from solverbind.tuning.thresholds import Thresholds

FACTOR = 100  # by which our error may pass LAPACK's
PERTURBATIONS, MEMBERS = 3, 4
MEANINGFUL = 1e-3  # Where LAPACK's error is larger, the input does not determine the result.


class Case(NamedTuple):
    """`ours` takes stacks and keywords, and `lapack` one member.

    `unique` takes out the signs and the order that are open. The matrices that it gives are bases,
    which are compared as a whole. Other results are also compared by rows and by columns.
    """

    inputs: Callable
    ours: Callable
    lapack: Callable
    unique: Callable | None = None
    reference: Callable | None = None  # a slower routine, where `lapack` errs alike on every run
    floor: bool = False  # Values below n eps² of the largest may count as zero.


def matrices(rows, columns):
    """The sides are in halves of n."""

    def inputs(family, rng, batch, n, dtype):
        return [draw(family, rng, (batch, rows * n // 2, columns * n // 2), dtype)]

    return inputs


SQUARE, TALL, VERY_TALL, WIDE = matrices(2, 2), matrices(3, 2), matrices(8, 2), matrices(2, 3)
SHAPES = {"square": SQUARE, "tall": TALL, "very tall": VERY_TALL, "wide": WIDE}


def hermitian(*request):
    return [draw_hermitian(*request)]


def definite(family, rng, batch, n, dtype):
    return [draw_hermitian(family, rng, 2 * batch, n, dtype)[::2]]


def pencil(family, rng, batch, n, dtype):
    g = gaussian(rng, (batch, n, n), dtype)
    return [draw_hermitian(family, rng, batch, n, dtype), g @ H(g) / n + np.eye(n, dtype=dtype)]


def with_sides(matrix_inputs):
    """One right-hand side is at the scale of the rows, and one is not."""

    def inputs(family, rng, batch, n, dtype):
        (a,) = matrix_inputs(family, rng, batch, n, dtype)
        b = gaussian(rng, (*a.shape[:2], 2), dtype)
        b[..., 0] *= abs(a).max(-1)
        return [a, b]

    return inputs


def by_size(w, v=None):
    """Conjugates come in the order of their imaginary parts."""
    order = np.argsort(abs(w + 0.01j * abs(w) + 0.02 * abs(w)))
    # LAPACK's vectors of a companion matrix lack digits that ours have, so only a reference in a
    # higher precision can judge them.
    return (w[order],) if v is None or w.dtype == "complex128" else (w[order], abs(v[:, order]))


def sizes(*results):
    return [abs(result) for result in results]


def thin_sizes(u, s, vh):
    """The vectors of a repeated or negligible value are left out."""
    repeated = np.isclose(s, s[:, None], rtol=1e-5, atol=0).sum(0) > 1
    left_out = repeated | (s <= len(s) * np.finfo(s.dtype).eps ** 2 * s[0])
    u, v = (np.ma.array(abs(x[:, : len(s)]), mask=[left_out] * len(x)) for x in (u, vh.T))
    return u, s, v


def values_and_sizes(w, v):
    return w, abs(v)


def cut_off(a):
    """The documented default of `lstsq` and `pinv`."""
    limits = np.finfo(a.dtype)
    return (4 * min(a.shape) ** 0.5 if limits.bits == 32 else max(a.shape)) * limits.eps


def gesdd(a, driver="gesdd"):
    """A wide matrix is taken as its transpose, as in solverbind."""
    if len(a) < len(a.T):
        return tuple(x.T for x in gesdd(a.T, driver)[::-1])
    return sl.svd(a, full_matrices=False, lapack_driver=driver)


def sorted_qr(a):
    """Pivoted QR of a tall matrix, with its largest rows first. Gives Q, R and each place in R."""
    rows = np.argsort(-abs(a).max(1), stable=True)
    q, r, columns = sl.qr(a[rows], mode="economic", pivoting=True)
    return q[rows.argsort()], r, columns.argsort()


def gesvd(a):
    """QR iteration, with the largest rows and columns first, keeps the most digits."""
    if len(a) < len(a.T):
        return tuple(x.T for x in gesvd(a.T)[::-1])
    q, r, places = sorted_qr(a)
    v, s, uh = gesdd(H(r), "gesvd")
    return q @ H(uh), s, H(v)[:, places]


def syev(a, b=None, lower=True):
    """As `gesvd`. Any `b` must be well conditioned."""
    a = np.tril(a) + H(np.tril(a, -1)) if lower else np.triu(a) + H(np.triu(a, 1))
    order = np.argsort(-abs(a).max(0), stable=True)
    pencil = [x[order][:, order] for x in (a, b) if x is not None]
    w, v = sl.eigh(*pencil, driver="ev" if b is None else "gv")
    return w, v[order.argsort()]


def geev(a):
    """As `gesvd`, and in double precision."""
    order = np.argsort(-abs(a.diagonal()), stable=True) if a.diagonal().all() else np.arange(len(a))
    w, v = sl.eig(wide(a)[order][:, order])
    return w.astype(np.result_type(a, "F")), v[order.argsort()]


def pinv(a, svd=gesdd):
    u, s, vh = svd(a)
    return H(vh) * np.where(s > cut_off(a) * s[0], 1 / s, 0) @ H(u)


def careful_pinv(a):
    """At full rank, QR keeps more digits than any SVD."""
    s = gesvd(a)[1]
    if s[-1] <= cut_off(a) * s[0]:
        return pinv(a, gesvd)
    if len(a) < len(a.T):
        return careful_pinv(a.T).T
    q, r, places = sorted_qr(a)
    return sl.solve_triangular(r, H(q))[places]


def lstsq(a, b):
    return sl.lstsq(a, b, cut_off(a))[0] if len(a) >= len(a.T) else pinv(a) @ b


def polar(a, svd=gesdd):
    u, s, vh = svd(a)
    return u @ vh, H(vh) * s @ vh


def matrix_rank(a):
    s = sl.svdvals(a)
    return (s > max(a.shape) * np.finfo(a.dtype).eps * s[0]).sum()


def slogdet(a):
    pivots = sl.lu_factor(a)[0].diagonal()
    return np.exp(np.log(abs(wide(pivots))).mean())


def cond(a, p):
    if p == 2:
        return np.divide(*sl.svdvals(a)[[0, -1]])
    return sl.norm(a, p) * sl.norm(solve(a, np.eye(len(a), dtype=a.dtype)), p)


def wide_cond(a, p):
    return a.real.dtype.type(cond(wide(a), p))


def solve(a, b, trans=0):
    return sl.lu_solve(sl.lu_factor(a), b, trans, check_finite=False)


def mean_pivot(a, **how):
    return np.exp(wide(sb.slogdet(a, **how).logabsdet) / a.shape[-1])


def call(function, *options, **keywords):
    return lambda *arrays, **how: function(*arrays, *options, **keywords, **how)


CASES = {
    "solve": Case(with_sides(SQUARE), sb.solve, solve),
    "inv": Case(SQUARE, sb.inv, lambda a: solve(a, np.eye(len(a), dtype=a.dtype))),
    "det": Case(SQUARE, sb.det, lambda a: a.dtype.type(sl.det(a))),
    "slogdet": Case(SQUARE, mean_pivot, slogdet),
    "lu_solve": Case(
        with_sides(SQUARE),
        lambda a, b, **how: sb.lu_solve(sb.lu_factor(a, **how), b, 2, **how),
        call(solve, 2),
    ),
    "solve_triangular": Case(
        with_sides(definite),
        call(sb.solve_triangular, lower=False),
        call(sl.solve_triangular, lower=False),
    ),
    "cholesky": Case(definite, sb.cholesky, call(sl.cholesky, lower=True)),
    "cholesky upper": Case(definite, call(sb.cholesky, upper=True), sl.cholesky),
    "cho_solve": Case(
        with_sides(definite),
        lambda a, b, **how: sb.cho_solve((sb.cholesky(a, **how), True), b, **how),
        lambda a, b: sl.cho_solve(sl.cho_factor(a, lower=True), b),
    ),
    "eig": Case(SQUARE, sb.eig, sl.eig, by_size, geev),
    "eigvals": Case(SQUARE, sb.eigvals, sl.eigvals, by_size, lambda a: geev(a)[0]),
    "eigh with b": Case(
        pencil, lambda a, b, **how: sb.eigh(a, b=b, **how), sl.eigh, values_and_sizes, syev
    ),
    "eigvalsh with b": Case(
        pencil,
        lambda a, b, **how: sb.eigvalsh(a, b=b, **how),
        sl.eigvalsh,
        reference=lambda a, b: syev(a, b)[0],
    ),
    "svd full": Case(TALL, sb.svd, sl.svd, thin_sizes, gesvd, True),
    "svd hermitian": Case(hermitian, call(sb.svd, hermitian=True), sl.svd, thin_sizes, gesvd, True),
    "qr complete": Case(
        TALL,
        call(sb.qr, "complete"),
        sl.qr,
        lambda q, r: sizes(q[:, : r.shape[1]], r[: r.shape[1]]),
    ),
    "qr r": Case(TALL, call(sb.qr, "r"), lambda a: sl.qr(a, mode="economic")[1], sizes),
    "qr raw": Case(
        TALL,
        lambda a, **how: sb.qr(a, "raw", **how)[0].mT,
        lambda a: sl.qr(a, mode="raw")[0][0],
        lambda packed: sizes(np.triu(packed)),
    ),
    "cond 2": Case(SQUARE, sb.cond, call(cond, 2)),
    **{
        f"cond {p}": Case(SQUARE, call(sb.cond, p), call(cond, p), reference=call(wide_cond, p))
        for p in (1, "fro")
    },
}
for triangle, lower in (("L", True), ("U", False)):
    options = {"lower": lower, "driver": "evd"}
    CASES |= {
        f"eigh {triangle}": Case(
            hermitian,
            call(sb.eigh, triangle),
            call(sl.eigh, **options),
            values_and_sizes,
            call(syev, lower=lower),
        ),
        f"eigvalsh {triangle}": Case(
            hermitian,
            call(sb.eigvalsh, triangle),
            call(sl.eigvalsh, **options),
            reference=lambda a, lower=lower: syev(a, lower=lower)[0],
        ),
    }
for shape, inputs in SHAPES.items():
    CASES |= {
        f"qr {shape}": Case(inputs, sb.qr, call(sl.qr, mode="economic"), sizes),
        f"qr pivoted {shape}": Case(
            inputs,
            call(sb.qr, pivoting=True),
            call(sl.qr, mode="economic", pivoting=True),
            lambda q, r, _: sizes(r.diagonal()),
            floor=True,
        ),
        f"svd {shape}": Case(inputs, call(sb.svd, False), gesdd, thin_sizes, gesvd, floor=True),
        f"svdvals {shape}": Case(
            inputs, sb.svdvals, sl.svdvals, reference=lambda a: gesvd(a)[1], floor=True
        ),
        f"matrix_rank {shape}": Case(inputs, sb.matrix_rank, matrix_rank),
        f"lstsq {shape}": Case(
            with_sides(inputs),
            lambda a, b, **how: sb.lstsq(a, b, **how)[0],
            lstsq,
            reference=lambda a, b: careful_pinv(a) @ b,
        ),
        f"pinv {shape}": Case(inputs, sb.pinv, pinv, reference=careful_pinv),
        f"polar {shape}": Case(
            inputs, sb.polar, polar, lambda u, p: (u, p), call(polar, gesvd), floor=True
        ),
    }


def errors(case, found, reference):
    """The relative errors of each result, and whether each is that of a basis."""
    pairs = (case.unique(*x) if case.unique else x for x in (found, reference))
    for x, y in zip(*pairs, strict=True):
        is_basis = case.unique is not None and np.ndim(y) == 2
        floor = case.floor and len(y) * float(np.finfo(y.dtype).eps) ** 2 * abs(y).max()
        # The reference alone says what is left out, or LAPACK's ties would hide its own errors.
        x, y = (np.atleast_2d(wide(np.asanyarray(z))) for z in (np.ma.getdata(x), y))
        difference, size = (np.ma.filled(abs(z), 0) for z in (x - y, y))
        for axis in [None] if is_basis else [None, 1, 0]:
            scale = size.max(axis)
            yield np.where(scale <= floor, 0, difference.max(axis) / scale).max(), is_basis


def as_tuple(results):
    return results if isinstance(results, tuple) else (results,)


def excess(case, member, found, rng):
    """The worst ratio of our error to LAPACK's, or 0 if the input determines no result."""
    eps = np.finfo(member[0].dtype).eps

    def moved(x, spread):
        least = max(abs(x).min(where=x != 0, initial=1), case.floor * len(x) * eps * abs(x).max())
        size = abs(x) + spread * least
        return (x + eps * size * rng.choice([-1, 0, 1], x.shape)).astype(x.dtype)

    def lapack_errors(spread):
        results = as_tuple(case.lapack(*(moved(x, spread) for x in member)))
        return [error for error, _ in errors(case, results, reference)]

    try:
        reference = as_tuple((case.reference or case.lapack)(*member))
        lapack = np.max([lapack_errors(0) for _ in range(PERTURBATIONS)], 0)
        # Exact zeros let LAPACK choose the same basis each time, where any would be right.
        without_zeros = lapack_errors(1)
    except (np.linalg.LinAlgError, ValueError):
        return 0
    ours, is_basis = np.array([*errors(case, found, reference)]).T
    lapack = np.maximum(lapack, np.where(is_basis, without_zeros, 0))
    rounding = 4 * len(member[0]) ** 0.5 * eps  # The reference has errors of its own.
    ratios = np.nan_to_num(ours, nan=np.inf) / np.maximum(lapack, rounding)
    return ratios.max(where=lapack < MEANINGFUL, initial=0)


def excesses(name, family, batch, n, dtype, how):
    case, rng = CASES[name], np.random.default_rng(n)
    inputs = case.inputs(family, rng, batch, n, dtype)
    results = as_tuple(case.ours(*inputs, errors="nan", **how))
    members = zip(zip(*inputs, strict=True), zip(*results, strict=True), strict=True)
    with warnings.catch_warnings(action="ignore"):
        return np.array([excess(case, member, found, rng) for member, found in members])


def is_beyond_the_limits(name, family, n, dtype):
    """The guide's limits on small singular values, where an eigenproblem gives the SVD."""
    by_svd = name.split()[0] in ("svd", "svdvals", "lstsq", "pinv", "polar") or name == "cond 2"
    by_eigenproblem = n > Thresholds().svd_jacobi_sizes[np.dtype(dtype).char]
    return by_svd and by_eigenproblem and family in ("block_diagonal", "diagonal", "companion")


def assert_as_accurate(name, n, dtype, how):
    """LAPACK's error is itself a sample, so one member of a family may be unlucky."""
    worst = {
        family: np.sort(excesses(name, family, MEMBERS, n, dtype, how))[-2]
        for family in FAMILIES
        if not is_beyond_the_limits(name, family, n, dtype)
    }
    assert {family: ratio for family, ratio in worst.items() if ratio > FACTOR} == {}


@pytest.mark.parametrize(("n", "dtype"), [(6, "f4"), (6, "c16"), (14, "c8"), (34, "f8")])
@pytest.mark.parametrize("name", CASES)
def test_small_matrices(best, name, n, dtype):
    assert_as_accurate(name, n, dtype, best)


@pytest.mark.real_gpu
@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("n", [5, 24, 52, 140])
@pytest.mark.parametrize("name", CASES)
def test_every_tier(gpu, name, n, dtype):
    assert_as_accurate(name, n, dtype, {"device": gpu})
