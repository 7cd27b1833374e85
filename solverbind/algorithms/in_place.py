"""Our kernels with LAPACK's arguments: in place, on column-major stacks that may be padded.

Each algorithm takes the routine's options, a command list, its stacks, and statuses to use as
scratch. The iterative routines give each member's `Status` as their `lapack_info`.
"""

import contextlib
from collections.abc import Iterator

from solverbind.algorithms import lapack, lu, qr
from solverbind.algorithms.conjugate_pairs import pack_pairs
from solverbind.algorithms.driver import Algorithm
from solverbind.algorithms.svd import native as svd
from solverbind.backends import backend_for
from solverbind.commands import CommandList, InfoArray, Stack
from solverbind.kernels import auxiliary
from solverbind.kernels.cholesky import max_single_panel_order
from solverbind.kernels.qr.apply_reflectors import Applied, apply_reflectors


@contextlib.contextmanager
def _contiguous(commands: CommandList, target: Stack | None) -> Iterator[Stack | None]:
    """A contiguous, row-major stack to fill: `target` itself, or scratch that is copied there."""
    if target is None or target.is_contiguous:
        yield target
    else:
        result = commands.scratch(target.shape, target.dtype)
        yield result
        auxiliary.copy(commands, result, target)


def geqrf(commands: CommandList, a: Stack, tau: Stack, info: InfoArray) -> None:
    qr.with_kernels(commands, a, None, a, tau, info)


def orgqr(commands: CommandList, a: Stack, tau: Stack, info: InfoArray) -> None:
    lapack.orgqr(commands, a, tau, a, info)


def ormqr(side: str, commands: CommandList, a: Stack, tau: Stack, c: Stack, _: InfoArray) -> None:
    """Qᴴ c from the left. From the right it is c Q, which is the adjoint of Qᴴ cᴴ."""
    target = c if side == "L" else c.T
    conjugate = side == "R" and c.dtype.kind == "c"
    if conjugate:
        auxiliary.copy(commands, c, c, conjugate=True)
    apply_reflectors(commands, Applied.QH_TIMES_SOURCE, a, tau, target, lapack.UNCHECKED, target)
    if conjugate:
        auxiliary.copy(commands, c, c, conjugate=True)


def getrf(
    commands: CommandList, a: Stack, pivots: Stack, lapack_info: Stack, info: InfoArray
) -> None:
    packed = commands.scratch(a.shape, a.dtype)
    lapack.getrf(lu.factor, commands, a, packed, pivots, lapack_info, None, None, info)
    auxiliary.copy(commands, packed, a)


def potrf(uplo: str, commands: CommandList, a: Stack, lapack_info: Stack, info: InfoArray) -> None:
    """Zeroes the other triangle. U is the transpose of the L of the transpose."""
    # With several panels, some teams would read the diagonal block while another overwrites it.
    in_place = a.rows <= max_single_panel_order(a.dtype) and a.T.is_contiguous
    factor = a if in_place else commands.column_major_scratch(a.shape, a.dtype)
    source, lower = (a, factor) if uplo == "L" else (a.T, factor.T)
    lapack.potrf(commands, source, lower, lapack_info, info)
    if not in_place:
        auxiliary.copy(commands, factor, a)


def solve(substitute: Algorithm, commands: CommandList, *arguments: Stack | InfoArray) -> None:
    """Overwrites b by `getrs`, `potrs` or `trsm`. The arguments are the factors, b and `info`."""
    *factors, b, info = arguments
    assert isinstance(b, Stack)
    # The kernels are slow for many right-hand sides, unless x is row-major.
    x = commands.scratch(b.shape, b.dtype)
    substitute(commands, *factors, b, x, info)
    auxiliary.copy(commands, x, b)


def trsm(
    side: str,
    alpha: complex,
    substitute: Algorithm,
    commands: CommandList,
    a: Stack,
    b: Stack,
    info: InfoArray,
) -> None:
    """From the right it solves for the transpose of `b`, so `substitute` must transpose `a`."""
    if alpha != 1:
        _scale(commands, b, alpha)
    if alpha != 0:
        solve(substitute, commands, a, b if side == "L" else b.T, info)


def _scale(commands: CommandList, b: Stack, alpha: complex) -> None:
    """b = alpha b, as GEMM's beta beside a product of zeros."""
    batch, m, n = b.shape
    with commands.frame():
        zeros = commands.scratch((1, max(m, n), 1), b.dtype)
        commands.clear(zeros)
        column, row = (zeros.part[:, :rows].broadcast((batch, rows, 1)) for rows in (m, n))
        backend_for(commands.runtime.device).gemm(commands, column, row, b, "N", "T", 0, alpha)


def gesvd(
    commands: CommandList,
    a: Stack,
    s: Stack,
    u: Stack | None,
    vh: Stack | None,
    lapack_info: Stack,
    _: InfoArray,
) -> None:
    """Decomposes the transpose, whose factors are row-major."""
    with _contiguous(commands, vh and vh.T) as left, _contiguous(commands, u and u.T) as right:
        svd.record(commands, a.T, left, s, right, InfoArray(lapack_info))


def syevd(
    vectors: bool,
    eigh: Algorithm,
    commands: CommandList,
    a: Stack,
    w: Stack,
    lapack_info: Stack,
    _: InfoArray,
) -> None:
    with _contiguous(commands, a if vectors else None) as v:
        eigh(commands, a, w, v, InfoArray(lapack_info))


def geev(
    eig: Algorithm,
    commands: CommandList,
    a: Stack,
    w: Stack,
    v: Stack | None,
    lapack_info: Stack,
    _: InfoArray,
) -> None:
    vectors = v and commands.scratch(v.shape, w.dtype)
    with commands.frame():
        eig(commands, a, w, vectors, InfoArray(lapack_info))
    if v and vectors:
        packed = vectors if v.dtype == w.dtype else pack_pairs(commands, w, vectors)
        auxiliary.copy(commands, packed, v)
